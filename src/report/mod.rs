//! An audit as one HTML page that needs no other file and no network.
//!
//! `papers` and `own` are the two kinds of page, and the other modules serve both. `browser` is what
//! runs in the page: the checker and the player, which write the same `entry` and `strategy` there.
//! Every figure is drawn from a certificate that passed. `maud` escapes all text.

pub(crate) mod browser;
mod checking;
mod embedding;
mod entry;
mod frame;
mod mini_board;
mod own;
mod papers;
mod strategy;
mod verdict;

pub(crate) use frame::Report;
pub(crate) use own::report as of_own_folder;
pub(crate) use papers::report as of_the_papers;
