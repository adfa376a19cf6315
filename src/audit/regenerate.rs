//! Rebuilding the catalogue's certificates and their ledger.

use super::generate::generate;
use super::ledger::{self, Ledger, Record};
use super::{expected, folder};
use crate::papers::catalogue::{self, Entry, Row};
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::files::{with_lock, write_file};
use crate::runtime::limits::{Limits, Watch};
use crate::runtime::text::Sink;
use rayon::prelude::*;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Same,
    Written,
    Missing,
    Differs,
    /// Not in the catalogue, and so left alone.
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
            return Err(Error::Input(format!("no name in the catalogue contains {word:?}")));
        }
        if !self.check {
            std::fs::create_dir_all(self.dir).map_err(|cause| Error::file(self.dir, cause))?;
            Ledger::may_replace(self.dir)?;
        }
        let mut extra = folder::certificate_names(self.dir)?;
        let version = self.starting_ledger()?.version;
        let rows = if self.check { expected::rows(version, &extra) } else { catalogue::rows() };
        let entries = entries(rows, word);

        let results: Vec<_> = entries.par_iter().map(|entry| self.rebuild(entry)).collect();
        let (mut files, mut built) = (Vec::new(), Vec::new());
        for (Entry { name, .. }, result) in entries.into_iter().zip(results) {
            let (certified, status) = result?;
            extra.remove(&name);
            files.push((name.clone(), status));
            built.push((name, certified));
        }
        // Another run may have added lines since this one began.
        let status = with_lock(self.dir, || self.settle_ledger(&built))?;
        files.push((ledger::FILE_NAME.into(), status));
        let extra = extra.into_iter().filter(|name| name.contains(word));
        files.extend(extra.map(|name| (name, Status::Extra)));
        Ok(files)
    }

    /// The lines to keep, and the version to write or to compare with.
    fn starting_ledger(&self) -> Result<Ledger> {
        if self.only.is_some() && self.dir.join(ledger::FILE_NAME).exists() {
            return Ledger::read(self.dir);
        }
        let old = Ledger::read(self.dir).ok().filter(|_| self.check);
        Ok(Ledger { version: old.map(|old| old.version).unwrap_or_default(), ..Ledger::default() })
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
