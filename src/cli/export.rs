//! `avoidcert export`: a game as a formula for a QBF solver.

use super::game_options::InputArgs;
use super::output;
use super::verdict::Verdict;
use crate::formats::export::{self, Encoding};
use crate::formats::input::Entry;
use crate::game::Problem;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{check_output, write_file};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Whose win makes the formula true; in a draw both formulas are false
    #[arg(long, value_name = "PLAYER", ignore_case = true, default_value = "first")]
    #[arg(value_parser = ["first", "second", "avoider", "enforcer", "staller", "dominator"])]
    winner: String,
    /// Write the formula here [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    match &args.output {
        Some(path) => check_output(path, &input.paths())?,
        None if json => return Err(Error::Input("with --json, the formula needs -o".into())),
        None => {}
    }
    let mut entries = input.read(output::warn)?;
    let Encoding { comments, formula } = match (entries.len(), entries.next().transpose()?) {
        (1, Some(Entry { problem: Problem::Game(game), .. })) => export::win(&game, &args.winner),
        (1, _) => Err(Error::Input("this is a formula already, not a game".into())),
        (count, _) => Err(Error::Input(format!("expected one graph, found {count}"))),
    }
    .map_err(|error| error.about(input.origin()))?;
    match &args.output {
        Some(path) => write_file(path, format!("{comments}{formula}").as_bytes())?,
        None => output::print(format_args!("{comments}{formula}"))?,
    }
    if json {
        let (variables, clauses) = (formula.prefix.len(), formula.clauses.len());
        output::print_line(json!({"variables": variables, "clauses": clauses}))?;
    }
    Ok(Verdict::Verified)
}
