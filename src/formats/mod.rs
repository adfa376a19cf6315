//! Reading users' files, by the four rules of `docs/formats.md`.

mod bipartite;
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
pub(crate) mod stream;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use counted::hypergraphs::EMPTY_SET_REMARK;
pub(crate) use format::{Format, ReadOptions};
pub(crate) use instance::{Instance, Parsed, WholeGame, name_of};
pub(crate) use limit::Limit;
#[cfg(fuzzing)]
pub(crate) use read::fuzz;
pub(crate) use read::{Reading, origin, read, read_path};
pub(crate) use text::{MOST_WARNINGS, is_digits, quoted};
