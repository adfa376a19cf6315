//! The three rules one at a time, for explaining a move. The checker keeps only the moves that
//! the last one leaves.

use super::clique::{Position, members};
use crate::runtime::error::Result;
use avoidcert_check::{Graph, Policy, Sim, Vertex};

/// What the rules do on one mini-board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MiniBoard {
    pub points: u32,
    /// All that join those points, coloured or free.
    pub edges: u32,
    /// The moves left by Rule 1, and by each later rule of the policy.
    pub left: Vec<u32>,
    /// For each of those later rules, how many counted sets hold each edge.
    pub counts: Vec<Vec<u32>>,
}

impl MiniBoard {
    /// The moves that the last rule leaves.
    pub fn moves(&self) -> u32 {
        self.left[self.counts.len()]
    }
}

pub(crate) struct Rulebook {
    pub sim: Sim,
    /// The numbers of the rules that follow Rule 1, in order.
    pub later_rules: &'static [u8],
    ends: Vec<(Vertex, Vertex)>,
}

impl Rulebook {
    pub fn new(points: u32, policy: Policy) -> Result<Rulebook> {
        let later_rules: &[u8] = match policy {
            Policy::NoRule2 => &[3],
            Policy::NoRule3 => &[2],
            Policy::Rule3First => &[3, 2],
            Policy::Paper | Policy::WholeBoard | Policy::MaximalSets => &[2, 3],
        };
        let sim = Sim::new(points, policy)?;
        Ok(Rulebook { sim, later_rules, ends: Graph::complete(points).edges })
    }

    /// The moves that the policy leaves to blue, on any mini-board.
    pub fn moves(&self, Position { red, blue }: Position) -> u32 {
        let boards = self.sim.mini_boards(red, blue).into_iter();
        boards.fold(0, |moves, inside| moves | self.sim.moves_left(red, blue, inside))
    }

    pub fn mini_boards(&self, position: Position) -> Vec<MiniBoard> {
        let boards = self.sim.mini_boards(position.red, position.blue).into_iter();
        boards.map(|inside| self.mini_board(position, inside)).collect()
    }

    fn mini_board(&self, Position { red, blue }: Position, inside: u32) -> MiniBoard {
        let ends = members(inside | red | blue).map(|edge| self.ends[edge as usize]);
        let points = ends.fold(0, |points, (a, b)| points | 1 << a.0 | 1 << b.0);
        let left = vec![self.sim.allowed_moves(blue, inside)];
        let mut board = MiniBoard { points, edges: inside | red | blue, left, counts: Vec::new() };
        for &rule in self.later_rules {
            let counts = self.sim.count_sets(if rule == 2 { blue } else { red }, inside);
            let most = members(board.moves()).map(|edge| counts[edge as usize]).max();
            let best = members(board.moves()).filter(|&edge| Some(counts[edge as usize]) == most);
            board.left.push(best.map(|edge| 1 << edge).sum());
            board.counts.push(counts);
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn the_last_rule_leaves_the_checkers_moves() {
        use Policy::{MaximalSets, NoRule2, NoRule3, Paper, Rule3First, WholeBoard};
        for policy in [Paper, NoRule2, NoRule3, Rule3First, WholeBoard, MaximalSets] {
            let rules = Rulebook::new(5, policy).unwrap();
            for line in (0..10).permutations(3) {
                let position = line.into_iter().fold(Position::default(), Position::after);
                let boards = rules.mini_boards(position);
                let left = boards.iter().fold(0, |moves, board| moves | board.moves());
                assert_eq!(left, rules.moves(position), "{policy:?} at {position:?}");
            }
        }
    }
}
