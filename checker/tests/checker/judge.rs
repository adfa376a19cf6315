//! Brute force on what the checker has accepted. The fuzzer uses this too.

use crate::reference::encoding::{Encoding, Written};
use crate::reference::statements::{claim_holds, holds};
use avoidcert_check::decode;
use avoidcert_check::{Board, Certificate, Claim, Game, Meter, SecondSets, Statement, Verified};

fn is_small_board(board: &Board) -> bool {
    match board {
        Board::Hypergraph(sets) => sets.vertices <= 10,
        Board::Domination(graph) | Board::TotalDomination(graph) => graph.vertices <= 10,
        Board::HGame(host, pattern) => host.vertices <= 10 && pattern.vertices <= 8,
        Board::Ramsey(host, _) => host.vertices <= 7 && host.edges.len() <= 10,
        Board::Sim(points) => *points <= 5,
    }
}

fn is_small(claim: &Claim) -> bool {
    match claim {
        Claim::Formula(formula, _) => formula.prefix.len() <= 12,
        Claim::Game(game, _) => is_small_game(game),
    }
}

fn is_small_game(game: &Game) -> bool {
    is_small_board(&game.board)
        && !matches!(&game.rules.second_sets, Some(SecondSets::Pattern(h)) if h.vertices > 8)
}

/// Where one claim of a statement is too large for brute force, only the other is judged.
pub fn assert_true(verified: &Verified) {
    let true_so_far = match verified.statement() {
        statement @ Statement::SimPolicy(points, ..) => *points > 5 || holds(statement),
        statement @ Statement::Unbeaten(game, _) => !is_small_game(game) || holds(statement),
        statement if verified.claims().iter().all(is_small) => holds(statement),
        _ => verified.claims().iter().filter(|claim| is_small(claim)).all(claim_holds),
    };
    assert!(true_so_far, "a false statement was accepted: {:?}", verified.certificate());
}

/// Exactly those bytes decode that the reference would write itself, and to the same certificate.
pub fn assert_decodes_as_the_reference_does(bytes: &[u8]) {
    let is_exact = Written::from_bytes(bytes).is_some_and(|written| written.to_bytes() == bytes);
    let expected = Certificate::from_bytes(bytes).filter(|_| is_exact);
    assert_eq!(decode(bytes, &Meter::default()).ok(), expected, "{bytes:?}");
}
