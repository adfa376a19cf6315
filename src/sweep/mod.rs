//! Testing a reduction on many sources, and shrinking the first on which it fails.

mod command;
mod function;
mod guard;
mod matching;
mod merge;
mod ordered;
mod run;
mod shrink;
pub(crate) mod sources;
mod summary;
mod trial;

pub use function::{Function, Known, Offered};
pub(crate) use guard::Launcher;
pub(crate) use matching::{Matching, Winners};
pub(crate) use merge::merge;
pub(crate) use run::{Sweep, Tested};
pub(crate) use summary::{Kind, Summary};
pub(crate) use trial::{Builder, Command, Own, Reduction, Side, Trial};
