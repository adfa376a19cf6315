//! When a result says only that no set was completed in time, as in `spec/statements.md`.

use crate::format::general::{GeneralGame, GeneralRules};
use crate::format::statement::{Board, Outcome};
use crate::meaning::graph::pairs;

impl GeneralGame {
    /// Whether this outcome is that of running out, and the turns can end before the board is full.
    /// The game without its deadline may then have another.
    pub fn deadline_decides(&self, outcome: Outcome) -> bool {
        deadline_decides(&self.board, &self.rules, outcome)
    }
}

pub fn deadline_decides(board: &Board, rules: &GeneralRules, outcome: Outcome) -> bool {
    let free = order(board).saturating_sub(rules.first_holds.len() + rules.second_holds.len());
    outcome == rules.convention.if_run_out() && rules.turns.can_end_before(free)
}

/// How many things the players claim.
fn order(board: &Board) -> usize {
    match board {
        Board::Hypergraph(sets) => sets.vertices as usize,
        Board::Domination(host) | Board::HGame(host, _) => host.vertices as usize,
        Board::Ramsey(host, _) => host.edges.len(),
        Board::Sim(points) => pairs(*points),
    }
}
