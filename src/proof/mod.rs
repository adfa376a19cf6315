//! Building, trimming and writing proofs, and passing them to the checker.

pub(crate) mod certified;
pub(crate) mod dag;
pub(crate) mod encoding;
pub(crate) mod notes;
pub(crate) mod part;
pub(crate) mod recorder;
mod symmetries;
