//! The kernels for hitting and for offers. Each game keeps its sets in plain lists.
//!
//! `list` and `game` say what a claim does to a game. `walk` goes through a proof, and takes its rules
//! from `hitting` or from `offers`.

mod game;
mod hitting;
mod list;
mod offers;
mod walk;

pub use hitting::check_hitting;
pub use offers::check_offers;
