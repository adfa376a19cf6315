//! The generator's one model of players, conventions, turns and positions.
//!
//! `convention` alone says what the checker's `Rules` mean. The checker keeps its own model, so a
//! mistake here can only give a rejected proof.

pub(crate) mod arena;
mod convention;
pub(crate) mod group;
mod player;
mod problem;
mod restriction;
pub(crate) mod rounds;
pub(crate) mod words;

pub(crate) use convention::{Convention, Goal, losing_sets};
pub(crate) use player::Player;
pub use problem::Problem;
pub(crate) use restriction::Restriction;
