//! What a folder of the papers' certificates has to hold.

use super::ledger::Version;
use crate::papers::catalogue::{self, Row};
use std::collections::BTreeSet;

/// The catalogue. A folder with a version 1 ledger may lack the files that came after that version,
/// so that an audit which passed goes on passing.
pub(super) fn rows(version: Version, present: &BTreeSet<String>) -> Vec<Row> {
    let mut rows = catalogue::rows();
    if version == Version::One {
        for row in &mut rows {
            row.files.retain(|entry| !entry.since_ledger_2 || present.contains(&entry.name));
        }
    }
    rows
}
