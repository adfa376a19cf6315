//! Brute force on what the checker has accepted. The fuzzer uses this too.

use crate::reference::statements::{claim_holds, holds};
use avoidcert_check::{Board, Claim, Statement, Verified};

fn is_small(claim: &Claim) -> bool {
    match claim {
        Claim::Formula(formula, _) => formula.prefix.len() <= 12,
        Claim::Game(game, _) => match &game.board {
            Board::Hypergraph(sets) => sets.vertices <= 10,
            Board::Domination(graph) => graph.vertices <= 10,
            Board::HGame(host, pattern) => host.vertices <= 10 && pattern.vertices <= 8,
            Board::Ramsey(host, _) => host.vertices <= 7 && host.edges.len() <= 10,
            Board::Sim(points) => *points <= 5,
            other => unimplemented!("{other:?}"),
        },
    }
}

/// Where one claim of a statement is too large for brute force, only the other is judged.
pub fn assert_true(verified: &Verified) {
    let true_so_far = match &verified.certificate().statement {
        statement @ Statement::SimPolicy(points, ..) => *points > 5 || holds(statement),
        statement if verified.claims().iter().all(is_small) => holds(statement),
        _ => verified.claims().iter().filter(|claim| is_small(claim)).all(claim_holds),
    };
    assert!(true_so_far, "a false statement was accepted: {:?}", verified.certificate());
}
