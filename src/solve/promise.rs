//! The order in which the searches would try the first move.

use super::{replay, residual};
use crate::game::{Player, Setup};
use avoidcert_check::Vertex;

/// The mover's likeliest vertices first. Some that cannot be best may be left out. No set is complete,
/// and `draw_winner` wins if play runs out.
pub(crate) fn by_promise(setup: &Setup, draw_winner: Player) -> Vec<Vertex> {
    match setup.has_plain_turns() {
        true => residual::by_promise(setup, draw_winner),
        false => replay::by_promise(setup, draw_winner),
    }
}
