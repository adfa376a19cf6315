//! Chooses a solver for each game. The choice depends on counted effort, never on time or threads.

use super::exact::{Question, Solver};
use super::zones::{self, Request};
use crate::game::{Convention, Player, Restriction, losing_sets};
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Game, Hypergraph, Outcome, Proof, Vertex, ZoneNode};

/// With this many symmetries, exact search up to symmetry can beat zones, which use none.
const MANY_SYMMETRIES: u64 = 500;

/// The outcome of a game, and the proofs that it takes.
pub(crate) fn prove_game(game: &Game, watch: &Watch) -> Result<(Outcome, Vec<Proof>)> {
    let sets = losing_sets(game)?;
    match Convention::of(game.rules)? {
        Convention::AvoiderEnforcer { avoider } => {
            let (winner, proof) = avoider_enforcer(&game.board, &sets, avoider, watch)?;
            Ok((winner.wins(), vec![proof]))
        }
        Convention::AvoiderAvoider => avoider_avoider(&game.board, &sets, watch),
    }
}

/// Solves Avoider-Enforcer with a zone proof, which the constructions can carry to their targets.
pub(crate) fn prove_by_zones(
    game: &Game,
    keep_hits: bool,
    watch: &Watch,
) -> Result<(Outcome, Vec<ZoneNode>)> {
    let avoider = match Convention::of(game.rules)? {
        Convention::AvoiderEnforcer { avoider } => avoider,
        Convention::AvoiderAvoider => return usage("the source must be an Avoider-Enforcer game"),
    };
    let request = Request { avoider, keep_hits, effort: u64::MAX };
    let found = zones::solve(&losing_sets(game)?, request, watch)?;
    let (winner, nodes) = found.expect("the effort is unlimited");
    Ok((winner.wins(), nodes))
}

/// The winner's replay proof on a Theorem 1 hypergraph, both players keeping the legitimate order.
pub(crate) fn prove_in_legitimate_order(game: &Game, watch: &Watch) -> Result<Proof> {
    let sets = losing_sets(game)?;
    let solver = Solver::without_symmetry(&sets);
    let question = Question::new(Convention::of(game.rules)?, Player::First);
    let answer = solver.answer(question.under(Restriction::LegitimateOrder), watch)?;
    Ok(Proof::Replay((answer.proof)()?))
}

/// Replay proofs of the outcome in which no prover claims v while u is free.
pub(crate) fn prove_deferring(
    game: &Game,
    u: Vertex,
    v: Vertex,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let sets = losing_sets(game)?;
    let (outcome, _) = prove_game(game, watch)?;
    let solver = Solver::without_symmetry(&sets);
    let mut proofs = Vec::new();
    for player in Player::provers(outcome) {
        let draw_goes_to = if outcome == Outcome::Draw { player } else { player.other() };
        let question = Question::new(Convention::of(game.rules)?, draw_goes_to);
        let answer = solver.answer(question.under(Restriction::Defers { player, u, v }), watch)?;
        proofs.push(Proof::Replay((answer.proof)()?));
    }
    Ok((outcome, proofs))
}

/// A share of the work that exact search could need at worst, which is 3^vertices / symmetries.
fn trial_effort(sets: &Hypergraph, symmetries: u64) -> u64 {
    let positions = 3_u128.saturating_pow(sets.vertices) / u128::from(symmetries);
    u64::try_from(positions / 64).unwrap_or(u64::MAX).max(100_000)
}

fn avoider_enforcer(
    board: &Board,
    sets: &Hypergraph,
    avoider: Player,
    watch: &Watch,
) -> Result<(Player, Proof)> {
    let attempt = |effort| {
        let found = zones::solve(sets, Request { avoider, keep_hits: false, effort }, watch)?;
        Ok::<_, Error>(found.map(|(winner, nodes)| (winner, Proof::Zones(nodes))))
    };
    // Most small games end here, before any time goes into finding symmetries.
    if let Some(solved) = attempt(200_000)? {
        return Ok(solved);
    }
    let solver = Solver::new(board, sets, watch)?;
    let symmetric = solver.symmetries() >= MANY_SYMMETRIES;
    let effort = if symmetric { trial_effort(sets, solver.symmetries()) } else { u64::MAX };
    if let Some(solved) = attempt(effort)? {
        return Ok(solved);
    }
    let question = Question::new(Convention::AvoiderEnforcer { avoider }, avoider);
    let answer = solver.answer(question, watch)?;
    Ok((answer.winner, Proof::Replay((answer.proof)()?)))
}

/// Asks of each player in turn whether they can avoid losing.
fn avoider_avoider(
    board: &Board,
    sets: &Hypergraph,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let solver = Solver::new(board, sets, watch)?;
    // Whoever forces a whole set on the opponent forces such a vertex too, and so cannot lose.
    let in_every_set = |v: &Vertex| sets.edges.iter().all(|set| set.binary_search(v).is_ok());
    let decisive = sets.edges.first().is_some_and(|set| set.iter().any(in_every_set));
    let trial = (trial_effort(sets, solver.symmetries()) / 4096).clamp(30_000, 2_000_000_000);
    let effort = if decisive { u64::MAX } else { trial };
    let mut draws: Vec<Box<dyn FnOnce() -> Result<Proof>>> = Vec::new();
    for player in Player::BOTH {
        // A player who wins as Avoider never completes a set, whatever the opponent does.
        match zones::solve(sets, Request { avoider: player, keep_hits: decisive, effort }, watch)? {
            Some((winner, nodes)) if winner == player => {
                draws.push(Box::new(|| Ok(Proof::Zones(nodes))))
            }
            Some((winner, nodes)) if decisive => {
                return Ok((winner.wins(), vec![Proof::Zones(nodes)]));
            }
            _ => {
                let answer =
                    solver.answer(Question::new(Convention::AvoiderAvoider, player), watch)?;
                let proof = || Ok(Proof::Replay((answer.proof)()?));
                if answer.winner != player {
                    return Ok((answer.winner.wins(), vec![proof()?]));
                }
                draws.push(Box::new(proof));
            }
        }
    }
    Ok((Outcome::Draw, draws.into_iter().map(|proof| proof()).collect::<Result<_>>()?))
}
