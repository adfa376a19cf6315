//! Chooses a solver for each game. The choice depends on counted effort, never on time or threads.

use super::canonical::Symmetries;
use super::question::{Answer, Question};
use super::zones::{self, Request};
use super::{exact, general, residual};
use crate::game::{Convention, Player, Restriction, Setup};
use crate::runtime::error::{Result, usage};
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Game, GeneralRules, Outcome, Proof, Replay, Vertex, ZoneNode};

/// With this many symmetries, exact search up to symmetry can beat zones, which use none.
const MANY_SYMMETRIES: u64 = 500;

/// The outcome of a game, and the proofs that it takes.
pub(crate) fn prove_game(
    board: &Board,
    rules: &GeneralRules,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let setup = Setup::new(board, rules)?;
    if let Some(winner) = setup.winner_at_start() {
        let no_steps = Replay { symmetries: Vec::new(), steps: Vec::new() };
        return Ok((winner.wins(), vec![Proof::Replay(no_steps)]));
    }
    match setup.convention {
        Convention::AvoiderEnforcer { avoider } if setup.is_plain_avoidance() => {
            let (winner, proof) = avoider_enforcer(board, &setup, avoider, watch)?;
            Ok((winner.wins(), vec![proof]))
        }
        Convention::AvoiderAvoider if setup.is_plain_avoidance() => {
            avoider_avoider(board, &setup, watch)
        }
        convention if setup.has_plain_turns() && !setup.is_won_in_one() => {
            let solver = residual::Solver::new(&setup, watch)?;
            outcome(convention, |question| solver.answer(question.content))
        }
        convention => {
            let symmetries = Symmetries::of(board, &setup, watch)?;
            outcome(convention, |question| general::answer(&setup, &symmetries, question, watch))
        }
    }
}

/// Solves Avoider-Enforcer with a zone proof, which the constructions can carry to their targets.
pub(crate) fn prove_by_zones(
    game: &Game,
    keep_hits: bool,
    watch: &Watch,
) -> Result<(Outcome, Vec<ZoneNode>)> {
    let setup = Setup::of(game)?;
    let Convention::AvoiderEnforcer { avoider } = setup.convention else {
        return usage("the source must be an Avoider-Enforcer game");
    };
    let found = zones::solve(&setup, Request { avoider, keep_hits, effort: u64::MAX }, watch)?;
    let (winner, nodes) = found.expect("the effort is unlimited");
    Ok((winner.wins(), nodes))
}

/// The winner's replay proof on a Theorem 1 hypergraph, both players keeping the legitimate order.
pub(crate) fn prove_in_legitimate_order(game: &Game, watch: &Watch) -> Result<Proof> {
    restricted(&Setup::of(game)?, Player::First, Restriction::LegitimateOrder, watch)
}

/// Replay proofs of the outcome in which no prover claims v while u is free.
pub(crate) fn prove_deferring(
    game: &Game,
    u: Vertex,
    v: Vertex,
    watch: &Watch,
) -> Result<(Outcome, Vec<Proof>)> {
    let setup = Setup::of(game)?;
    let (outcome, _) = prove_game(&game.board, &game.rules.into(), watch)?;
    let proof = |player: Player| {
        let draw_goes_to = if outcome == Outcome::Draw { player } else { player.other() };
        restricted(&setup, draw_goes_to, Restriction::Defers { player, u, v }, watch)
    };
    Ok((outcome, Player::provers(outcome).map(proof).collect::<Result<_>>()?))
}

fn restricted(
    setup: &Setup,
    draw_goes_to: Player,
    restriction: Restriction,
    watch: &Watch,
) -> Result<Proof> {
    let question = Question::new(setup.convention, draw_goes_to).under(restriction);
    let no_symmetry = Symmetries::default();
    (exact::answer(setup, &no_symmetry, question, watch)?.proof)()
}

/// The outcome, from the answers to a question or two. Where there are draws, each player in turn
/// is asked whether they can avoid losing.
pub(super) fn outcome<'a>(
    convention: Convention,
    mut answer: impl FnMut(Question) -> Result<Answer<'a>>,
) -> Result<(Outcome, Vec<Proof>)> {
    // The first player is the likelier to make a set, and to be forced into one.
    let favourite = if convention.makes() { Player::First } else { Player::Second };
    let mut draws = [None, None];
    for player in [favourite.other(), favourite] {
        let Answer { winner, proof } = answer(Question::new(convention, player))?;
        if convention.if_run_out() != Outcome::Draw || winner != player {
            return Ok((winner.wins(), vec![proof()?]));
        }
        draws[player] = Some(proof);
    }
    let proofs = draws.into_iter().flatten().map(|proof| proof());
    Ok((Outcome::Draw, proofs.collect::<Result<_>>()?))
}

/// A share of the work that exact search could need at worst, which is 3^vertices / symmetries.
fn trial_effort(setup: &Setup, symmetries: &Symmetries) -> u64 {
    let free = setup.order() - setup.start.claimed as u32;
    let positions = 3_u128.saturating_pow(free) / u128::from(symmetries.group.order());
    u64::try_from(positions / 64).unwrap_or(u64::MAX).max(100_000)
}

fn avoider_enforcer(
    board: &Board,
    setup: &Setup,
    avoider: Player,
    watch: &Watch,
) -> Result<(Player, Proof)> {
    // Most small games end here, before any time goes into finding components or symmetries.
    let short = Request { avoider, keep_hits: false, effort: 200_000 };
    if let Some((winner, nodes)) = zones::solve(setup, short, watch)? {
        return Ok((winner, Proof::Zones(nodes)));
    }
    let symmetries = Symmetries::of(board, setup, watch)?;
    let symmetric = symmetries.group.order() >= MANY_SYMMETRIES;
    let effort = if symmetric { trial_effort(setup, &symmetries) } else { u64::MAX };
    if let Some(solved) = zones::solve_by_parts(setup, avoider, effort, watch)? {
        return Ok(solved);
    }
    let answer =
        exact::answer(setup, &symmetries, Question::new(setup.convention, avoider), watch)?;
    Ok((answer.winner, (answer.proof)()?))
}

fn avoider_avoider(board: &Board, setup: &Setup, watch: &Watch) -> Result<(Outcome, Vec<Proof>)> {
    let symmetries = Symmetries::of(board, setup, watch)?;
    let sets = &setup.families[0].edges;
    // Whoever forces a whole set on the opponent forces such a vertex too, and so cannot lose.
    let in_every_set = |v: &Vertex| sets.iter().all(|set| set.binary_search(v).is_ok());
    let decisive =
        setup.start.claimed == 0 && sets.first().is_some_and(|set| set.iter().any(in_every_set));
    let trial = (trial_effort(setup, &symmetries) / 4096).clamp(30_000, 2_000_000_000);
    let effort = if decisive { u64::MAX } else { trial };
    let is_small = trial_effort(setup, &symmetries) <= 100_000;
    let solver = residual::Solver::new(setup, watch)?;
    outcome(setup.convention, |question| {
        if !is_small && !decisive && solver.has_winning_mirror(question.content)? {
            return solver.answer(question.content);
        }
        // A player who wins as Avoider never completes a set, whatever the opponent does.
        let request = Request { avoider: question.content, keep_hits: decisive, effort };
        match zones::solve(setup, request, watch)? {
            Some((winner, nodes)) if winner == question.content || decisive => {
                Ok(Answer { winner, proof: Box::new(|| Ok(Proof::Zones(nodes))) })
            }
            _ if is_small => exact::answer(setup, &symmetries, question, watch),
            _ => solver.answer(question.content),
        }
    })
}
