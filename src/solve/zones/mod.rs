//! Solves Avoider-Enforcer by deriving zone lemmas for both players.

mod lemmas;
mod pairing;
mod position;
mod race;
mod search;

pub(super) use race::solve;
pub(super) use search::Request;
