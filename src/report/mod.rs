//! An audit as one HTML page that needs no other file and no network.
//!
//! Every figure is drawn from a certificate that passed. `maud` escapes all text.

mod claims;
mod clique;
mod figures;
mod graph;
mod incidence;
mod page;
mod passed;
mod sim;

pub(crate) use page::{page, problems};
