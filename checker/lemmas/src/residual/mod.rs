//! Residual proofs, as in `spec/residual.md`. A residual game is what is left of a game's sets.

mod agenda;
mod avoiding;
mod cost;
mod family;
mod game;
mod kernel;
mod making;
mod mask;
mod proof;
mod renaming;
mod rules;
mod set;
mod sieve;
mod store;
mod timing;

pub use kernel::{ResidualFault, check};
pub use proof::{Outlast, ResidualStep, Steps};
