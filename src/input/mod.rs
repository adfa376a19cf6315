//! From what a user gives to a game: the boards that have names, and the options of play.

pub(crate) mod argument;
mod boards;
mod first_moves;
pub(crate) mod hex;
mod last_mover;
mod listed;
pub(crate) mod lookup;
mod named;
mod options;
mod patterns;
mod polyomino;
pub(crate) mod rules;
mod second_sets;
pub(crate) mod setting;
mod short_names;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod title;

pub use named::NamedProblem;
pub use options::Options;
pub use patterns::Claimed;
pub use source::Input;
