//! The claims of the two papers, and the certificates that stand for each.
//!
//! An entry states what its certificate must prove, winners included, and needs no search to do so.
//! `regenerate` looks for the proof and fails if it finds another winner; `audit` only compares.

mod entry;
mod instances;
pub(crate) mod lean;
mod printed;
mod replayed;
mod sim;
mod slips;
mod theorems;

pub(crate) use entry::{Added, Basis, Entry, Finding, Method, Paper, Row};

pub(crate) fn rows() -> Vec<Row> {
    [sim::rows(), theorems::rows(), slips::rows()].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::Basis;
    use avoidcert_check::Statement;
    use itertools::Itertools;

    /// The checker does not build the target of a pair, so it cannot know that it is the paper's.
    #[test]
    fn every_row_with_an_explicit_target_is_marked_as_a_reading() {
        for row in super::rows() {
            let explicit =
                row.files.iter().any(|entry| matches!(entry.statement, Statement::Pair(..)));
            assert!(!explicit || row.basis == Basis::Reading, "{}: {}", row.claim, row.proved);
        }
    }

    /// Otherwise the audit could not notice that two files were swapped.
    #[test]
    fn no_two_entries_share_a_name_or_a_statement() {
        let entries: Vec<_> = super::rows().into_iter().flat_map(|row| row.files).collect();
        for (a, b) in entries.iter().tuple_combinations() {
            assert!(a.name != b.name && a.statement != b.statement, "{} and {}", a.name, b.name);
        }
    }
}
