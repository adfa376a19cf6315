//! What every job needs and no game explains: errors, limits, threads and output files.

pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod limits;
pub(crate) mod text;
pub(crate) mod threads;
