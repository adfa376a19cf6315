//! From a question to a checked certificate: one function for each kind of statement.

use crate::certified::Certified;
use crate::error::{Error, Result};
use crate::limits::Watch;
use crate::notes::Notes;
use crate::reduction::{lift, theorem1_proof};
use crate::search;
use avoidcert_check::{Board, Certificate, Claim, Construction, Formula, Game, Hypergraph};
use avoidcert_check::{Outcome, Proof, Statement, Vertex};

/// A formula or a game whose winner is not yet known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A closed quantified formula.
    Formula(Formula),
    /// A board and its rules.
    Game(Game),
}

impl From<Claim> for Problem {
    fn from(claim: Claim) -> Problem {
        match claim {
            Claim::Formula(formula, _) => Problem::Formula(formula),
            Claim::Game(game, _) => Problem::Game(game),
        }
    }
}

fn certified(statement: Statement, proofs: Vec<Proof>, notes: &Notes) -> Result<Certified> {
    Certified::new(Certificate { statement, proofs, notes: notes.to_bytes() })
}

fn prove(problem: Problem, watch: &Watch) -> Result<(Claim, Vec<Proof>)> {
    watch.report("starting", 0)?;
    match problem {
        Problem::Formula(formula) => {
            let (truth, strategy) = search::prove_formula(&formula, watch)?;
            Ok((Claim::Formula(formula, truth), vec![Proof::Formula(strategy)]))
        }
        Problem::Game(game) => {
            let (outcome, proofs) = search::prove_game(&game, watch)?;
            Ok((Claim::Game(game, outcome), proofs))
        }
    }
}

pub(crate) fn single(problem: Problem, notes: &Notes, watch: &Watch) -> Result<Certified> {
    let (claim, proofs) = prove(problem, watch)?;
    certified(Statement::Single(claim), proofs, notes)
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
    certified(Statement::Pair(source, target), proofs, notes)
}

pub(crate) fn reduction(
    source: Problem,
    construction: Construction,
    notes: &Notes,
    watch: &Watch,
) -> Result<Certified> {
    watch.report("starting", 0)?;
    // Hypotheses do not depend on the winner, so a broken one is named before any search.
    let undecided = match source.clone() {
        Problem::Formula(formula) => Claim::Formula(formula, true),
        Problem::Game(game) => Claim::Game(game, Outcome::First),
    };
    let (target, outcome_if_first) = construction.apply(&undecided).map_err(Error::building)?;
    let target_outcome = |first_wins| if first_wins { outcome_if_first } else { Outcome::Second };
    let (claim, mut proofs, more);
    match source {
        Problem::Formula(formula) => {
            let (truth, strategy) = search::prove_formula(&formula, watch)?;
            let sets = hypergraph_of(&Construction::AvoiderEnforcer, &undecided)?;
            let proof = theorem1_proof((&formula, truth), &strategy, &sets, watch)?;
            more = match construction {
                Construction::AvoiderEnforcer => vec![Proof::Zones(proof)],
                _ => lift((&sets, proof), &construction, (&target, target_outcome(truth)), watch)?,
            };
            (claim, proofs) = (Claim::Formula(formula, truth), vec![Proof::Formula(strategy)]);
        }
        Problem::Game(game) => {
            let keep_hits = construction == Construction::AvoiderAvoider;
            let (outcome, mut proof) = search::prove_by_zones(&game, keep_hits, watch)?;
            proofs = vec![Proof::Zones(proof.clone())];
            let mut sets = game.board.losing_sets()?;
            if sets.vertices == 0 && matches!(construction, Construction::HGame(..)) {
                // There is no opening move to carry over, so start one step later.
                sets = hypergraph_of(&Construction::Uniform, &undecided)?;
                let uniform = Game { board: Board::Hypergraph(sets.clone()), rules: game.rules };
                proof = search::prove_by_zones(&uniform, false, watch)?.1;
            }
            more = if sets.vertices == 0 || sets.edges.is_empty() {
                search::prove_game(&target, watch)?.1
            } else {
                let outcome = target_outcome(outcome == Outcome::First);
                lift((&sets, proof), &construction, (&target, outcome), watch)?
            };
            claim = Claim::Game(game, outcome);
        }
    }
    proofs.extend(more);
    certified(Statement::Reduction(claim, construction), proofs, notes)
}

fn hypergraph_of(construction: &Construction, source: &Claim) -> Result<Hypergraph> {
    match construction.apply(source).map_err(Error::building)?.0.board {
        Board::Hypergraph(sets) => Ok(sets),
        other => Ok(other.losing_sets()?),
    }
}

/// Lemma 4 on one formula.
pub(crate) fn legitimate_order(formula: Formula, watch: &Watch) -> Result<Certified> {
    let (truth, strategy) = search::prove_formula(&formula, watch)?;
    let source = Claim::Formula(formula.clone(), truth);
    let (game, _) = Construction::AvoiderEnforcer.apply(&source).map_err(Error::building)?;
    let proofs = vec![Proof::Formula(strategy), search::prove_in_legitimate_order(&game, watch)?];
    certified(Statement::LegitimateOrder(formula, truth), proofs, &Notes::default())
}

/// Lemma 1 on one game, by replay.
pub(crate) fn dominance(game: Game, u: Vertex, v: Vertex, watch: &Watch) -> Result<Certified> {
    let (outcome, proofs) = search::prove_deferring(&game, u, v, watch)?;
    certified(Statement::Dominance(game, outcome, u, v), proofs, &Notes::default())
}
