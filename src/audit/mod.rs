//! A folder of certificates: its ledger, its audit, and rebuilding it from the catalogue.

mod check;
mod expected;
mod folder;
mod generate;
mod ledger;
mod listing;
pub(crate) mod regenerate;
mod sameness;
pub(crate) mod table;
pub(crate) mod tie;
mod version1;

pub(crate) use check::{Audit, File, Row, Stated, audit, audit_by_ledger, paths};
pub(crate) use listing::write_ledger;
