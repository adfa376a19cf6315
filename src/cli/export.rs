//! `avoidcert export`: a game as a formula for a QBF solver.

use super::game_options::InputArgs;
use super::output::{self, OutputFile};
use super::verdict::Verdict;
use crate::export::{self, Encoding};
use crate::game::Problem;
use crate::runtime::error::{Error, Result};
use avoidcert_check::formula_file;
use serde_json::json;
use std::path::PathBuf;

const PLAYERS: [&str; 10] = [
    "first",
    "second",
    "avoider",
    "enforcer",
    "maker",
    "breaker",
    "staller",
    "dominator",
    "black",
    "white",
];

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Whose win makes the formula true; in a draw both formulas are false
    #[arg(long, value_name = "PLAYER", ignore_case = true, default_value = "first")]
    #[arg(value_parser = PLAYERS)]
    winner: String,
    /// Write the formula here [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    let file = OutputFile::optional(args.output.as_deref(), &input.paths())?;
    if json && file.is_none() {
        return Err(Error::input("with --json, the formula needs -o"));
    }
    let Encoding { comments, formula } = match input.read_one(&output::warn)?.problem {
        Problem::Game(game) => export::win(&game, &args.winner),
        Problem::Formula(_) => Err(Error::input("this is a formula already, not a game")),
    }
    .map_err(|error| error.about(input.origin()))?;
    let text = comments + &formula_file(&formula);
    match &file {
        Some(file) => file.write(text.as_bytes())?,
        None => output::print(text)?,
    }
    if json {
        let (variables, clauses) = (formula.prefix.len(), formula.clauses.len());
        output::print_line(json!({"variables": variables, "clauses": clauses}))?;
    }
    Ok(Verdict::Verified)
}
