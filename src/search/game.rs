//! Chooses a solver for each game. The choice depends on counted effort, never on time or threads.

use super::exact::{Question, Restriction, Solver};
use super::zones::{self, Request, Role};
use crate::error::{Error, Result};
use crate::limits::Watch;
use avoidcert_check::{Board, Game, Hypergraph, Outcome, Proof, Rules, Vertex, ZoneNode};

const WINS: [Outcome; 2] = [Outcome::First, Outcome::Second];
/// With this many symmetries, exact search up to symmetry can beat zones, which use none.
const MANY_SYMMETRIES: u64 = 500;

/// The outcome of a game, and the proofs that it takes.
pub(crate) fn prove_game(game: &Game, watch: &Watch) -> Result<(Outcome, Vec<Proof>)> {
    let sets = losing_sets(game)?;
    let (outcome, proof) = match avoider(game.rules) {
        Some(avoider) => avoider_enforcer(game, &sets, avoider, watch)?,
        None => return avoider_avoider(&game.board, &sets, watch),
    };
    Ok((outcome, vec![proof]))
}

/// Solves Avoider-Enforcer with a zone proof, which the constructions can carry to their targets.
pub(crate) fn prove_by_zones(
    game: &Game,
    keep_hits: bool,
    watch: &Watch,
) -> Result<(Outcome, Vec<ZoneNode>)> {
    let avoider = avoider(game.rules).unwrap_or(0);
    let found = by_zones(&losing_sets(game)?, avoider, keep_hits, u64::MAX, watch)?;
    let (winner, nodes) = found.expect("the effort is unlimited");
    Ok((WINS[winner], nodes))
}

/// The winner's replay proof on a Theorem 1 hypergraph, both players keeping the legitimate order.
pub(crate) fn prove_in_legitimate_order(game: &Game, watch: &Watch) -> Result<Proof> {
    let sets = losing_sets(game)?;
    let solver = Solver::without_symmetry(&sets);
    let question =
        Question { restriction: Some(Restriction::LegitimateOrder), ..question(game.rules, 0) };
    Ok(Proof::Replay((solver.answer(question, watch)?.proof)()?))
}

/// Replay proofs of the outcome in which no prover claims `last` while `first` is free.
pub(crate) fn prove_deferring(
    game: &Game,
    first: Vertex,
    last: Vertex,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let (sets, (outcome, _)) = (losing_sets(game)?, prove_game(game, watch)?);
    let solver = Solver::without_symmetry(&sets);
    let mut proofs = Vec::new();
    for player in (0..2).filter(|&player| outcome != WINS[1 - player]) {
        let content = if outcome == Outcome::Draw { player } else { 1 - player };
        let restriction = Some(Restriction::Defers { player, first, last });
        let answer =
            solver.answer(Question { restriction, ..question(game.rules, content) }, watch)?;
        proofs.push(Proof::Replay((answer.proof)()?));
    }
    Ok((outcome, proofs))
}

fn losing_sets(game: &Game) -> Result<Hypergraph> {
    let sets = game.board.losing_sets().map_err(Error::building)?;
    if game.rules == Rules::AvoiderAvoider && sets.edges.iter().any(Vec::is_empty) {
        return Err(Error::Input(
            "both players hold an empty losing set, so Avoider-Avoider is undefined".into(),
        ));
    }
    if game.rules == Rules::AvoiderAvoider && matches!(game.board, Board::Domination(_)) {
        return Err(Error::Input("the domination game has no Avoider-Avoider form".into()));
    }
    Ok(sets)
}

/// Avoider's place in the order of play, unless both players avoid.
fn avoider(rules: Rules) -> Option<usize> {
    [Rules::AvoiderFirst, Rules::EnforcerFirst].iter().position(|&seat| seat == rules)
}

/// Under Avoider-Avoider, a draw counts as a win for `content`.
fn question(rules: Rules, content: usize) -> Question {
    let bound = [0, 1].map(|player| avoider(rules).is_none_or(|avoider| avoider == player));
    Question { bound, content: avoider(rules).unwrap_or(content), restriction: None }
}

fn by_zones(
    sets: &Hypergraph,
    avoider: usize,
    keep_hits: bool,
    effort: u64,
    watch: &Watch,
) -> Result<Option<(usize, Vec<ZoneNode>)>> {
    let starter = if avoider == 0 { Role::Avoider } else { Role::Enforcer };
    let found = zones::solve(sets, Request { starter, keep_hits, effort }, watch)?;
    Ok(found.map(|(winner, nodes)| (usize::from(winner != starter), nodes)))
}

/// A share of the work that exact search could need at worst, which is 3^vertices / symmetries.
fn trial_effort(sets: &Hypergraph, symmetries: u64) -> u64 {
    let positions = 3_u128.saturating_pow(sets.vertices) / u128::from(symmetries);
    u64::try_from(positions / 64).unwrap_or(u64::MAX).max(100_000)
}

fn avoider_enforcer(
    game: &Game,
    sets: &Hypergraph,
    avoider: usize,
    watch: &Watch,
) -> Result<(Outcome, Proof)> {
    let attempt = |effort| {
        let found = by_zones(sets, avoider, false, effort, watch)?;
        Ok::<_, Error>(found.map(|(winner, nodes)| (WINS[winner], Proof::Zones(nodes))))
    };
    // Most small games end here, before any time goes into finding symmetries.
    if let Some(solved) = attempt(200_000)? {
        return Ok(solved);
    }
    let solver = Solver::new(&game.board, sets);
    let symmetric = solver.symmetries() >= MANY_SYMMETRIES;
    let effort = if symmetric { trial_effort(sets, solver.symmetries()) } else { u64::MAX };
    if let Some(solved) = attempt(effort)? {
        return Ok(solved);
    }
    let answer = solver.answer(question(game.rules, avoider), watch)?;
    Ok((WINS[answer.winner], Proof::Replay((answer.proof)()?)))
}

/// Asks of each player in turn whether they can avoid losing.
fn avoider_avoider(
    board: &Board,
    sets: &Hypergraph,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let solver = Solver::new(board, sets);
    // Whoever forces a whole set on the opponent forces such a vertex too, and so cannot lose.
    let in_every_set = |v: &Vertex| sets.edges.iter().all(|set| set.binary_search(v).is_ok());
    let decisive = sets.edges.first().is_some_and(|set| set.iter().any(in_every_set));
    let trial = (trial_effort(sets, solver.symmetries()) / 4096).clamp(30_000, 2_000_000_000);
    let effort = if decisive { u64::MAX } else { trial };
    let mut draws: Vec<Box<dyn FnOnce() -> Result<Proof>>> = Vec::new();
    for player in 0..2 {
        // A player who wins as Avoider never completes a set, whatever the opponent does.
        match by_zones(sets, player, decisive, effort, watch)? {
            Some((winner, nodes)) if winner == player => {
                draws.push(Box::new(|| Ok(Proof::Zones(nodes))))
            }
            Some((winner, nodes)) if decisive => {
                return Ok((WINS[winner], vec![Proof::Zones(nodes)]));
            }
            _ => {
                let answer = solver.answer(question(Rules::AvoiderAvoider, player), watch)?;
                let proof = || Ok(Proof::Replay((answer.proof)()?));
                if answer.winner != player {
                    return Ok((WINS[answer.winner], vec![proof()?]));
                }
                draws.push(Box::new(proof));
            }
        }
    }
    Ok((Outcome::Draw, draws.into_iter().map(|proof| proof()).collect::<Result<_>>()?))
}
