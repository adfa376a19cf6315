//! Finds the strategy of a formula's winner.
//!
//! Literal number `2 * level + value` is true when the variable of that level has that value.
//! A clause lists its literals latest first.

mod propagation;
mod refutation;
mod search;
mod slots;

pub(crate) use search::prove_formula;
