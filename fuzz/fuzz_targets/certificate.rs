//! Any bytes: no crash, one encoding, and no false statement where brute force can tell.

#![no_main]

#[path = "../../checker/tests/checker/judge.rs"]
mod judge;
#[path = "../../tests/reference/mod.rs"]
mod reference;

use avoidcert_check::{Board, Certificate, Claim, Construction, Meter, Statement, verify};
use reference::encoding::Encoding;

/// These take seconds to reach a limit, which would starve the fuzzer. `.ci/limits` covers them.
fn is_slow(statement: &Statement) -> bool {
    let slow_board = |board: &Board| match board {
        Board::HGame(host, _) | Board::Ramsey(host, _) => (15..=65_536).contains(&host.vertices),
        Board::Sim(points) => (15..=362).contains(points),
        Board::Hypergraph(sets) => (300..=65_536).contains(&sets.vertices),
        _ => false,
    };
    let slow = |claim: &Claim| matches!(claim, Claim::Game(game, _) if slow_board(&game.board));
    match statement {
        Statement::Reduction(source, construction @ Construction::HGame(..)) => construction
            .apply(source, &Meter::default())
            .is_ok_and(|(target, _)| slow_board(&target.board)),
        Statement::Single(claim) | Statement::Reduction(claim, _) => slow(claim),
        Statement::Pair([source, target]) => slow(source) || slow(target),
        Statement::Dominance(game, ..) => slow_board(&game.board),
        Statement::Unbeaten(game, _) => slow_board(&game.board),
        _ => false,
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let certificate = Certificate::from_bytes(bytes);
    if certificate.as_ref().is_some_and(|certificate| is_slow(&certificate.statement)) {
        return;
    }
    judge::assert_decodes_as_the_reference_does(bytes);
    if let Ok(verified) = verify(bytes) {
        assert!(!verified.to_string().contains('\n'));
        judge::assert_true(&verified);
    }
});
