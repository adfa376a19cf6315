//! `avoidcert work`: solves a shard of a folder's jobs.

use super::options::{abrupt, bytes, seconds};
use super::output;
use super::result::add_statement;
use super::verdict::Verdict;
use crate::parts::{self, Fate, Folder};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::limits::Limits;
use crate::runtime::shard::Shard;
use serde_json::json;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder that `split` made
    dir: PathBuf,
    /// Take every Nth job, from number I on; I may count from 0 or from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", hide_default_value = true)]
    shard: Shard,
    /// A job that is not solved in this many seconds is too hard, and `join` splits it
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    timeout: Duration,
    /// So is one that takes more memory, such as 500M or 8G [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
    /// How many of the shard's jobs an earlier process has seen to
    #[arg(long, hide = true, default_value = "0", require_equals = true)]
    skip: u64,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let limits = Limits { timeout: Some(args.timeout), memory: args.memory };
    let folder = Folder::open(&args.dir)?;
    let mut next = Some(args.skip);
    while let Some(skip) = next {
        let mut counts = Counts::default();
        let report = |file: &str, fate| counts.report(file, fate, json);
        next = parts::work(&folder, args.shard, skip, limits, abrupt(), output::warn, report)?;
        let Counts { attempted, done_already, needless } = counts;
        output::warn(&format!(
            "shard {}: {attempted} attempted, {done_already} done already, {needless} no longer needed{}",
            args.shard,
            if next.is_some() { "; going on with its memory cleared" } else { "" }
        ));
        if let Some(skip) = next {
            start_afresh(skip);
        }
    }
    Ok(Verdict::Verified)
}

/// Replaces this process by a new one with the same number. Where that fails, the old one must do.
#[cfg(unix)]
fn start_afresh(skip: u64) {
    use std::os::unix::process::CommandExt;
    let Ok(program) = std::env::current_exe() else { return };
    let is_kept = |word: &std::ffi::OsString| !word.as_encoded_bytes().starts_with(b"--skip=");
    let mut arguments: Vec<_> = std::env::args_os().skip(1).filter(is_kept).collect();
    let end_of_options = arguments.iter().position(|word| word == "--").unwrap_or(arguments.len());
    arguments.insert(end_of_options, format!("--skip={skip}").into());
    let _ = std::process::Command::new(program).args(arguments).exec();
}

#[cfg(not(unix))]
fn start_afresh(_: u64) {}

#[derive(Default)]
struct Counts {
    attempted: usize,
    done_already: usize,
    needless: usize,
}

impl Counts {
    /// Prints a line for a job that was attempted.
    fn report(&mut self, file: &str, fate: Fate, json: bool) -> Result<()> {
        match fate {
            Fate::DoneAlready => self.done_already += 1,
            Fate::Needless => self.needless += 1,
            Fate::Attempted { seconds, result } => {
                self.attempted += 1;
                output::print_line(line(file, seconds, result.as_deref(), json))?;
            }
        }
        Ok(())
    }
}

fn line(
    file: &str,
    seconds: f64,
    result: std::result::Result<&Certified, &String>,
    json: bool,
) -> String {
    let mut object = json!({"part": file, "solved": result.is_ok(), "seconds": seconds});
    let words = match result {
        Ok(part) => {
            add_statement(&mut object, part);
            format!("{} ({seconds:.2} s, {} bytes)", part.verified(), part.bytes().len())
        }
        Err(limit) => {
            object["limit"] = json!(limit);
            format!("too hard: {limit}")
        }
    };
    if json { object.to_string() } else { format!("{file}: {words}") }
}
