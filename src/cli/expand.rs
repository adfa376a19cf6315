//! `avoidcert expand`: the same statement with replay proofs in place of zone proofs.

use super::options::LimitOptions;
use super::output;
use super::verdict::Verdict;
use crate::play;
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::files::{check_output, write_file};
use crate::runtime::limits::Watch;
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

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    check_output(&args.output, &[&args.certificate])?;
    let watch = Watch::new(args.limits.limits()).with_progress(output::progress);
    let expanded = play::as_replay(&Certified::open(&args.certificate)?, &watch)
        .map_err(|error| error.about(args.certificate.display()))?;
    drop(watch);
    write_file(&args.output, expanded.bytes())?;
    let (statement, bytes) = (expanded.verified().to_string(), expanded.bytes().len());
    if json {
        let proofs = play::summaries(&expanded);
        let object = serde_json::json!({"statement": statement, "bytes": bytes, "proofs": proofs});
        output::print_line(object)?;
    } else {
        output::print_line(format_args!(
            "Verified without zone proofs: {statement} ({bytes} bytes)"
        ))?;
    }
    Ok(Verdict::Verified)
}
