//! `avoidcert regenerate`: rebuilds the catalogue's certificates and their ledger.

use super::options::LimitOptions;
use super::output;
use super::verdict::Verdict;
use crate::audit::regenerate::{Regeneration, Status};
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder for the certificates and their ledger.txt
    #[arg(default_value = "certificates")]
    dir: PathBuf,
    /// Write nothing: compare with the folder, and exit 1 if it differs
    #[arg(long)]
    check: bool,
    /// Rebuild only the files whose names contain this word, and keep the ledger's other lines
    #[arg(long, value_name = "WORD")]
    only: Option<String>,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let regeneration = Regeneration {
        dir: &args.dir,
        check: args.check,
        only: args.only.as_deref(),
        limits: args.limits.limits(),
        progress: output::progress,
    };
    let files = regeneration.run()?;
    report(&files, json)?;
    let differs = args.check && files.iter().any(|&(_, status)| status != Status::Same);
    Ok(if differs { Verdict::Failed } else { Verdict::Verified })
}

fn report(files: &[(String, Status)], json: bool) -> Result<()> {
    let mut object = serde_json::Map::new();
    let mut counts = Vec::new();
    for (status, word) in [
        (Status::Same, "same"),
        (Status::Written, "written"),
        (Status::Missing, "missing"),
        (Status::Differs, "different"),
        (Status::Extra, "extra"),
    ] {
        let names: Vec<_> =
            files.iter().filter(|file| file.1 == status).map(|file| &*file.0).collect();
        if !json && !matches!(status, Status::Same | Status::Written) {
            names
                .iter()
                .try_for_each(|name| output::print_line(one_line(format!("{name}: {word}"))))?;
        }
        counts.extend((!names.is_empty()).then(|| format!("{} {word}", names.len())));
        object.insert(word.into(), names.into());
    }
    if json {
        output::print_line(serde_json::Value::Object(object))
    } else {
        output::print_line(format_args!("Files, the ledger included: {}", counts.join(", ")))
    }
}
