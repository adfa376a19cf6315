//! `avoidcert merge`: one summary from the shards of a sweep.

use super::verdict::Verdict;
use super::{output, sweep};
use crate::runtime::error::{Error, Result};
use crate::sweep::{Summary, merge};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files with the output of `sweep --json --shard I/N`, one or more in each; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run(Args { files }: Args, json: bool) -> Result<Verdict> {
    let mut parts = Vec::new();
    for path in &files {
        let summaries = read(path).map_err(|cause| Error::file(path, cause))?;
        // A job that is killed leaves an empty file. Its shard is then reported as missing.
        if summaries.is_empty() {
            output::warn(&format!("warning: {} is empty", path.display()));
        }
        parts.extend(summaries.into_iter().map(|summary| (path.display().to_string(), summary)));
    }
    let whole = merge(parts)?;
    sweep::print(&whole, json)?;
    sweep::verdict(&whole, &output::warn)
}

fn read(path: &Path) -> std::result::Result<Vec<Summary>, String> {
    let input: Box<dyn BufRead> = if path == Path::new("-") {
        Box::new(std::io::stdin().lock())
    } else {
        Box::new(BufReader::new(std::fs::File::open(path).map_err(|cause| cause.to_string())?))
    };
    let summaries = serde_json::Deserializer::from_reader(input).into_iter();
    summaries
        .collect::<serde_json::Result<_>>()
        .map_err(|cause| format!("not the output of `sweep --json`: {cause}"))
}
