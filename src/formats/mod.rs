//! Files: reading those of `docs/formats.md` as games, and writing a game as QDIMACS.

mod bipartite;
mod detect;
mod dimacs;
pub(crate) mod export;
mod format;
mod graph6;
mod graphs;
mod hypergraphs;
pub(crate) mod input;
mod instance;
mod named;
mod qdimacs;
mod read;
pub(crate) mod setting;
mod short_names;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use format::{Format, ReadOptions};
pub(crate) use instance::Instance;
#[cfg(fuzzing)]
pub(crate) use read::fuzz;
pub(crate) use read::{Reading, origin, read, read_path};
