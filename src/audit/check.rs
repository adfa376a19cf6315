//! Checks a folder of certificates against its ledger, and against the catalogue.
//!
//! Nothing here searches: every statement comes from the checker's `verify`.

use super::ledger::{self, Ledger};
use super::{expected, folder};
use crate::papers::catalogue::{self, Entry, Method};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::without_error_number;
use avoidcert_check::Layer;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) type Row = catalogue::Row<File>;
/// The error is the reason why a file fails.
type Checked<T> = std::result::Result<T, String>;

pub(crate) struct Audit {
    pub rows: Vec<Row>,
    /// What is wrong outside the rows: extra files, and faults of the ledger.
    pub problems: Vec<String>,
}

/// One certificate. `T` is what is kept of it if it passes.
pub(crate) struct File<T = Certified> {
    pub name: String,
    /// In bytes; 0 if it could not be read.
    pub size: usize,
    pub blake3: Option<String>,
    pub result: Checked<T>,
    /// Whether it passes, though the ledger has other words for it than the checker's.
    pub is_worded_otherwise: bool,
    /// If it fails, what the ledger says that it proves. Nothing has verified those words.
    pub claimed: Option<String>,
}

pub(crate) struct Stated {
    pub words: String,
    pub digest: String,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Checker {
    /// With no lemma kernels.
    Minimal,
    Full,
}

impl Row {
    pub fn passed(&self) -> bool {
        self.files.iter().all(|file| file.result.is_ok())
    }

    /// In bytes, if any of its files could be read.
    pub fn size(&self) -> Option<usize> {
        self.files.iter().filter(|file| file.was_read()).map(|file| file.size).reduce(|a, b| a + b)
    }

    /// The smallest checker that verifies all of its files, if it has any and they pass.
    pub fn checker(&self) -> Option<Checker> {
        let mut passed = self.files.iter().flat_map(|file| &file.result);
        let checker =
            if passed.all(suits_the_minimal_checker) { Checker::Minimal } else { Checker::Full };
        (self.passed() && !self.files.is_empty()).then_some(checker)
    }

    pub fn verdict(&self) -> &'static str {
        if self.passed() { self.finding.words() } else { "FAILED" }
    }
}

fn suits_the_minimal_checker(certified: &Certified) -> bool {
    !certified.verified().layers().contains(&Layer::Lemmas)
}

impl File {
    pub fn was_read(&self) -> bool {
        self.blake3.is_some()
    }

    /// With this in place of the certificate.
    pub fn keeping<T>(&self, keep: impl FnOnce(&Certified) -> T) -> File<T> {
        File {
            name: self.name.clone(),
            size: self.size,
            blake3: self.blake3.clone(),
            result: self.result.as_ref().map(keep).map_err(String::clone),
            is_worded_otherwise: self.is_worded_otherwise,
            claimed: self.claimed.clone(),
        }
    }

    pub fn summary(&self) -> File<Stated> {
        self.keeping(|certified| Stated {
            words: certified.verified().to_string(),
            digest: certified.digest(),
        })
    }
}

/// Every file that an audit of this folder reads.
pub(crate) fn paths(dir: &Path) -> Result<Vec<PathBuf>> {
    let names = folder::certificate_names(dir)?.into_iter().chain([ledger::FILE_NAME.into()]);
    Ok(names.map(|name| dir.join(name)).collect())
}

/// Fails only if the folder cannot be listed. Every other fault is part of the audit.
pub(crate) fn audit(dir: &Path) -> Result<Audit> {
    let (folder, mut problems) = Folder::open(dir)?;
    let version = folder.ledger.as_ref().map(|ledger| ledger.version).unwrap_or_default();
    let rows = expected::rows(version, &folder.names().into_iter().cloned().collect());
    let entries: Vec<_> = rows.iter().flat_map(|row| &row.files).collect();
    for name in folder.names() {
        if !entries.iter().any(|entry| entry.name == *name) {
            let place = if folder.present.contains(name) { "folder" } else { "ledger" };
            problems.push(format!("{name}: extra: it is in the {place} but not in the catalogue"));
        }
    }
    let check = |entry: &Entry| folder.check(&entry.name, |found| compare(entry, found, &entries));
    let rows = rows.par_iter().map(
        |&catalogue::Row { paper, claim, proved, finding, basis, ref files, theorems }| Row {
            paper,
            claim,
            proved,
            finding,
            basis,
            files: files.par_iter().map(check).collect(),
            theorems,
        },
    );
    Ok(Audit { rows: rows.collect(), problems })
}

/// The files of a folder that has a ledger and no catalogue, and the faults of the ledger.
/// Of each file only what `keep` gives stays in memory.
pub(crate) fn audit_by_ledger<T: Send>(
    dir: &Path,
    keep: impl Fn(File) -> T + Sync,
) -> Result<(Vec<T>, Vec<String>)> {
    let (folder, mut problems) = Folder::open(dir)?;
    let check = |name: &String| keep(folder.check(name, |_| Ok(())));
    let files: Vec<_> = folder.names().into_par_iter().map(check).collect();
    if files.is_empty() {
        problems.push(format!("{}: there is no certificate to verify", dir.display()));
    }
    Ok((files, problems))
}

fn compare(entry: &Entry, found: &Certified, entries: &[&Entry]) -> Checked<()> {
    let certificate = found.verified().certificate();
    if certificate.statement != entry.statement {
        return Err(match entries.iter().find(|other| other.statement == certificate.statement) {
            Some(other) => format!("swapped: it proves the statement of {}", other.name),
            None => format!(
                "altered: the catalogue has another statement than this: {}",
                found.verified()
            ),
        });
    }
    if certificate.notes != entry.notes.to_bytes() {
        return Err("altered: its names for the vertices are not the catalogue's".into());
    }
    if entry.method == Method::Replay && !suits_the_minimal_checker(found) {
        return Err("altered: a proof is no replay proof, as the catalogue wants".into());
    }
    Ok(())
}

struct Folder<'a> {
    dir: &'a Path,
    present: BTreeSet<String>,
    /// Absent if it cannot be read, which is reported once and not for each file.
    ledger: Option<Ledger>,
}

impl Folder<'_> {
    fn open(dir: &Path) -> Result<(Folder<'_>, Vec<String>)> {
        let (present, ledger) = (folder::certificate_names(dir)?, Ledger::read(dir));
        let problems = ledger.as_ref().err().map(without_error_number).into_iter().collect();
        Ok((Folder { dir, present, ledger: ledger.ok() }, problems))
    }

    /// The names in the folder or in the ledger.
    fn names(&self) -> BTreeSet<&String> {
        self.present
            .iter()
            .chain(self.ledger.iter().flat_map(|ledger| ledger.records.keys()))
            .collect()
    }

    fn check(&self, name: &str, expected: impl Fn(&Certified) -> Checked<()>) -> File {
        // Only files that the listing found are opened, so a ledger cannot point outside the folder.
        let bytes = match self.present.contains(name) {
            true => folder::read(&self.dir.join(name))
                .map_err(|error| format!("unreadable: {}", without_error_number(error))),
            false => Err("missing".into()),
        };
        let size = bytes.as_ref().map_or(0, Vec::len);
        let blake3 = bytes.as_deref().ok().map(ledger::hash);
        let result = bytes.and_then(|bytes| {
            if bytes.is_empty() {
                return Err("rejected by rule `bytes`: the file is empty".into());
            }
            let certified = Certified::of_file(bytes, &self.dir.join(name))
                .map_err(|error| error.to_string())?;
            expected(&certified)?;
            self.compare_with_ledger(name, &certified)?;
            Ok(certified)
        });
        let record = self.ledger.as_ref().and_then(|ledger| ledger.records.get(name));
        let listed = record.map(|record| &record.statement);
        let is_worded_otherwise = (result.as_ref().ok().zip(listed))
            .is_some_and(|(certified, listed)| *listed != ledger::words(certified));
        let claimed = listed.filter(|_| result.is_err()).cloned();
        File { name: name.into(), size, blake3, result, is_worded_otherwise, claimed }
    }

    /// The hashes fix the statement. Its words may change from one release to the next.
    fn compare_with_ledger(&self, name: &str, certified: &Certified) -> Checked<()> {
        let Some(ledger) = &self.ledger else { return Ok(()) };
        let found = ledger::Record::of(certified, ledger.version);
        match ledger.records.get(name) {
            None => Err("not in the ledger".into()),
            Some(listed) if listed.blake3 != found.blake3 => {
                let change = match listed.digest {
                    None => "",
                    Some(_) if listed.digest == found.digest => ", though its statement is",
                    Some(_) => ", and nor is its statement",
                };
                Err(format!("altered: its BLAKE3 is not the ledger's{change}"))
            }
            Some(listed) if listed.digest != found.digest => {
                Err("the ledger misstates its digest".into())
            }
            Some(_) => Ok(()),
        }
    }
}
