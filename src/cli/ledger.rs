//! `avoidcert ledger`: lists a folder of your own certificates, for `audit --ledger-only`.

use super::output;
use super::verdict::Verdict;
use crate::audit;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder whose .cert files are verified and listed in its ledger.txt
    dir: PathBuf,
}

pub(super) fn run(Args { dir }: Args, json: bool) -> Result<Verdict> {
    let (path, count) = audit::write_ledger(&dir)?;
    let path = path.display().to_string();
    if json {
        output::print_line(serde_json::json!({ "ledger": path, "certificates": count }))?;
    } else {
        output::print_line(one_line(format!("Certificates listed in {path}: {count}")))?;
    }
    Ok(Verdict::Verified)
}
