//! A formula in symbols, and the edges that Theorem 1 makes of it.

use crate::game::sets_of;
use crate::runtime::error::Result;
use crate::runtime::limits::meter;
use avoidcert_check::{Claim, Construction, Formula, Hypergraph, Quantifier};
use itertools::Itertools;

/// As the checker builds it, which is with the repairs.
pub(super) fn theorem1(formula: &Formula) -> Result<Hypergraph> {
    let (game, _) =
        Construction::AvoiderEnforcer.apply(&Claim::Formula(formula.clone(), true), &meter())?;
    sets_of(&game.board)
}

pub(super) fn in_symbols(formula: &Formula) -> String {
    let bind = |&(quantifier, variable): &(Quantifier, u32)| {
        format!("{}X{variable}", if quantifier == Quantifier::ForAll { '∀' } else { '∃' })
    };
    let literal = |l: &i32| format!("{}X{}", if *l < 0 { "¬" } else { "" }, l.unsigned_abs());
    let clause =
        |literals: &Vec<i32>| format!("({})", literals.iter().map(literal).join("\u{a0}∨\u{a0}"));
    format!(
        "{}: {}",
        formula.prefix.iter().map(bind).join(" "),
        formula.clauses.iter().map(clause).join(" ∧ ")
    )
}
