//! Reading the files of `docs/formats.md`.

mod adjacency;
mod bipartite;
mod detect;
mod dimacs;
mod document;
mod edge_list;
pub(crate) mod format;
mod graph6;
mod graphs;
mod hypergraphs;
pub(crate) mod instance;
mod json_lines;
mod literal;
mod matrix;
mod metis;
mod name;
mod named;
mod node_link;
mod pg;
mod qdimacs;
pub(crate) mod read;
pub(crate) mod stream;
mod term;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod vertices;

pub(crate) use format::{Format, ReadOptions};
pub(crate) use instance::Instance;
#[cfg(fuzzing)]
pub(crate) use read::fuzz;
pub(crate) use read::{Reading, origin, read, read_path};
pub(crate) use text::MOST_WARNINGS;
