//! The ledger: one line for each certificate of a folder, with its BLAKE3 and its statement.

use crate::proof::certified::{Certified, read_bounded};
use crate::runtime::error::{Error, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

pub(crate) const FILE_NAME: &str = "ledger.txt";
const MAGIC: &str = "avoidcert ledger ";
const VERSION: &str = "1";

/// The records, by the names of their files.
#[derive(Default)]
pub(crate) struct Ledger(pub BTreeMap<String, Record>);

#[derive(PartialEq, Eq)]
pub(crate) struct Record {
    pub blake3: String,
    pub statement: String,
}

pub(super) fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_string()
}

impl Record {
    pub fn of(certified: &Certified) -> Record {
        Record { blake3: hash(certified.bytes()), statement: certified.verified().to_string() }
    }
}

impl Ledger {
    pub fn read(dir: &Path) -> Result<Ledger> {
        let path = dir.join(FILE_NAME);
        let text = String::from_utf8_lossy(&super::folder::read(&path)?).into_owned();
        Ledger::parse(&text)
            .map_err(|(line, cause)| Error::Input(format!("{}:{line}: {cause}", path.display())))
    }

    fn parse(text: &str) -> std::result::Result<Ledger, (usize, String)> {
        let mut lines = text.lines();
        if lines.next().and_then(|first| first.strip_prefix(MAGIC)) != Some(VERSION) {
            return Err((1, format!("expected the line `{MAGIC}{VERSION}`")));
        }
        let mut ledger = Ledger::default();
        for (line, number) in lines.zip(2..).filter(|(line, _)| !line.is_empty()) {
            let Some((name, blake3, statement)) =
                line.split('\t').map(String::from).collect_tuple()
            else {
                return Err((
                    number,
                    "expected a file, its BLAKE3 and its statement, between tabs".into(),
                ));
            };
            if ledger.0.insert(name.clone(), Record { blake3, statement }).is_some() {
                return Err((number, format!("{name} is listed twice")));
            }
        }
        Ok(ledger)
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
        writeln!(f, "{MAGIC}{VERSION}")?;
        self.0.iter().try_for_each(|(name, Record { blake3, statement })| {
            writeln!(f, "{name}\t{blake3}\t{statement}")
        })
    }
}
