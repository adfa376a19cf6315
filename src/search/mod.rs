//! The solvers. Nothing here is trusted: every result goes to the checker.

mod exact;
mod formula;
mod game;
mod subsets;
mod words;
mod zones;

pub(crate) use formula::prove_formula;
pub(crate) use game::{prove_by_zones, prove_deferring, prove_game, prove_in_legitimate_order};
