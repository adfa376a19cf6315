//! `avoidcert export`: a game as a formula for a QBF solver.

use super::Verdict;
use super::input::{Entry, GameInput, check_output};
use crate::certify::Problem;
use crate::encode::{self, Encoding};
use crate::error::{Error, Result};
use crate::{output, winner};
use avoidcert_check::{Claim, Formula, Game, Outcome};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: GameInput,
    /// Whose win makes the formula true; in a draw both formulas are false
    #[arg(long, value_name = "PLAYER", ignore_case = true, default_value = "first")]
    #[arg(value_parser = ["first", "second", "avoider", "enforcer", "staller", "dominator"])]
    winner: String,
    /// Write the formula here [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    match &args.output {
        Some(path) => check_output(path, &args.input.paths())?,
        None if json => return Err(Error::Input("with --json, the formula needs -o".into())),
        None => {}
    }
    let mut entries = args.input.read()?;
    let (comments, formula) = match (entries.len(), entries.next().transpose()?) {
        (1, Some(Entry { problem: Problem::Game(game), .. })) => formula(&game, &args.winner),
        (1, _) => Err(Error::Input("this is a formula already, not a game".into())),
        (count, _) => Err(Error::Input(format!("expected one graph, found {count}"))),
    }
    .map_err(|error| error.about(args.input.origin()))?;
    match &args.output {
        Some(path) => output::write_file(path, format!("{comments}{formula}").as_bytes())?,
        None => output::print(format_args!("{comments}{formula}"))?,
    }
    if json {
        let (variables, clauses) = (formula.prefix.len(), formula.clauses.len());
        output::print_line(json!({"variables": variables, "clauses": clauses}))?;
    }
    Ok(Verdict::Verified)
}

/// The formula, after the comments that say what it means.
fn formula(game: &Game, player: &str) -> Result<(String, Formula)> {
    let claims = [Outcome::First, Outcome::Second].map(|win| Claim::Game(game.clone(), win));
    let names = claims.each_ref().map(winner::winner);
    let seat = |names: [&str; 2]| names.iter().position(|name| name.eq_ignore_ascii_case(player));
    let Some(prover) = seat(names).or(seat(["first", "second"])) else {
        return Err(Error::Input(format!("the players are {}, not {player}", names.join(" and "))));
    };
    let Encoding { formula, moves } = encode::win(game, prover)?;
    let mut comments = format!("c true exactly if {}\n", claims[prover]);
    for (claims, turn) in moves.iter().zip(1..) {
        let (first, last) = (claims[0], claims[claims.len() - 1]);
        comments += &format!("c move {turn} is variables {first} to {last}, in board order\n");
    }
    Ok((comments, formula))
}
