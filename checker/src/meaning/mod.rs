//! What statements mean, as in `spec/games.md` and `spec/statements.md`. No proof appears here.

mod board;
mod constructions;
mod copies;
pub mod formula;
pub mod graph;
pub mod play;
pub mod sets;
pub mod setup;
pub mod sim;
mod theorem1;
pub mod turns;
