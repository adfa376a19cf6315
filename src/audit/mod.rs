//! A folder of certificates: its ledger, its audit, and rebuilding it from the catalogue.

mod check;
mod folder;
mod generate;
mod ledger;
mod listing;
pub(crate) mod regenerate;
pub(crate) mod table;

pub(crate) use check::{Audit, File, Row, audit, audit_by_ledger};
pub(crate) use listing::write_ledger;
