//! `avoidcert export`: a game as a formula for a QBF solver, or a certificate as a Lean theorem.

use super::game_options::InputArgs;
use super::output::{self, OutputFile};
use super::verdict::Verdict;
use crate::export::lean::{self, Namespace};
use crate::export::qdimacs::{self, Encoding};
use crate::game::Problem;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{Destination, check_output};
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
    /// Take a certificate for GAME, verify it, and write its statement as a Lean theorem with a proof
    #[arg(long, conflicts_with_all = ["winner", "ReadArgs", "RulesArgs"])]
    lean: bool,
    /// Write the formula or the Lean file here [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    if args.lean { theorem(args, json) } else { formula(args, json) }
}

fn formula(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    let file = OutputFile::optional(args.output.as_deref(), &input.paths())?;
    if json && file.is_none() {
        return Err(Error::input("with --json, the formula needs -o"));
    }
    input.options.asked().require_one_game("`export`")?;
    let hint = |error: Error| match args.input.game.extension() == Some("cert".as_ref()) {
        true => error.about("a certificate needs --lean"),
        false => error,
    };
    let encoding = match input.read_one(&output::warn).map_err(hint)?.problem {
        Problem::Game(game) => qdimacs::win(&game, &args.winner),
        Problem::Formula(_) => Err(Error::input("this is a formula already, not a game")),
    };
    let Encoding { comments, formula } = encoding.map_err(|error| error.about(input.origin()))?;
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

fn theorem(args: Args, json: bool) -> Result<Verdict> {
    let path = &args.input.game;
    let file = OutputFile::optional(args.output.as_deref(), &[path])?;
    if json && file.is_none() {
        return Err(Error::input("with --json, the Lean file needs -o"));
    }
    let named = match file.as_ref().map(|file| &file.destination) {
        Some(Destination::File(place)) => Some(Namespace::of_file(place)?),
        _ => None,
    };
    let certified = lean::open(path)?;
    let namespace = named.unwrap_or_else(|| Namespace::of_certificate(certified.bytes()));
    let text = lean::file(&certified, &namespace)?;
    let Some(file) = file else {
        return output::print(text).map(|()| Verdict::Verified);
    };
    check_output(&file.path, &Vec::from_iter(certified.part_paths()))?;
    file.write(text.as_bytes())?;
    let (theorem, statement) = (format!("{namespace}.{}", lean::THEOREM), certified.statement());
    if json {
        let digest = certified.digest();
        output::print_line(json!({"theorem": theorem, "statement": statement, "digest": digest}))?;
    } else {
        output::print_line(format_args!("{theorem}: {statement}"))?;
    }
    Ok(Verdict::Verified)
}
