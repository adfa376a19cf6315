//! The words and figures by which commands report a claim.

use super::player::Player;
use avoidcert_check::{Board, Claim, Outcome};

/// The players' names in a sentence. Those of a game come from the checker.
pub(crate) fn players(claim: &Claim) -> [&'static str; 2] {
    match claim {
        Claim::Game(game, _) => game.players(),
        Claim::Formula(..) => ["Falsifier", "Satisfier"],
    }
}

/// One of those names as a lower-case word, as options and JSON have it.
pub(crate) fn player_word(player: &str) -> String {
    player.trim_start_matches("the ").trim_end_matches(" player").to_lowercase()
}

pub(crate) fn outcome(claim: &Claim) -> Outcome {
    match claim {
        Claim::Formula(_, false) => Outcome::First,
        Claim::Formula(_, true) => Outcome::Second,
        Claim::Game(_, outcome) => *outcome,
    }
}

/// The winner as one lower-case word, or `draw`.
pub(crate) fn winner(claim: &Claim) -> String {
    match Player::winner(outcome(claim)) {
        Some(winner) => player_word(players(claim)[winner]),
        None => "draw".into(),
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
        Board::Domination(graph) | Board::HGame(graph, _) => graph.vertices as usize,
        Board::Ramsey(host, _) => host.edges.len(),
        &Board::Sim(points) => points as usize * points.saturating_sub(1) as usize / 2,
        _ => unreachable!("the checker has no other board"),
    }
}
