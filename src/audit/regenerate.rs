//! Rebuilding the catalogue's certificates and their ledger.

use super::generate::generate;
use super::ledger::{self, Ledger, Record};
use super::{expected, folder};
use crate::papers::catalogue::{self, Entry, Row};
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{create_folder, with_lock, write_file};
use crate::runtime::limits::{Limits, Watch};
use crate::runtime::text::Sink;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Same,
    Written,
    Missing,
    Differs,
    /// In the folder or its ledger but not in the catalogue, and so left alone.
    Extra,
}

pub(crate) struct Regeneration<'a> {
    pub dir: &'a Path,
    /// Write nothing, and only compare.
    pub check: bool,
    /// Take only the files whose names contain this word, and keep the ledger's other lines.
    pub only: Option<&'a str>,
    /// For each certificate.
    pub limits: Limits,
    pub progress: Sink,
}

impl Regeneration<'_> {
    /// What became of each file, the ledger included.
    pub fn run(&self) -> Result<Vec<(String, Status)>> {
        let word = self.only.unwrap_or_default();
        if entries(catalogue::rows(), word).is_empty() {
            return Err(Error::input(format!("no name in the catalogue contains {word:?}")));
        }
        if !self.check {
            create_folder(self.dir)?;
            Ledger::may_replace(self.dir)?;
        }
        let mut extra = folder::certificate_names(self.dir)?;
        let kept = self.starting_ledger()?;
        extra.extend(kept.records.into_keys());
        let rows =
            if self.check { expected::rows(kept.version, &extra) } else { catalogue::rows() };
        let entries = entries(rows, word);

        let results: Vec<_> = entries.par_iter().map(|entry| self.rebuild(entry)).collect();
        let (mut files, mut built) = (Vec::new(), Vec::new());
        for (Entry { name, .. }, result) in entries.into_iter().zip(results) {
            let (certified, status) = result?;
            extra.remove(&name);
            files.push((name.clone(), status));
            built.push((name, certified));
        }
        let status = match self.check {
            true => self.settle_ledger(&built)?,
            // Another run may have added lines since this one began.
            false => with_lock(self.dir, || self.settle_ledger(&built))?,
        };
        files.push((ledger::FILE_NAME.into(), status));
        let extra = extra.into_iter().filter(|name| name.contains(word));
        files.extend(extra.map(|name| (name, Status::Extra)));
        Ok(files)
    }

    /// The lines to keep, and the version to write or to compare with.
    fn starting_ledger(&self) -> Result<Ledger> {
        let size = self.dir.join(ledger::FILE_NAME).metadata().map_or(0, |found| found.len());
        if size == 0 {
            return Ok(Ledger::default());
        }
        if self.only.is_some() {
            return Ledger::read(self.dir);
        }
        let papers: BTreeSet<_> =
            entries(catalogue::rows(), "").into_iter().map(|entry| entry.name).collect();
        let mut ledger = match Ledger::read(self.dir) {
            Ok(ledger) => ledger,
            Err(_) if self.check || folder::certificate_names(self.dir)?.is_subset(&papers) => {
                Ledger::default()
            }
            // It may hold the only record of the user's own certificates.
            Err(damage) => return Err(damage),
        };
        ledger.records.retain(|name, _| !papers.contains(name));
        // A kept line has no more than its version asks for.
        if !self.check && ledger.records.is_empty() {
            ledger.version = ledger::Version::default();
        }
        Ok(ledger)
    }

    fn rebuild(&self, entry: &Entry) -> Result<(Certified, Status)> {
        (self.progress)(&entry.name);
        let certified = Watch::new(self.limits).run(|watch| generate(entry, watch));
        (self.progress)("");
        let certified = certified.map_err(|error| error.about(&entry.name))?;
        let old = folder::read(&self.dir.join(&entry.name));
        let same = old.is_ok_and(|old| old == certified.bytes());
        let status = self.settle(&entry.name, certified.bytes(), same)?;
        Ok((certified, status))
    }

    fn settle_ledger(&self, built: &[(String, Certified)]) -> Result<Status> {
        let mut ledger = self.starting_ledger()?;
        for (name, certified) in built {
            ledger.records.insert(name.clone(), Record::of(certified, ledger.version));
        }
        let same = ledger.is_written_in(self.dir);
        self.settle(ledger::FILE_NAME, ledger.to_string().as_bytes(), same)
    }

    fn settle(&self, name: &str, bytes: &[u8], same: bool) -> Result<Status> {
        let path = self.dir.join(name);
        match (same, self.check) {
            (true, _) => Ok(Status::Same),
            (false, true) => Ok(if path.exists() { Status::Differs } else { Status::Missing }),
            (false, false) => write_file(&path, bytes).map(|()| Status::Written),
        }
    }
}

fn entries(rows: Vec<Row>, word: &str) -> Vec<Entry> {
    rows.into_iter().flat_map(|row| row.files).filter(|entry| entry.name.contains(word)).collect()
}
