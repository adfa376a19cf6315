//! `avoidcert ledger`: lists a folder of your own certificates, for `audit --ledger-only`.

use super::Verdict;
use crate::audit::folder;
use crate::audit::ledger::{self, Ledger, Record};
use crate::certified::Certified;
use crate::error::{Error, Result};
use crate::output;
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder whose .cert files are verified and listed in its ledger.txt
    dir: PathBuf,
}

pub(super) fn run(Args { dir }: Args, json: bool) -> Result<Verdict> {
    let names = folder::certificate_names(&dir)?;
    if names.is_empty() {
        return Err(Error::file(&dir, "there is no .cert file to list"));
    }
    Ledger::may_replace(&dir)?;
    let record = |name: String| {
        let path = dir.join(&name);
        let certified = Certified::from_bytes(folder::read(&path)?);
        Ok((name, Record::of(&certified.map_err(|error| error.about(path.display()))?)))
    };
    // Collected in order first, so that the error reported does not depend on the threads.
    let records: Vec<Result<_>> = names.into_par_iter().map(record).collect();
    let ledger = Ledger(records.into_iter().collect::<Result<_>>()?);
    let path = dir.join(ledger::FILE_NAME);
    output::write_file(&path, ledger.to_string().as_bytes())?;
    let (path, count) = (path.display().to_string(), ledger.0.len());
    if json {
        output::print_line(serde_json::json!({ "ledger": path, "certificates": count }))?;
    } else {
        output::print_line(output::plain(&format!("Certificates listed in {path}: {count}")))?;
    }
    Ok(Verdict::Verified)
}
