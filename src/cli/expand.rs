//! `avoidcert expand`: the same statement, with only replay proofs for its games.

use super::options::LimitOptions;
use super::output::{self, OutputFile};
use super::result::Finished;
use super::verdict::Verdict;
use crate::library::Solver;
use crate::play;
use crate::runtime::error::Result;
use crate::runtime::files::check_output;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The certificate, which is verified first
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// Where to write the expanded certificate
    #[arg(short, long, value_name = "CERT")]
    output: PathBuf,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, solver: &Solver, json: bool) -> Result<Verdict> {
    let file = OutputFile::new(&args.output, &[&args.certificate])?;
    let expand = |watch: &_| {
        let certified = solver.open(&args.certificate)?;
        check_output(&args.output, &Vec::from_iter(certified.part_paths()))?;
        play::as_replay(&certified, watch).map_err(|error| error.about(args.certificate.display()))
    };
    let expanded = args.limits.strict(solver).watch().run(expand)?;
    let finished = Finished::save(&expanded, Some(&file));
    if json {
        finished.print_json(serde_json::json!({"proofs": play::summaries(&expanded)}))?;
    } else {
        let (statement, bytes) = (expanded.verified(), expanded.bytes().len());
        output::print_line(format_args!("Verified by replay alone: {statement} ({bytes} bytes)"))?;
    }
    finished.saving.map(|()| Verdict::Verified)
}
