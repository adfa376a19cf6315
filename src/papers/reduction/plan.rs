//! What both players' strategies on a Theorem 1 hypergraph follow: the strategy for the formula.

use crate::game::rounds::{ROUND, X1, X2};
use avoidcert_check::{Formula, FormulaNode, NodeId};
use rustc_hash::FxHashMap;

/// The formula's strategy, with each variable named by its vertex x.
pub(super) struct Plan<'a> {
    pub formula: &'a Formula,
    strategy: &'a [FormulaNode],
    xs: FxHashMap<u32, u32>,
}

impl<'a> Plan<'a> {
    pub fn new(formula: &'a Formula, strategy: &'a [FormulaNode]) -> Plan<'a> {
        let x_of_slot = |slot: u32| (slot - 1) / 2 * ROUND + if slot % 2 == 1 { X1 } else { X2 };
        let variables = formula.prefix.iter().map(|&(_, variable)| variable);
        let xs = variables.zip(formula.slots().into_iter().map(x_of_slot)).collect();
        Plan { formula, strategy, xs }
    }

    pub fn root(&self) -> NodeId {
        NodeId(self.strategy.len() as u32 - 1)
    }

    pub fn node(&self, node: NodeId) -> FormulaNode {
        self.strategy[node.0 as usize]
    }

    pub fn x(&self, variable: u32) -> u32 {
        self.xs[&variable]
    }

    /// The value of the variable at `x`, and the node that follows. `offered` stands unless the
    /// strategy chooses the value itself.
    pub fn advance(&self, node: NodeId, x: u32, offered: bool) -> (bool, NodeId) {
        match self.node(node) {
            FormulaNode::Choose(variable, value, child) if self.x(variable) == x => (value, child),
            FormulaNode::Both(variable, if_false, if_true) if self.x(variable) == x => {
                (offered, if offered { if_true } else { if_false })
            }
            _ => (offered, node),
        }
    }
}

/// Enforcer's and Avoider's vertices when the variable at `x` has this value.
pub(super) fn literal_vertices(x: u32, value: bool) -> (u32, u32) {
    if value { (x, x + 1) } else { (x + 1, x) }
}
