//! Solves games through the library, checks a certificate as a stranger would, and plays against it.

use avoidcert::check::{self, Board, Claim, Game, Graph, Outcome, Rules};
use avoidcert::{Input, Limits, Options, RulesName, Solver, solve};
use std::time::Duration;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The players claim edges of K6, and whoever completes a triangle loses: Sim.
    let board = Board::Ramsey(Graph::complete(6), Graph::complete(3));
    let mut limits = Limits::default();
    limits.timeout = Some(Duration::from_secs(60));
    let solution = solve(Game { board, rules: Rules::AvoiderAvoider }, limits)?;

    // The bytes are all that anyone else needs.
    let verified = check::verify(solution.bytes())?;
    assert!(matches!(verified.claims(), [Claim::Game(_, Outcome::Second)]));
    println!("{verified} ({} bytes)", solution.bytes().len());

    // A solver takes the command line's options: Maker builds a triangle on K5 in four turns.
    let solver = Solver::default().with_limits(limits);
    let mut options = Options::default();
    options.rules = Some(RulesName::MakerBreaker);
    options.patterns = vec![Input::name("K3")];
    options.within = Some(4);
    let solution = solver.solve(solver.read(Input::name("K5"), &options)?)?;
    println!("{}", solution.statement());

    // Breaker always takes the first free edge, and the certificate answers.
    let mut play = solver.play(&solution)?;
    while let Some(edge) = play.legal_moves().first().map(ToString::to_string) {
        play.play(&edge)?;
    }
    play.moves().iter().for_each(|turn| println!("{turn}"));
    assert_eq!(play.winner(), Some(solution.winner()));
    Ok(())
}
