//! The words and figures by which commands report a claim.

use super::convention::{Convention, Goal};
use super::deadline::Deadline;
use super::player::Player;
use super::role::Role;
use avoidcert_check::{Board, Claim, Convention as Stated, Game, Outcome};

/// The players' names in a sentence.
pub(crate) fn players(claim: &Claim) -> [&'static str; 2] {
    Role::in_claim(claim).map(Role::name)
}

/// The JSON field `first`.
pub(crate) fn starter(game: &Game) -> String {
    Role::in_game(game)[Player::First].word()
}

pub(crate) fn outcome(claim: &Claim) -> Outcome {
    match claim {
        Claim::Formula(_, false) => Outcome::First,
        Claim::Formula(_, true) => Outcome::Second,
        Claim::Game(_, outcome) => *outcome,
    }
}

/// Whether Black wins, if that is what the game asks.
pub(crate) fn black_wins(claim: &Claim) -> Option<bool> {
    let Claim::Game(game, outcome) = claim else { return None };
    (game.rules.convention == Stated::Race).then_some(*outcome == Outcome::First)
}

/// The result as one lower-case word: the winner or `draw`; or, for a player who may only have held
/// out, `not-` and the opponent. The two words of a race or a timed domination game are the same
/// on every board, so that a sweep can match them.
pub(crate) fn winner(claim: &Claim) -> String {
    match Player::winner(outcome(claim)) {
        Some(player) if may_only_hold_out(claim) => {
            format!("not-{}", Role::in_claim(claim)[player.other()].word())
        }
        _ => winner_by_the_rules(claim),
    }
}

fn may_only_hold_out(claim: &Claim) -> bool {
    let Claim::Game(game @ Game { rules, .. }, outcome) = claim else { return false };
    let is_timed_domination = Role::has_dominator(game) && rules.turns.limit.is_some();
    let runs_out = Convention::of(rules).if_run_out() == *outcome;
    runs_out && (is_timed_domination || rules.convention == Stated::Race)
}

fn winner_by_the_rules(claim: &Claim) -> String {
    let winner = Player::winner(outcome(claim));
    winner.map_or("draw".into(), |winner| Role::in_claim(claim)[winner].word())
}

/// What a proof with this goal would show.
pub(crate) fn goal(game: &Game, convention: Convention, goal: Goal) -> String {
    let [prover, opponent] = [goal.prover, goal.prover.other()].map(|it| Role::in_game(game)[it]);
    match Deadline::outlasted_by(game, goal.prover) {
        _ if goal.forces => format!("{prover} wins"),
        Some(deadline) => deadline.value_in_words(),
        None if convention.has_draws() => format!("{prover} cannot lose"),
        None if convention == Convention::Race => format!("{opponent} cannot force a win"),
        None => format!("{prover} wins"),
    }
}

/// How many things the players can claim, or how many variables the formula has.
pub(crate) fn vertices(claim: &Claim) -> usize {
    match claim {
        Claim::Formula(formula, _) => formula.prefix.len(),
        Claim::Game(game, _) => claimable(&game.board),
    }
}

pub(crate) fn claimable(board: &Board) -> usize {
    match board {
        Board::Hypergraph(sets) => sets.vertices as usize,
        Board::Domination(graph) | Board::TotalDomination(graph) | Board::HGame(graph, _) => {
            graph.vertices as usize
        }
        Board::Ramsey(host, _) => host.edges.len(),
        &Board::Sim(points) => points as usize * points.saturating_sub(1) as usize / 2,
    }
}
