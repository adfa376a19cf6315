//! How long the fact of each node is needed. A mistake here could only make a fact go missing,
//! and that is a rejection.

use crate::format::proof::{Entry, FormulaNode, LemmaNode, NodeId, ZoneNode};

pub trait Node {
    fn for_each_child(&self, visit: impl FnMut(NodeId));
}

impl Node for ZoneNode {
    fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        match *self {
            ZoneNode::Stop | ZoneNode::Fill(_) => {}
            ZoneNode::Split(_, _, c, d) => [c, d].into_iter().for_each(visit),
            ZoneNode::Pair(_, _, c) => visit(c),
            ZoneNode::Branch(ref entries) => {
                for entry in entries {
                    if let Entry::Reply(_, c) = *entry {
                        visit(c);
                    }
                }
            }
        }
    }
}

impl Node for LemmaNode {
    fn for_each_child(&self, visit: impl FnMut(NodeId)) {
        match *self {
            LemmaNode::Zone(ref node) => node.for_each_child(visit),
            LemmaNode::Sum(c, d) => [c, d].into_iter().for_each(visit),
            LemmaNode::Potential(..) => {}
        }
    }
}

impl Node for FormulaNode {
    fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        match *self {
            FormulaNode::Stop | FormulaNode::Falsify(_) => {}
            FormulaNode::Choose(_, _, c) => visit(c),
            FormulaNode::Both(_, c, d) => [c, d].into_iter().for_each(visit),
        }
    }
}

/// For each node, the last later one that names it, or else the node itself.
pub fn last_uses(nodes: &[impl Node]) -> Vec<u32> {
    let mut last_use: Vec<u32> = Vec::with_capacity(nodes.len());
    for (number, node) in (0..).zip(nodes) {
        node.for_each_child(|NodeId(child)| {
            if child < number {
                last_use[child as usize] = number;
            }
        });
        last_use.push(number);
    }
    last_use
}

/// The most facts that are needed at one time.
pub fn most_alive(nodes: &[impl Node]) -> usize {
    let mut ending_at = vec![0_u32; nodes.len()];
    for last_use in last_uses(nodes) {
        ending_at[last_use as usize] += 1;
    }
    let mut alive = 0;
    let mut most = 0;
    for ending in ending_at {
        alive += 1;
        most = most.max(alive);
        alive -= ending as usize;
    }
    most
}
