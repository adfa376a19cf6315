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
pub mod sim;
mod theorem1;

use avoidcert_core::error::Rule;

/// The instance is not one that the theorem is about.
const HYPOTHESIS: Rule = Rule("hypothesis");
/// The target is not of the kind that the theorem promises.
const SHAPE: Rule = Rule("shape");
