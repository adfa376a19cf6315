//! Playing Sim by the three rules, as the checker computes them.

use super::reason::Reason;
use super::replay::Cursor;
use crate::game::arena::Arena;
use crate::game::{MoveId, Player, Position};
use crate::papers::sim::{self, MiniBoard, Rulebook};
use crate::runtime::error::Result;
use avoidcert_check::{Policy, Vertex};

/// How the rules chose an edge.
pub(crate) struct Ruling {
    pub board: MiniBoard,
    /// The numbers of the rules that follow Rule 1, in order.
    pub later_rules: &'static [u8],
    /// The mini-board's edges that were free.
    pub free: Vec<Vertex>,
    pub played: Vertex,
}

pub(super) struct SimPolicy {
    rules: Rulebook,
    /// If not, the proof is one losing line.
    pub wins: bool,
}

fn colours(position: &Position) -> sim::Position {
    sim::Position { red: position.mask(Player::First), blue: position.mask(Player::Second) }
}

impl SimPolicy {
    pub(super) fn new(points: u32, policy: Policy, wins: bool) -> Result<SimPolicy> {
        Ok(SimPolicy { rules: Rulebook::new(points, policy)?, wins })
    }

    pub(super) fn moves(&self, position: &Position) -> u32 {
        self.rules.moves(colours(position))
    }

    /// For the edge that P2 has just claimed.
    pub(super) fn ruling_on(&self, after: &Position, played: Vertex) -> Option<Ruling> {
        let mut before = after.clone();
        before.owners[played.index()] = None;
        let board = self.mini_board_for(&before, played)?;
        let free = before.free().filter(|edge| board.edges >> edge.0 & 1 == 1).collect();
        Some(Ruling { board, later_rules: self.rules.later_rules, free, played })
    }

    /// A mini-board on which the rules leave this move.
    fn mini_board_for(&self, position: &Position, edge: Vertex) -> Option<MiniBoard> {
        let mut boards = self.rules.mini_boards(colours(position)).into_iter();
        boards.find(|board| board.moves() >> edge.0 & 1 == 1)
    }

    /// The proof's move. Once the opponent has left a losing line, the policy's first.
    pub(super) fn choose(
        &self,
        arena: &Arena,
        position: &Position,
        cursor: &Cursor,
    ) -> (MoveId, Reason) {
        let edge = match cursor.moves().first() {
            Some(&made) => arena.vertex_of(made),
            None => (sim::members(self.moves(position)).next().map(Vertex))
                .unwrap_or_else(|| arena.legal_vertices(position)[0]),
        };
        let reason = match self.mini_board_for(position, edge) {
            Some(board) => {
                let elsewhere = self.moves(position) & !board.moves();
                Reason::Rules { board, edge, later_rules: self.rules.later_rules, elsewhere }
            }
            None => Reason::NoAllowedMove,
        };
        (edge.into(), reason)
    }
}
