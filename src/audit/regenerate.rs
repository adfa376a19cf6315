//! Rebuilding the catalogue's certificates and their ledger.

use super::folder;
use super::generate::generate;
use super::ledger::{self, Ledger, Record};
use crate::papers::catalogue::{self, Entry};
use crate::runtime::error::{Error, Result};
use crate::runtime::files::write_file;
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
        let mut entries: Vec<_> = catalogue::rows().into_iter().flat_map(|row| row.files).collect();
        let word = self.only.unwrap_or_default();
        entries.retain(|entry| entry.name.contains(word));
        if entries.is_empty() {
            return Err(Error::Input(format!("no name in the catalogue contains {word:?}")));
        }
        if !self.check {
            std::fs::create_dir_all(self.dir).map_err(|cause| Error::file(self.dir, cause))?;
            Ledger::may_replace(self.dir)?;
        }
        let mut extra = folder::certificate_names(self.dir)?;
        let keeps_lines = self.only.is_some() && self.dir.join(ledger::FILE_NAME).exists();
        let mut ledger = if keeps_lines { Ledger::read(self.dir)? } else { Ledger::default() };

        let mut files = Vec::new();
        let results: Vec<_> = entries.par_iter().map(|entry| self.rebuild(entry)).collect();
        for (Entry { name, .. }, result) in entries.into_iter().zip(results) {
            let (record, status) = result?;
            extra.remove(&name);
            ledger.0.insert(name.clone(), record);
            files.push((name, status));
        }
        files.push((ledger::FILE_NAME.into(), self.settle_ledger(&ledger)?));
        let extra = extra.into_iter().filter(|name| name.contains(word));
        files.extend(extra.map(|name| (name, Status::Extra)));
        Ok(files)
    }

    fn rebuild(&self, entry: &Entry) -> Result<(Record, Status)> {
        (self.progress)(&entry.name);
        let certified = generate(entry, &Watch::new(self.limits));
        (self.progress)("");
        let certified = certified.map_err(|error| error.about(&entry.name))?;
        let old = folder::read(&self.dir.join(&entry.name));
        let same = old.is_ok_and(|old| old == certified.bytes());
        Ok((Record::of(&certified), self.settle(&entry.name, certified.bytes(), same)?))
    }

    fn settle_ledger(&self, ledger: &Ledger) -> Result<Status> {
        let text = ledger.to_string();
        let old = folder::read(&self.dir.join(ledger::FILE_NAME));
        // A checkout may have changed its line ends.
        let same = old.is_ok_and(|old| String::from_utf8_lossy(&old).replace("\r\n", "\n") == text);
        self.settle(ledger::FILE_NAME, text.as_bytes(), same)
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
