//! What the two papers add to the core, as in `spec/statements.md`. Programs use `avoidcert-check`.
//!
//! 1. [`formula`] and [`formula_proof`]: quantified formulas, and the proofs of their truth values.
//! 2. `theorem1` and [`constructions`]: the reductions of Gledel and Oijid.
//! 3. [`restricted`]: replay proofs in which not every move is allowed, for their Lemmas 1 and 4.
//! 4. [`sim`] and [`policy`]: the three rules of Wrzos-Kaminska, and replay proofs about them.
//! 5. [`canonical`]: all of these as text.
//!
//! `cost` can only refuse a certificate.

pub mod canonical;
pub mod claim;
pub mod constructions;
mod cost;
pub mod formula;
pub mod formula_proof;
pub mod policy;
pub mod restricted;
mod rules;
pub mod sim;
mod theorem1;
