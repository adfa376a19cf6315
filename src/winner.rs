//! The words and figures by which commands report a claim.

use avoidcert_check::{Board, Claim, Outcome, Rules};

/// The winner as one lower-case word, or `draw`.
pub(crate) fn winner(claim: &Claim) -> &'static str {
    let (game, outcome) = match claim {
        Claim::Formula(_, true) => return "satisfier",
        Claim::Formula(_, false) => return "falsifier",
        Claim::Game(_, Outcome::Draw) => return "draw",
        Claim::Game(game, outcome) => (game, *outcome),
    };
    let first_wins = outcome == Outcome::First;
    if game.rules == Rules::AvoiderAvoider {
        return if first_wins { "first" } else { "second" };
    }
    match (&game.board, first_wins == (game.rules == Rules::AvoiderFirst)) {
        (Board::Domination(_), true) => "staller",
        (Board::Domination(_), false) => "dominator",
        (_, true) => "avoider",
        (_, false) => "enforcer",
    }
}

/// How many things the players can claim, or how many variables the formula has.
pub(crate) fn vertices(claim: &Claim) -> usize {
    match claim {
        Claim::Formula(formula, _) => formula.prefix.len(),
        Claim::Game(game, _) => match &game.board {
            Board::Hypergraph(sets) => sets.vertices as usize,
            Board::Domination(graph) | Board::HGame(graph, _) => graph.vertices as usize,
            Board::Ramsey(host, _) => host.edges.len(),
            &Board::Sim(points) => points as usize * points.saturating_sub(1) as usize / 2,
            _ => unreachable!("the checker has no other board"),
        },
    }
}
