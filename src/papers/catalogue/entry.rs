//! What the catalogue is made of: rows of claims, and an entry for each certificate.

use super::lean::Theorem;
use crate::proof::notes::Notes;
use avoidcert_check::Statement;
use std::fmt;

/// One line of the audit's table. `F` is what is known of each of its certificates.
pub(crate) struct Row<F = Entry> {
    pub paper: Paper,
    /// Where the paper makes the claim.
    pub claim: &'static str,
    pub proved: &'static str,
    /// What the certificates show, if all of them verify.
    pub finding: Finding,
    pub basis: Basis,
    pub files: Vec<F>,
    /// What Lean proves about the claim. No verdict rests on it.
    pub theorems: &'static [Theorem],
}

impl Row {
    pub(super) fn by_reading(self) -> Row {
        Row { basis: Basis::Reading, ..self }
    }

    pub(super) fn in_lean(self, theorems: &'static [Theorem]) -> Row {
        Row { theorems, ..self }
    }
}

/// What ties the certificates of a row to the paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The checker's own statements say what the row says.
    Checker,
    /// The checker verifies the winners. That those games show what the row says is our reading.
    Reading,
    NoCertificate,
}

impl Basis {
    pub fn word(self) -> Option<&'static str> {
        match self {
            Basis::Checker => Some("checker"),
            Basis::Reading => Some("reading"),
            Basis::NoCertificate => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    Sim,
    AvoidanceGames,
}

impl Paper {
    pub(super) fn row(
        self,
        claim: &'static str,
        proved: &'static str,
        finding: Finding,
        files: impl IntoIterator<Item = Entry>,
    ) -> Row {
        let files: Vec<_> = files.into_iter().collect();
        let basis = if files.is_empty() { Basis::NoCertificate } else { Basis::Checker };
        Row { paper: self, claim, proved, finding, basis, files, theorems: &[] }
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
    /// The text is inconsistent or ambiguous. This reading of it fails, and another is right.
    ReadingFails,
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
            Finding::ReadingFails => "a reading fails",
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
    pub added: Added,
}

/// When an entry joined the catalogue. A folder that was written before then lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Added {
    AtFirst,
    WithLedger2,
    WithTheMinimalChecker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Whatever proof the generator finds for such a statement.
    Usual,
    /// No zone proof, so that neither Lemma 1 nor Lemma 2 is assumed.
    Replay,
    SmallSimStrategy,
}

impl Entry {
    pub(super) fn new(stem: impl fmt::Display, statement: Statement) -> Entry {
        let name = format!("{stem}.cert");
        Entry {
            name,
            statement,
            notes: Notes::default(),
            method: Method::Usual,
            added: Added::AtFirst,
        }
    }

    pub(super) fn by(self, method: Method) -> Entry {
        Entry { method, ..self }
    }
}
