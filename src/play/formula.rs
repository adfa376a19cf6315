//! Following a formula proof, which skips the variables that do not matter.

use super::reason::Reason;
use crate::game::arena::literal;
use avoidcert_check::{Formula, FormulaNode, NodeId, Vertex};

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    nodes: &'a [FormulaNode],
    formula: &'a Formula,
    node: NodeId,
}

impl<'a> Cursor<'a> {
    pub fn new(nodes: &'a [FormulaNode], formula: &'a Formula) -> Cursor<'a> {
        Cursor { nodes, formula, node: NodeId(nodes.len() as u32 - 1) }
    }

    pub fn node(&self) -> u32 {
        self.node.0
    }

    pub fn observe(&mut self, level: usize, played: Vertex) {
        if let FormulaNode::Both(variable, if_false, if_true) = self.nodes[self.node.0 as usize]
            && variable == self.formula.prefix[level].1
        {
            self.node = if played == literal(level, true) { if_true } else { if_false };
        }
    }

    pub fn choose(&mut self, level: usize) -> (Vertex, Reason) {
        match self.nodes[self.node.0 as usize] {
            FormulaNode::Choose(variable, value, child)
                if variable == self.formula.prefix[level].1 =>
            {
                let node = std::mem::replace(&mut self.node, child).0;
                (literal(level, value), Reason::Recorded { node, symmetric: false })
            }
            _ => (literal(level, true), Reason::EitherValue),
        }
    }
}
