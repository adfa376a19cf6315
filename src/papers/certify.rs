//! Certificates for the lemmas and constructions of Gledel and Oijid, each on one instance.

use super::reduction::{lift, theorem1_proof};
use crate::game::{Problem, sets_of};
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::limits::{Watch, meter};
use crate::solve;
use avoidcert_check::{
    Board, Claim, Construction, Formula, Game, Hypergraph, Outcome, Proof, Statement, Vertex,
};

pub(crate) fn reduction(
    source: Problem,
    construction: Construction,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    if !source.is_of_the_papers() {
        return usage("the constructions start from plain Avoider-Enforcer, or a formula");
    }
    watch.report("starting", 0)?;
    // Hypotheses do not depend on the winner, so a broken one is named before any search.
    let undecided = match source.clone() {
        Problem::Formula(formula) => Claim::Formula(formula, true),
        Problem::Game(game) => Claim::Game(game, Outcome::First),
    };
    let (target, outcome_if_first) = apply(&construction, &undecided)?;
    let target_outcome = |first_wins| if first_wins { outcome_if_first } else { Outcome::Second };
    let (claim, source_proof, target_proofs) = match source {
        Problem::Formula(formula) => {
            let (truth, strategy) = solve::prove_formula(&formula, watch)?;
            let sets = hypergraph_of(&Construction::AvoiderEnforcer, &undecided)?;
            let proof = theorem1_proof((&formula, truth), &strategy, &sets, watch)?;
            let target_proofs = match construction {
                Construction::AvoiderEnforcer => vec![Proof::Zones(proof)],
                _ => lift((&sets, proof), &construction, (&target, target_outcome(truth)), watch)?,
            };
            (Claim::Formula(formula, truth), Proof::Formula(strategy), target_proofs)
        }
        Problem::Game(game) => {
            let keep_hits = construction == Construction::AvoiderAvoider;
            let (outcome, mut proof) = solve::prove_by_zones(&game, keep_hits, watch)?;
            let source_proof = Proof::Zones(proof.clone());
            let mut sets = sets_of(&game.board)?;
            if sets.vertices == 0 && matches!(construction, Construction::HGame(..)) {
                // There is no opening move to carry over, so start one step later.
                sets = hypergraph_of(&Construction::Uniform, &undecided)?;
                let uniform =
                    Game { board: Board::Hypergraph(sets.clone()), rules: game.rules.clone() };
                proof = solve::prove_by_zones(&uniform, false, watch)?.1;
            }
            let target_proofs = if sets.vertices == 0 || sets.edges.is_empty() {
                solve::prove_game(&target, solve::ProofKinds::Version1, watch)?.1
            } else {
                let outcome = target_outcome(outcome == Outcome::First);
                lift((&sets, proof), &construction, (&target, outcome), watch)?
            };
            (Claim::Game(game, outcome), source_proof, target_proofs)
        }
    };
    let mut proofs = vec![source_proof];
    proofs.extend(target_proofs);
    Certified::of(Statement::Reduction(claim, construction), proofs, notes)
}

fn apply(construction: &Construction, source: &Claim) -> Result<(Game, Outcome)> {
    construction.apply(source, &meter()).map_err(Error::building)
}

fn hypergraph_of(construction: &Construction, source: &Claim) -> Result<Hypergraph> {
    match apply(construction, source)?.0.board {
        Board::Hypergraph(sets) => Ok(sets),
        other => sets_of(&other),
    }
}

/// Lemma 4 on one formula.
pub(crate) fn legitimate_order(formula: Formula, watch: &Watch) -> Result<Certified> {
    let (truth, strategy) = solve::prove_formula(&formula, watch)?;
    let source = Claim::Formula(formula.clone(), truth);
    let (game, _) = apply(&Construction::AvoiderEnforcer, &source)?;
    let proofs = vec![Proof::Formula(strategy), solve::prove_in_legitimate_order(&game, watch)?];
    Certified::of(Statement::LegitimateOrder(formula, truth), proofs, &Notes::default())
}

/// Lemma 1 on one game, by replay.
pub(crate) fn dominance(game: Game, u: Vertex, v: Vertex, watch: &Watch) -> Result<Certified> {
    let (outcome, proofs) = solve::prove_deferring(&game, u, v, watch)?;
    Certified::of(Statement::Dominance(game, outcome, u, v), proofs, &Notes::default())
}
