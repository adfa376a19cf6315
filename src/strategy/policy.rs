//! Playing Sim by the three rules, as the checker computes them.

use super::arena::{Position, Side};
use super::{Strategy, reason::Reason, replay::Cursor};
use crate::error::Result;
use crate::sim::{self, MiniBoard, Rulebook};
use avoidcert_check::{Policy, Vertex};

pub(crate) struct SimPolicy {
    rules: Rulebook,
    /// If not, the proof is one losing line.
    pub wins: bool,
}

/// The edges or points in a bit mask.
pub(super) fn members(mask: u32) -> impl Iterator<Item = Vertex> {
    sim::members(mask).map(Vertex)
}

fn colours(position: &Position) -> sim::Position {
    sim::Position { red: position.mask(Side::First), blue: position.mask(Side::Second) }
}

impl SimPolicy {
    pub(super) fn new(points: u32, policy: Policy, wins: bool) -> Result<SimPolicy> {
        Ok(SimPolicy { rules: Rulebook::new(points, policy)?, wins })
    }

    pub(super) fn moves(&self, position: &Position) -> u32 {
        self.rules.moves(colours(position))
    }

    /// A mini-board on which the rules leave this move.
    pub fn mini_board_for(&self, position: &Position, edge: Vertex) -> Option<MiniBoard> {
        let mut boards = self.rules.mini_boards(colours(position)).into_iter();
        boards.find(|board| board.moves() >> edge.0 & 1 == 1)
    }

    /// The proof's move. Once the opponent has left a losing line, the policy's first.
    pub(super) fn choose(
        &self,
        strategy: &Strategy,
        position: &Position,
        cursor: &Cursor,
    ) -> (Vertex, Reason) {
        let edge = match cursor.moves().first() {
            Some(&edge) => edge,
            None => (members(self.moves(position)).next())
                .unwrap_or_else(|| strategy.arena.legal_moves(position)[0]),
        };
        let reason = match self.mini_board_for(position, edge) {
            Some(board) => Reason::Rules { board, edge, later_rules: self.rules.later_rules },
            None => Reason::NoAllowedMove,
        };
        (edge, reason)
    }
}
