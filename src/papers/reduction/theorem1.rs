//! Theorem 1: Avoider wins if the formula is true, and Enforcer if not.

use super::plan::Plan;
use super::{avoider, enforcer};
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::{Formula, FormulaNode, Hypergraph, ZoneNode};

/// The zone proof of the game's winner, made from the formula's winner's strategy.
pub(crate) fn theorem1_proof(
    (formula, truth): (&Formula, bool),
    strategy: &[FormulaNode],
    target: &Hypergraph,
    watch: &Watch,
) -> Result<Vec<ZoneNode>> {
    let plan = Plan::new(formula, strategy);
    let pace = Pace::new(watch, "building the game's strategy");
    if truth { avoider::proof(&plan, target, pace) } else { enforcer::proof(&plan, target, pace) }
}
