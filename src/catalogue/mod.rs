//! The claims of the two papers, and the certificates that stand for each.
//!
//! An entry states what its certificate must prove, winners included, and needs no search to do so.
//! `regenerate` looks for the proof and fails if it finds another winner; `audit` only compares.

mod generate;
mod instances;
mod printed;
mod sim;
mod slips;
mod theorems;

use crate::notes::Notes;
use avoidcert_check::Statement;
use std::fmt;

pub(crate) fn rows() -> Vec<Row> {
    [sim::rows(), theorems::rows(), slips::rows()].into_iter().flatten().collect()
}

/// One line of the audit's table. `F` is what is known of each of its certificates.
pub(crate) struct Row<F = Entry> {
    pub paper: Paper,
    /// Where the paper makes the claim.
    pub claim: &'static str,
    pub proved: &'static str,
    /// What the certificates show, if all of them verify.
    pub finding: Finding,
    pub files: Vec<F>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    Sim,
    AvoidanceGames,
}

impl Paper {
    fn row(
        self,
        claim: &'static str,
        proved: &'static str,
        finding: Finding,
        files: impl IntoIterator<Item = Entry>,
    ) -> Row {
        Row { paper: self, claim, proved, finding, files: files.into_iter().collect() }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Paper::Sim => "Wrzos-Kaminska, A simpler winning strategy for Sim (arXiv:2001.04024)",
            Paper::AvoidanceGames => {
                "Gledel and Oijid, Avoidance games are PSPACE-Complete (arXiv:2209.11698, preprint)"
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The claim is about one finite game, so its certificate settles it.
    Proved,
    HoldsOnInstances,
    FailsAsPrinted,
    HoldsAsRepaired,
    HypothesisNeeded,
    /// No instance could show the claim.
    NoInstance,
}

impl Finding {
    pub fn words(self) -> &'static str {
        match self {
            Finding::Proved => "proved",
            Finding::HoldsOnInstances => "holds on these",
            Finding::FailsAsPrinted => "fails as printed",
            Finding::HoldsAsRepaired => "holds as repaired",
            Finding::HypothesisNeeded => "hypothesis needed",
            Finding::NoInstance => "not certified",
        }
    }
}

/// One certificate of the catalogue.
pub(crate) struct Entry {
    /// The name of its file.
    pub name: String,
    pub statement: Statement,
    pub notes: Notes,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Whatever proof the generator finds for such a statement.
    Usual,
    /// No zone proof, so that no lemma of the paper is assumed.
    Replay,
    SmallSimStrategy,
}

impl Entry {
    fn new(stem: impl fmt::Display, statement: Statement) -> Entry {
        let name = format!("{stem}.cert");
        Entry { name, statement, notes: Notes::default(), method: Method::Usual }
    }

    fn by(self, method: Method) -> Entry {
        Entry { method, ..self }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    /// Otherwise the audit could not notice that two files were swapped.
    #[test]
    fn no_two_entries_share_a_name_or_a_statement() {
        let entries: Vec<_> = super::rows().into_iter().flat_map(|row| row.files).collect();
        for (a, b) in entries.iter().tuple_combinations() {
            assert!(a.name != b.name && a.statement != b.statement, "{} and {}", a.name, b.name);
        }
    }
}
