//! `examples/library.rs` as release 0.1 had it, after the upgrade steps of the changelog. Change nothing else.

use avoidcert::check::{self, Board, Claim, Convention, Game, Graph, Outcome, Rules};
use avoidcert::{Limits, solve};
use std::time::Duration;

#[test]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The players claim edges of K6, and whoever completes a triangle loses: Sim.
    let board = Board::Ramsey(Graph::complete(6), Graph::complete(3));
    let mut limits = Limits::default();
    limits.timeout = Some(Duration::from_secs(60));
    let certified = solve(Game { board, rules: Rules::AvoiderAvoider }, limits)?;

    // The bytes are all that anyone else needs.
    let verified = check::verify(certified.bytes())?;
    assert!(matches!(verified.claims(), [Claim::Game(_, Outcome::Second)]));
    println!("{verified} ({} bytes)", certified.bytes().len());

    // Any other convention, position or turns: Maker builds a triangle on K5 in four turns.
    let mut rules = Rules::from(Convention::MakerFirst);
    rules.turns.limit = Some(7);
    let certified = solve(Game { board: Board::Sim(5), rules }, Limits::default())?;
    assert!(matches!(certified.claims()[..], [Claim::Game(_, Outcome::First)]));
    println!("{}", certified.verified());
    Ok(())
}
