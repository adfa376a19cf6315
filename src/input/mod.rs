//! From a command's arguments to a game: the boards that have names, and the options of play.

pub(crate) mod argument;
mod boards;
mod first_moves;
mod last_mover;
pub(crate) mod lookup;
mod patterns;
mod polyomino;
pub(crate) mod rules;
mod second_sets;
pub(crate) mod setting;
mod short_names;
#[cfg(test)]
mod tests;

pub(crate) use patterns::Claimed;
