//! Play in which not every free vertex may be claimed.

use super::player::Player;
use super::rounds::{ROUND, X1, X2};
use avoidcert_check::Vertex;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) enum Restriction {
    /// Both players claim the lowest free vertex, or choose between an x and its bar.
    LegitimateOrder,
    /// This player does not claim v while u is free.
    Defers { player: Player, u: Vertex, v: Vertex },
}

impl Restriction {
    /// The vertices that the mover may not claim, on a board of this order.
    pub fn barred(self, mover: Player, order: u32, is_free: impl Fn(Vertex) -> bool) -> Range<u32> {
        match self {
            Restriction::LegitimateOrder => {
                let lowest = (0..order).find(|&v| is_free(Vertex(v))).unwrap_or(order);
                let choices = if matches!(lowest % ROUND, X1 | X2) { 2 } else { 1 };
                lowest + choices..order
            }
            Restriction::Defers { player, u, v } if player == mover && is_free(u) => v.0..v.0 + 1,
            Restriction::Defers { .. } => 0..0,
        }
    }
}
