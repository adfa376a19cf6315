//! Statements, proofs, and their bytes.

pub mod bytes;
mod lists;
pub mod proof;
pub mod statement;
