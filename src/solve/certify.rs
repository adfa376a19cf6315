//! From one or two problems to a checked certificate.

use super::choice::prove_game;
use super::formula::prove_formula;
use crate::game::Problem;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Claim, Proof, Statement};

fn prove(problem: Problem, watch: &Watch) -> Result<(Claim, Vec<Proof>)> {
    watch.report("starting", 0)?;
    match problem {
        Problem::Formula(formula) => {
            let (truth, strategy) = prove_formula(&formula, watch)?;
            Ok((Claim::Formula(formula, truth), vec![Proof::Formula(strategy)]))
        }
        Problem::Game(game) => {
            let (outcome, proofs) = prove_game(&game, watch)?;
            Ok((Claim::Game(game, outcome), proofs))
        }
    }
}

pub(crate) fn single(problem: Problem, notes: &Notes, watch: &Watch) -> Result<Certified> {
    let (claim, proofs) = prove(problem, watch)?;
    Certified::of(Statement::Single(claim), proofs, notes)
}

pub(crate) fn pair(
    source: Problem,
    target: Problem,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    let (source, mut proofs) = prove(source, watch)?;
    let (target, more) = prove(target, watch)?;
    proofs.extend(more);
    Certified::of(Statement::Pair(source, target), proofs, notes)
}
