//! What a statement says of one formula or game.

use crate::formula::Formula;
use avoidcert_core::convention::Outcome;
use avoidcert_core::game::Game;

/// A formula with its truth value, or a game with its outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Claim {
    Formula(Formula, bool),
    Game(Game, Outcome),
}
