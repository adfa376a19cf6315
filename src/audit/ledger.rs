//! The ledger: one line for each certificate of a folder, with its hashes and its statement.

use super::folder;
use crate::input::title;
use crate::proof::certified::{Certified, read_bounded};
use crate::runtime::error::{Error, Result};
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

pub(crate) const FILE_NAME: &str = "ledger.txt";
const MAGIC: &str = "avoidcert ledger ";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Version {
    /// It has no digests.
    One = 1,
    #[default]
    Two = 2,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub version: Version,
    /// By the names of their files.
    pub records: BTreeMap<String, Record>,
}

pub(super) struct Record {
    pub blake3: String,
    /// Absent in version 1.
    pub digest: Option<String>,
    /// For people who read the ledger. No verdict rests on it, so it is only ever quoted.
    pub statement: String,
}

pub(super) fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_string()
}

/// The statement, after the name of its board if that has one.
pub(super) fn words(certified: &Certified) -> String {
    let board =
        title::of(certified.verified()).map_or(String::new(), |board| format!("[{board}] "));
    board + &certified.statement()
}

impl Record {
    pub fn of(certified: &Certified, version: Version) -> Record {
        let digest = match version {
            Version::One => None,
            Version::Two => Some(certified.digest()),
        };
        Record { blake3: hash(certified.bytes()), digest, statement: words(certified) }
    }
}

/// True also if that cannot be told, so that reading it gives the cause.
pub(crate) fn has_ledger(dir: &Path) -> bool {
    dir.join(FILE_NAME).try_exists().unwrap_or(true)
}

/// The folder's ledger as a file, unless it is missing or damaged.
pub(crate) fn ledger_text(dir: &Path) -> Option<String> {
    Ledger::read(dir).ok().map(|ledger| ledger.to_string())
}

impl Ledger {
    pub fn read(dir: &Path) -> Result<Ledger> {
        let path = dir.join(FILE_NAME);
        if !has_ledger(dir) {
            return Err(Error::file(&path, "missing"));
        }
        let text = String::from_utf8_lossy(&folder::read(&path)?).into_owned();
        Ledger::parse(&text)
            .map_err(|(line, cause)| Error::input(format!("{}:{line}: {cause}", path.display())))
    }

    fn parse(text: &str) -> std::result::Result<Ledger, (usize, String)> {
        let mut lines = text.lines();
        let version = match lines.next().and_then(|first| first.strip_prefix(MAGIC)) {
            Some("1") => Version::One,
            Some("2") => Version::Two,
            _ => return Err((1, format!("expected the line `{MAGIC}1` or `{MAGIC}2`"))),
        };
        let mut ledger = Ledger { version, records: BTreeMap::new() };
        for (line, number) in lines.zip(2..).filter(|(line, _)| !line.is_empty()) {
            let expected =
                |fields| Err((number, format!("expected a file, {fields}, between tabs")));
            let (name, blake3, digest, statement) =
                match (version, &line.split('\t').collect::<Vec<_>>()[..]) {
                    (Version::One, &[name, blake3, words]) => (name, blake3, None, words),
                    (Version::Two, &[name, blake3, digest, words]) => {
                        (name, blake3, Some(digest), words)
                    }
                    (Version::One, _) => return expected("its BLAKE3 and its statement"),
                    (Version::Two, _) => {
                        return expected("its BLAKE3, its digest and its statement");
                    }
                };
            let record = Record {
                blake3: blake3.into(),
                digest: digest.map(String::from),
                statement: statement.into(),
            };
            if ledger.records.insert(name.into(), record).is_some() {
                return Err((number, format!("{name} is listed twice")));
            }
        }
        Ok(ledger)
    }

    /// Whether writing this one would change nothing that counts. One of version 1 has the words
    /// of its time, so only its hashes do.
    pub fn is_written_in(&self, dir: &Path) -> bool {
        match self.version {
            Version::One => Ledger::read(dir)
                .is_ok_and(|old| old.version == Version::One && old.hashes().eq(self.hashes())),
            // A checkout may have changed its line ends.
            Version::Two => folder::read(&dir.join(FILE_NAME)).is_ok_and(|old| {
                String::from_utf8_lossy(&old).replace("\r\n", "\n") == self.to_string()
            }),
        }
    }

    fn hashes(&self) -> impl Iterator<Item = (&String, &String)> {
        self.records.iter().map(|(name, record)| (name, &record.blake3))
    }

    /// Fails if the folder has a file of the ledger's name that some other program wrote.
    pub fn may_replace(dir: &Path) -> Result<()> {
        let path = dir.join(FILE_NAME);
        let old = if path.is_file() { read_bounded(&path)? } else { Vec::new() };
        if old.is_empty() || old.starts_with(MAGIC.as_bytes()) {
            return Ok(());
        }
        Err(Error::file(&path, "this is not an avoidcert ledger; move it away first"))
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{MAGIC}{}", self.version as u8)?;
        for (name, Record { blake3, digest, statement }) in &self.records {
            match digest {
                Some(digest) => writeln!(f, "{name}\t{blake3}\t{digest}\t{statement}")?,
                None => writeln!(f, "{name}\t{blake3}\t{statement}")?,
            }
        }
        Ok(())
    }
}
