//! What both players' strategies on a Theorem 1 hypergraph share: its layout, and the formula's strategy.

use super::{avoider, enforcer};
use crate::error::Result;
use crate::limits::{Pace, Watch};
use avoidcert_check::{Formula, FormulaNode, Hypergraph, NodeId, ZoneNode};
use rustc_hash::FxHashMap;

// The vertices of round i, as offsets from its first. The barred vertex follows each X.
/// u(6i-4)
pub(super) const U2: u32 = 1;
/// u(6i-3)
pub(super) const U3: u32 = 2;
/// x(2i-1), for the universal variable.
pub(super) const X1: u32 = 3;
/// u(6i-2)
pub(super) const U4: u32 = 5;
/// u(6i-1)
pub(super) const U5: u32 = 6;
/// u(6i)
pub(super) const U6: u32 = 7;
/// x(2i), for the existential variable.
pub(super) const X2: u32 = 8;
/// u(6i+1), which begins the next round.
pub(super) const U7: u32 = 10;
pub(super) const ROUND: u32 = 10;

/// The zone proof of the game's winner, made from the formula's winner's strategy.
pub(crate) fn theorem1_proof(
    (formula, truth): (&Formula, bool),
    strategy: &[FormulaNode],
    target: &Hypergraph,
    watch: &Watch,
) -> Result<Vec<ZoneNode>> {
    let x_of_slot = |slot: u32| (slot - 1) / 2 * ROUND + if slot % 2 == 1 { X1 } else { X2 };
    let variables = formula.prefix.iter().map(|&(_, variable)| variable);
    let xs = variables.zip(formula.slots().into_iter().map(x_of_slot)).collect();
    let plan = Plan { formula, strategy, xs };
    let pace = Pace::new(watch, "building the game's strategy");
    if truth { avoider::proof(&plan, target, pace) } else { enforcer::proof(&plan, target, pace) }
}

/// The formula's strategy, with each variable named by its vertex x.
pub(super) struct Plan<'a> {
    pub formula: &'a Formula,
    strategy: &'a [FormulaNode],
    xs: FxHashMap<u32, u32>,
}

impl Plan<'_> {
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
