//! Solves Avoider-Enforcer by deriving zone lemmas for both players.
//!
//! `search` derives plain zone nodes on one board, and `race` runs it in two styles. Above them,
//! `parts` splits a game into components. Each that Lu's `potential` does not settle becomes a
//! `task`, which runs a race beside a `hunt` for a small zone of Enforcer's.

mod experience;
mod finding;
mod hunt;
mod lemmas;
mod pairing;
mod parts;
mod position;
mod potential;
mod race;
mod search;
mod sub_board;
mod task;
mod whole;
mod window;

pub(super) use parts::solve_by_parts;
pub(super) use search::Request;
pub(super) use whole::solve;
