//! One game solved in parts, by any number of processes that share a folder.
//!
//! `split` and `join` write the plan, and `work` writes parts and receipts. Each rebuilds the top of
//! the game from the plan, so none depends on another's having finished.

mod agenda;
mod folder;
mod guess;
mod inspect;
mod join;
mod name;
mod root;
mod shortcut;
mod split;
mod tally;
mod top;
mod work;

pub(crate) use folder::Folder;
pub(crate) use join::{Standing, join};
pub(crate) use name::is_part_file;
pub(crate) use split::split;
pub(crate) use tally::Tally;
pub(crate) use work::{Fate, work};
