//! What a folder of the papers' certificates has to hold.

use super::folder;
use super::ledger::{Ledger, Version};
use crate::papers::catalogue::{self, Added, Basis, Entry, Row};
use crate::runtime::error::Result;
use std::collections::BTreeSet;
use std::path::Path;

/// The catalogue, less the files that came after this folder was written, so that an audit which
/// passed goes on passing. `names` are those in the folder or in its ledger.
pub(super) fn rows(version: Version, names: &BTreeSet<String>) -> Vec<Row> {
    let mut rows = catalogue::rows();
    let is_named = |entry: &Entry| names.contains(&entry.name);
    let entries = || rows.iter().flat_map(|row| &row.files);
    let has_the_latest =
        entries().any(|entry| entry.added == Added::WithTheMinimalChecker && is_named(entry));
    for row in &mut rows {
        row.files.retain(|entry| match entry.added {
            Added::AtFirst => true,
            Added::WithLedger2 => version != Version::One || is_named(entry),
            Added::WithTheMinimalChecker => has_the_latest || names.is_empty(),
        });
    }
    rows.retain(|row| !row.files.is_empty() || row.basis == Basis::NoCertificate);
    rows
}

/// Why a folder counts as the papers', if it does. One name is enough, so that no damage to that
/// folder can turn it into a user's own, which would pass.
pub(crate) fn sign_of_the_papers(dir: &Path) -> Result<Option<String>> {
    let mut names = folder::certificate_names(dir)?;
    if let Ok(ledger) = Ledger::read(dir) {
        names.extend(ledger.records.into_keys());
    }
    let mut entries = catalogue::rows().into_iter().flat_map(|row| row.files);
    Ok(entries.find(|entry| names.contains(&entry.name)).map(|it| format!("it has {}", it.name)))
}
