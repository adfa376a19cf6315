//! An audit as one HTML page that needs no other file and no network.
//!
//! `papers` and `own` are the two kinds of page, and `frame`, `verdict` and `entry` serve both.
//! Every figure is drawn from a certificate that passed. `maud` escapes all text.

mod entry;
mod frame;
mod own;
mod page;
mod papers;
mod verdict;

use crate::audit;
use crate::runtime::error::Result;
pub(crate) use page::Report;
use std::path::Path;

impl Report {
    pub fn of_the_papers(dir: &Path) -> Result<Report> {
        papers::report(&audit::audit(dir)?)
    }

    pub fn of_own_folder(dir: &Path) -> Result<Report> {
        own::report(dir)
    }
}
