//! Residual proofs, as in `spec/residual.md`. A residual game is what is left of a game's sets.
//!
//! Read it in this order:
//!
//! 1. `mask`, `set` and `renaming`: sets of vertices.
//! 2. `family`, `timing` and `game`: a residual game, and what a claim does to it.
//! 3. `kernel`, `making` and `avoiding`: the rules. `agenda` holds the games that wait for a proof.
//! 4. `lists`: the kernels for hitting and for offers, which need only 1 and `timing`.
//!
//! `store` and `sieve` search lists of sets for `family`. `cost` can only refuse a certificate.

mod agenda;
mod avoiding;
mod cost;
mod family;
mod game;
mod kernel;
mod lists;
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
pub use lists::{check_hitting, check_offers};
pub use proof::{Outlast, ResidualStep, Steps};
