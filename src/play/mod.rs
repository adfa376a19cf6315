//! Plays the strategies of a verified certificate in the real game, move by move.
//!
//! `strategy` is one proof with its game, and `game` is a play in progress: a `situation` on the
//! board, and a `cursor` in the proof or in one of its `parts`. `replay`, `zones`, `residual` and `formula`
//! each follow one kind of proof, and give its `plan`, which `idea` puts in words, as `rules` does the game.
//! Nothing here recurses on the depth of a proof.

mod cases;
mod cursor;
mod expand;
mod formula;
mod game;
pub(crate) mod grid;
mod idea;
#[cfg(test)]
mod idea_tests;
mod names;
mod naming;
mod outline;
mod parts;
pub(crate) mod plan;
mod policy;
mod purpose;
mod reason;
mod replay;
mod residual;
mod rules;
mod situation;
mod strategy;
pub(crate) mod subject;
mod summary;
mod terminal;
mod threats;
mod turn;
mod zone_proof;
#[cfg(test)]
mod zone_tests;
mod zones;

pub(crate) use expand::as_replay;
pub(crate) use game::Play;
pub(crate) use idea::Idea;
pub(crate) use names::Names;
pub(crate) use naming::gadget_name;
pub(crate) use outline::Outline;
pub(crate) use policy::Ruling;
pub(crate) use strategy::{Prepared, Strategy};
pub(crate) use summary::summaries;
pub(crate) use terminal::Terminal;
pub use turn::Turn;
