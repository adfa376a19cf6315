//! From one or two problems to a checked certificate.

use super::choice::prove_game;
use super::figures::{self, Settled};
use super::formula::prove_formula;
use super::proof_kinds::ProofKinds;
use crate::game::{Asked, Problem};
use crate::proof::certified::{Certified, Unchecked};
use crate::proof::notes::Notes;
use crate::runtime::error::{Result, usage};
use crate::runtime::limits::Watch;
use avoidcert_check::{Claim, Proof, Statement};

const NOT_IN_VERSION_1: &str =
    "format version 1 has only plain avoidance from the empty board, and formulas";

/// The result, and the proofs that it takes.
fn prove(problem: Problem, kinds: ProofKinds, watch: &Watch) -> Result<(Claim, Vec<Proof>)> {
    if kinds == ProofKinds::Version1 && !problem.is_of_the_papers() {
        return usage(NOT_IN_VERSION_1);
    }
    watch.report("starting", 0)?;
    match problem {
        Problem::Formula(formula) => {
            let (truth, strategy) = prove_formula(&formula, watch)?;
            Ok((Claim::Formula(formula, truth), vec![Proof::Formula(strategy)]))
        }
        Problem::Game(game) => {
            let (outcome, proofs) = prove_game(&game, kinds, watch)?;
            Ok((Claim::Game(game, outcome), proofs))
        }
    }
}

pub(crate) fn single(
    problem: Problem,
    kinds: ProofKinds,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    let (claim, proofs) = prove(problem, kinds, watch)?;
    Unchecked::of(Statement::Single(claim), proofs, notes).check(None)
}

/// A figure takes one certificate, which states the games on both sides of it.
pub(crate) fn answer(
    problem: Problem,
    asked: Asked,
    kinds: ProofKinds,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    let game = match problem {
        Problem::Game(game) if asked != Asked::Winner => game,
        problem => return single(problem, kinds, notes, watch),
    };
    let is_of_the_papers =
        asked == Asked::BothStarts && Problem::Game(game.clone()).is_of_the_papers();
    if kinds == ProofKinds::Version1 && !is_of_the_papers {
        return usage(NOT_IN_VERSION_1);
    }
    watch.report("starting", 0)?;
    let (mut claims, mut all_proofs) = (Vec::new(), Vec::new());
    for Settled { game, outcome, proofs } in figures::settle(&game, asked, kinds, watch)? {
        claims.push(Claim::Game(game, outcome));
        all_proofs.extend(proofs);
    }
    let (statement, notes) = match <[Claim; 2]>::try_from(claims) {
        Ok(both) => {
            (Statement::Pair(both), Notes { target: notes.source.clone(), ..notes.clone() })
        }
        Err(mut one) => (Statement::Single(one.remove(0)), notes.clone()),
    };
    Unchecked::of(statement, all_proofs, &notes).check(None)
}

pub(crate) fn pair(
    [source, target]: [Problem; 2],
    kinds: ProofKinds,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    let (source, mut proofs) = prove(source, kinds, watch)?;
    let (target, more) = prove(target, kinds, watch)?;
    proofs.extend(more);
    Unchecked::of(Statement::Pair([source, target]), proofs, notes).check(None)
}
