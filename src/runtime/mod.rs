//! What every job needs and no game explains: errors, limits, threads and output files.

pub(crate) mod error;
pub(crate) mod files;
mod job;
pub(crate) mod limits;
mod lock;
mod machine;
mod monitor;
mod per_process;
pub(crate) mod pipeline;
pub(crate) mod shard;
pub(crate) mod text;
pub(crate) mod threads;
pub(crate) mod unfinished;
