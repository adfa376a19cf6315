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

pub(crate) use check::{Audit, File, Row, Stated, audit, audit_by_ledger, paths};
pub(crate) use expected::sign_of_the_papers;
pub(crate) use folder::certificate_names;
pub(crate) use ledger::{FILE_NAME as LEDGER, has_ledger, ledger_text};
pub(crate) use listing::write_ledger;
