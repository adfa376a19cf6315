//! `avoidcert split`: opens the top of a game into a folder of jobs.

use super::game_options::InputArgs;
use super::options::LimitOptions;
use super::verdict::Verdict;
use super::{output, tally};
use crate::parts;
use crate::runtime::error::Result;
use std::path::PathBuf;

const MOST_JOBS: i64 = 100_000;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Make at least this many jobs, if the game has so many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_JOBS))]
    jobs: u32,
    /// The folder for the jobs and their results; one that holds this game already is taken up again
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let input = args.input.input();
    let made = args.limits.enforce("reading the game", |watch| {
        let named = input.read_one(&output::warn)?;
        named.asked.require_one_game("`split`")?;
        let (problem, notes) = named.into_noted();
        parts::split(problem, notes, args.jobs as usize, &args.output, output::warn, watch)
    })?;
    if json {
        output::print_line(tally::to_json(&made, false))?;
    } else {
        output::print(tally::in_words(&made))?;
        output::print_line(match made.jobs {
            0 => "No job is needed. Run `avoidcert join` on the folder.",
            _ => tally::WHAT_NEXT,
        })?;
    }
    Ok(Verdict::Verified)
}
