//! `avoidcert regenerate`: rebuilds the catalogue's certificates and their ledger.

use super::Verdict;
use super::options::LimitOptions;
use crate::audit::folder;
use crate::audit::ledger::{self, Ledger, Record};
use crate::catalogue::{self, Entry};
use crate::error::{Error, Result};
use crate::limits::Watch;
use crate::output;
use rayon::prelude::*;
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Same,
    Written,
    Missing,
    Differs,
    /// Not in the catalogue, and so left alone.
    Extra,
}

pub(super) fn run(args: Args, json: bool) -> Result<Verdict> {
    let mut entries: Vec<_> = catalogue::rows().into_iter().flat_map(|row| row.files).collect();
    let word = args.only.as_deref().unwrap_or_default();
    entries.retain(|entry| entry.name.contains(word));
    if entries.is_empty() {
        return Err(Error::Input(format!("no name in the catalogue contains {word:?}")));
    }
    if !args.check {
        std::fs::create_dir_all(&args.dir).map_err(|cause| Error::file(&args.dir, cause))?;
        Ledger::may_replace(&args.dir)?;
    }
    let mut extra = folder::certificate_names(&args.dir)?;
    let keeps_lines = args.only.is_some() && args.dir.join(ledger::FILE_NAME).exists();
    let mut ledger = if keeps_lines { Ledger::read(&args.dir)? } else { Ledger::default() };

    let mut files = Vec::new();
    let results: Vec<_> = entries.par_iter().map(|entry| rebuild(entry, &args)).collect();
    for (Entry { name, .. }, result) in entries.into_iter().zip(results) {
        let (record, status) = result?;
        extra.remove(&name);
        ledger.0.insert(name.clone(), record);
        files.push((name, status));
    }
    // The ledger comes last. A checkout may have changed its line ends.
    let (old, text) = (folder::read(&args.dir.join(ledger::FILE_NAME)), ledger.to_string());
    let same = old.is_ok_and(|old| String::from_utf8_lossy(&old).replace("\r\n", "\n") == text);
    let status = settle(ledger::FILE_NAME, text.as_bytes(), same, &args)?;
    files.push((ledger::FILE_NAME.into(), status));
    let extra = extra.into_iter().filter(|name| name.contains(word));
    files.extend(extra.map(|name| (name, Status::Extra)));
    report(&files, json)?;
    let differs = args.check && files.iter().any(|&(_, status)| status != Status::Same);
    Ok(if differs { Verdict::Failed } else { Verdict::Verified })
}

fn rebuild(entry: &Entry, args: &Args) -> Result<(Record, Status)> {
    let watch = Watch::new(args.limits.limits());
    output::progress(&entry.name);
    let certified = entry.generate(&watch);
    output::progress("");
    let certified = certified.map_err(|error| error.about(&entry.name))?;
    let same = folder::read(&args.dir.join(&entry.name)).is_ok_and(|old| old == certified.bytes());
    Ok((Record::of(&certified), settle(&entry.name, certified.bytes(), same, args)?))
}

fn settle(name: &str, bytes: &[u8], same: bool, args: &Args) -> Result<Status> {
    let path = args.dir.join(name);
    match (same, args.check) {
        (true, _) => Ok(Status::Same),
        (false, true) => Ok(if path.exists() { Status::Differs } else { Status::Missing }),
        (false, false) => output::write_file(&path, bytes).map(|()| Status::Written),
    }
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
            names.iter().try_for_each(|name| output::print_line(format_args!("{name}: {word}")))?;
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
