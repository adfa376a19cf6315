//! Playing Sim by the three rules, as the checker computes them.

use super::arena::{Position, Side};
use super::{Strategy, reason::Reason, replay::Cursor};
use crate::error::Result;
use crate::sim::moves_left;
use avoidcert_check::{MiniBoard, Policy, Sim, Vertex};

pub(crate) struct SimPolicy {
    sim: Sim,
    /// The numbers of the rules that follow Rule 1, in order.
    pub later_rules: &'static [u8],
    /// If not, the proof is one losing line.
    pub wins: bool,
}

/// The edges or points in a bit mask.
pub(super) fn members(mask: u32) -> impl Iterator<Item = Vertex> {
    crate::sim::members(mask).map(Vertex)
}

impl SimPolicy {
    pub(super) fn new(points: u32, policy: Policy, wins: bool) -> Result<SimPolicy> {
        let later_rules: &[u8] = match policy {
            Policy::NoRule2 => &[3],
            Policy::NoRule3 => &[2],
            Policy::Rule3First => &[3, 2],
            _ => &[2, 3],
        };
        Ok(SimPolicy { sim: Sim::new(points, policy)?, later_rules, wins })
    }

    fn mini_boards(&self, position: &Position) -> Result<Vec<MiniBoard>> {
        Ok(self.sim.mini_boards(position.mask(Side::First), position.mask(Side::Second))?)
    }

    pub(super) fn moves(&self, position: &Position) -> Result<u32> {
        Ok(moves_left(&self.mini_boards(position)?))
    }

    /// A mini-board on which the rules leave this move.
    pub fn mini_board_for(&self, position: &Position, edge: Vertex) -> Result<Option<MiniBoard>> {
        let leaves_it =
            |board: &MiniBoard| moves_left(std::slice::from_ref(board)) >> edge.0 & 1 == 1;
        Ok(self.mini_boards(position)?.into_iter().find(leaves_it))
    }

    /// The proof's move. Once the opponent has left a losing line, the policy's first.
    pub(super) fn choose(
        &self,
        strategy: &Strategy,
        position: &Position,
        cursor: &Cursor,
    ) -> Result<(Vertex, Reason)> {
        let edge = match cursor.moves().first() {
            Some(&edge) => edge,
            None => (members(self.moves(position)?).next())
                .unwrap_or_else(|| strategy.arena.legal_moves(position)[0]),
        };
        let reason = match self.mini_board_for(position, edge)? {
            Some(board) => Reason::Rules { board, edge, later_rules: self.later_rules },
            None => Reason::NoAllowedMove,
        };
        Ok((edge, reason))
    }
}
