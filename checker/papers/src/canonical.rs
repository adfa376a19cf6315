//! Formulas, and the headings of the papers' statements, as in `spec/canonical.md`.

use crate::constructions::Construction;
use crate::formula::{Formula, Quantifier};
use crate::sim::Policy;
use avoidcert_core::canonical::sets;
use std::fmt::{Formatter, Result};

pub fn formula(f: &mut Formatter, formula: &Formula, truth: bool) -> Result {
    writeln!(f, "formula {truth}")?;
    for (quantifier, variable) in &formula.prefix {
        match quantifier {
            Quantifier::ForAll => writeln!(f, "forall {variable}")?,
            Quantifier::Exists => writeln!(f, "exists {variable}")?,
        }
    }
    sets(f, "clause", &formula.clauses)
}

pub fn reduction(f: &mut Formatter, construction: &Construction) -> Result {
    match construction {
        Construction::AvoiderEnforcer => writeln!(f, "reduction theorem-1"),
        Construction::Lemma7 => writeln!(f, "reduction lemma-7"),
        Construction::Uniform => writeln!(f, "reduction corollary-2"),
        Construction::AvoiderAvoider => writeln!(f, "reduction corollary-1"),
        Construction::Domination => writeln!(f, "reduction theorem-2-bipartite"),
        Construction::DominationSplit => writeln!(f, "reduction theorem-2-split"),
        Construction::HGame(k, _) => writeln!(f, "reduction theorem-3 {k}"),
    }
}

pub fn policy(f: &mut Formatter, points: u32, policy: Policy, wins: bool) -> Result {
    let policy = match policy {
        Policy::Paper => "paper",
        Policy::NoRule2 => "no-rule-2",
        Policy::NoRule3 => "no-rule-3",
        Policy::Rule3First => "rule-3-first",
        Policy::WholeBoard => "whole-board",
        Policy::MaximalSets => "maximal-sets",
    };
    let result = if wins { "always-wins" } else { "can-lose" };
    writeln!(f, "sim-policy {points} {policy} {result}")
}
