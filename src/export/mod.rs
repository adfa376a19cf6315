//! Writing for other tools: a game for a QBF solver, and a certificate for Lean.

pub(crate) mod lean;
pub(crate) mod qdimacs;
