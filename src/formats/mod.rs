//! Reading users' files, by the four rules of `docs/formats.md`.

mod bipartite;
mod by_format;
mod counted;
mod foreign;
mod format;
mod graph6;
mod instance;
mod json_lines;
mod limit;
mod pg;
mod plain;
mod read;
mod reading;
pub(crate) mod stream;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use counted::hypergraphs::EMPTY_SET_REMARK;
pub use format::{Format, ReadOptions};
pub(crate) use instance::{Instance, Parsed, WholeGame, name_of};
pub(crate) use limit::Limit;
pub(crate) use plain::spelling;
#[cfg(fuzzing)]
pub(crate) use read::fuzz;
pub(crate) use read::{read, read_path};
pub(crate) use reading::{Reading, origin};
pub(crate) use text::{FURTHER_WARNINGS, MOST_WARNINGS, is_digits, quoted};
