//! Chooses a solver for each game. The choice depends on counted effort, never on time or threads.

use super::canonical::Symmetries;
use super::proof_kinds::ProofKinds;
use super::question::{Answer, Question, draw_winners};
use super::residual::Knowledge;
use super::zones::{self, Request};
use super::{replay, residual};
use crate::game::{Convention, Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Game, Outcome, Proof, Vertex};

/// With this many symmetries, replay search up to symmetry can beat zones, which use none.
const MANY_SYMMETRIES: u64 = 500;

/// With no more positions than this, replay search is quick, and its proofs take the least trust.
const FEW_POSITIONS: u64 = 6_400_000;

/// For the zone search that every Avoider-Enforcer game gets first.
const SHORT_EFFORT: u64 = 200_000;

/// What to find out about a game.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Outcome,
    /// Who wins, if a draw counts as a win for this player.
    Contest(Player),
}

/// The outcome of a game, and the proofs that it takes.
pub(crate) fn prove_game(
    game: &Game,
    kinds: ProofKinds,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    prove(game, Wanted::Outcome, kinds, &Knowledge::default(), watch)
}

/// Who wins if `draw_winner` does when play runs out, and that player's proof.
pub(crate) fn prove_contest(
    game: &Game,
    draw_winner: Player,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Player, Proof)> {
    watch.report("starting", 0)?;
    let (outcome, mut proofs) =
        prove(game, Wanted::Contest(draw_winner), ProofKinds::Any, known, watch)?;
    Ok((Player::winner(outcome).expect("a contest has no draw"), proofs.remove(0)))
}

/// `known` has what the searches of related games have found.
pub(super) fn prove(
    game: &Game,
    wanted: Wanted,
    kinds: ProofKinds,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let board = &game.board;
    let setup = Setup::new(game)?;
    if kinds != ProofKinds::Any {
        setup.convention.require_replay_proofs("--replay")?;
    }
    if !setup.convention.has_replay_proofs() {
        return by_residual(&setup, wanted, known, watch);
    }
    if let Some(winner) = setup.winner_at_start() {
        return Ok((winner.wins(), vec![replay::NO_STEPS]));
    }
    match setup.convention {
        _ if kinds == ProofKinds::Replay => by_replay(board, &setup, wanted, watch),
        Convention::AvoiderEnforcer { avoider } if setup.is_plain_avoidance() => {
            let (winner, proof) = avoider_enforcer(board, &setup, avoider, kinds, known, watch)?;
            Ok((winner.wins(), vec![proof]))
        }
        Convention::AvoiderAvoider if setup.is_plain_avoidance() => {
            avoider_avoider(board, &setup, wanted, kinds, known, watch)
        }
        _ if !setup.turns.monotone && !setup.is_won_in_one() => {
            by_residual(&setup, wanted, known, watch)
        }
        _ => by_replay(board, &setup, wanted, watch),
    }
}

fn by_residual(
    setup: &Setup,
    wanted: Wanted,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let solver = residual::Solver::new(setup, known, watch)?;
    outcome(setup.convention, wanted, |question| solver.answer(question.draw_winner))
}

fn by_replay(
    board: &Board,
    setup: &Setup,
    wanted: Wanted,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let symmetries = Symmetries::of(board, setup, watch)?;
    outcome(setup.convention, wanted, |question| {
        replay::answer(setup, &symmetries, question, watch)
    })
}

/// The outcome, from the answers to a question or two.
pub(super) fn outcome<'a>(
    convention: Convention,
    wanted: Wanted,
    mut answer: impl FnMut(Question) -> Result<Answer<'a>>,
) -> Result<(Outcome, Vec<Proof>)> {
    if let Wanted::Contest(draw_winner) = wanted {
        let Answer { winner, proof } = answer(Question::new(convention, draw_winner))?;
        return Ok((winner.wins(), vec![proof()?]));
    }
    let mut draws = [None, None];
    for player in draw_winners(convention) {
        let Answer { winner, proof } = answer(Question::new(convention, player))?;
        if !convention.has_draws() || winner != player {
            return Ok((winner.wins(), vec![proof()?]));
        }
        draws[player] = Some(proof);
    }
    let proofs = draws.into_iter().flatten().map(|proof| proof());
    Ok((Outcome::Draw, proofs.collect::<Result<_>>()?))
}

/// The most that replay search could meet, which is 3^vertices / symmetries.
fn positions(setup: &Setup, symmetries: &Symmetries) -> u64 {
    let free = setup.order() - setup.start.claimed as u32;
    let positions = 3_u128.saturating_pow(free) / u128::from(symmetries.group.order());
    u64::try_from(positions).unwrap_or(u64::MAX)
}

/// Whether replay search is quick, or `kinds` bars a residual proof.
fn is_for_replay(setup: &Setup, symmetries: &Symmetries, kinds: ProofKinds) -> bool {
    // Few of the board's symmetries map one later position to another, once vertices are held.
    let positions = match setup.start.claimed {
        0 => positions(setup, symmetries),
        _ => positions(setup, &Symmetries::default()),
    };
    kinds != ProofKinds::Any || positions <= FEW_POSITIONS
}

fn avoider_enforcer(
    board: &Board,
    setup: &Setup,
    avoider: Player,
    kinds: ProofKinds,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Player, Proof)> {
    // Most small games end here, before any time goes into finding components or symmetries.
    let short = Request { avoider, keep_hits: false, effort: SHORT_EFFORT };
    if let Some((winner, nodes)) = zones::solve(setup, short, watch)? {
        return Ok((winner, Proof::Zones(nodes)));
    }
    let symmetries = Symmetries::of(board, setup, watch)?;
    let symmetric = symmetries.group.order() >= MANY_SYMMETRIES;
    // Zones get an effort in proportion to what replay search could cost.
    let trial = positions(setup, &symmetries).max(FEW_POSITIONS) / 64;
    let effort = if symmetric { trial } else { u64::MAX };
    let by_zones = match kinds {
        ProofKinds::Version1 => zones::solve(setup, Request { effort, ..short }, watch)?
            .map(|(winner, nodes)| (winner, Proof::Zones(nodes))),
        _ => zones::solve_by_components(setup, avoider, effort, watch)?,
    };
    if let Some(solved) = by_zones {
        return Ok(solved);
    }
    let answer = if is_for_replay(setup, &symmetries, kinds) {
        replay::answer(setup, &symmetries, Question::new(setup.convention, avoider), watch)?
    } else {
        residual::Solver::new(setup, known, watch)?.answer(avoider)?
    };
    Ok((answer.winner, (answer.proof)()?))
}

fn avoider_avoider(
    board: &Board,
    setup: &Setup,
    wanted: Wanted,
    kinds: ProofKinds,
    known: &Knowledge,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let symmetries = Symmetries::of(board, setup, watch)?;
    let sets = &setup.families[0].edges;
    // Whoever forces a whole set on the opponent forces such a vertex too, and so cannot lose.
    let in_every_set = |v: &Vertex| sets.iter().all(|set| set.binary_search(v).is_ok());
    let decisive =
        setup.start.claimed == 0 && sets.first().is_some_and(|set| set.iter().any(in_every_set));
    let trial = (positions(setup, &symmetries) >> 18).clamp(30_000, 2_000_000_000);
    let effort = if decisive { u64::MAX } else { trial };
    if !decisive && !is_for_replay(setup, &symmetries, kinds) {
        let solver = residual::Solver::new(setup, known, watch)?;
        return outcome(setup.convention, wanted, |question| {
            by_structure(setup, &solver, question.draw_winner, trial, watch)
        });
    }
    outcome(setup.convention, wanted, |question| {
        // A player who wins as Avoider never completes a set, whatever the opponent does.
        let request = Request { avoider: question.draw_winner, keep_hits: decisive, effort };
        match zones::solve(setup, request, watch)? {
            Some((winner, nodes)) if winner == question.draw_winner || decisive => {
                Ok(Answer { winner, proof: Box::new(|| Ok(Proof::Zones(nodes))) })
            }
            _ => replay::answer(setup, &symmetries, question, watch),
        }
    })
}

/// Whether `draw_winner` can avoid losing Avoider-Avoider: by a mirror, by a win as Avoider that takes
/// no more than this effort, or else by search.
fn by_structure<'a>(
    setup: &Setup,
    solver: &residual::Solver<'a>,
    draw_winner: Player,
    effort: u64,
    watch: &Watch,
) -> Result<Answer<'a>> {
    let mirror = solver.mirror(draw_winner)?;
    if !mirror.as_ref().is_some_and(|mirror| mirror.wins)
        && let Some((winner, proof)) =
            zones::solve_by_components(setup, draw_winner, effort, watch)?
        && winner == draw_winner
    {
        return Ok(Answer { winner, proof: Box::new(|| Ok(proof)) });
    }
    solver.answer_with(draw_winner, mirror)
}

/// Residual proofs, even of a game that would get others.
#[cfg(test)]
pub(crate) fn prove_by_residual(setup: &Setup, watch: &Watch) -> Option<(Outcome, Vec<Proof>)> {
    let is_open = setup.winner_at_start().is_none() && !setup.is_won_in_one();
    (is_open && !setup.turns.monotone)
        .then(|| by_residual(setup, Wanted::Outcome, &Knowledge::default(), watch).unwrap())
}
