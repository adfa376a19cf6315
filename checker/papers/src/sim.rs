//! Mini-boards and the three rules of Wrzos-Kaminska, as in `spec/games.md`.
//!
//! Sets of edges are bit masks over the order 01, 02, ..., 12, ...; sets of points are masks too.

use avoidcert_core::board::Board;
use avoidcert_core::error::{Result, STATEMENT};
use avoidcert_core::graph::Graph;
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use std::collections::BTreeSet;

/// The three rules of Wrzos-Kaminska for Sim, or a weakening of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Policy {
    Paper,
    NoRule2,
    NoRule3,
    Rule3First,
    WholeBoard,
    MaximalSets,
}

/// Sim on 3 to 7 points, with the second player (blue) following a policy.
pub struct Sim {
    policy: Policy,
    /// The two points of each edge.
    ends: Vec<u32>,
    triangles: Vec<u32>,
}

pub(crate) fn has(set: u32, member: usize) -> bool {
    member < 32 && (set >> member) & 1 == 1
}

pub(crate) fn mask(members: impl Iterator<Item = usize>) -> u32 {
    members.map(|member| 1 << member).sum()
}

fn members(set: u32) -> impl Iterator<Item = usize> {
    (0..32).filter(move |&member| has(set, member))
}

fn is_subset(small: u32, large: u32) -> bool {
    small & !large == 0
}

impl Sim {
    pub fn new(points: u32, policy: Policy) -> Result<Sim> {
        require!((3..=7).contains(&points), STATEMENT, "a policy needs 3 to 7 points");
        let mask_of = |set: &[Vertex]| mask(set.iter().map(|vertex| vertex.index()));
        let ends = Graph::complete(points).edges.iter().map(|&(a, b)| mask_of(&[a, b])).collect();
        let triangles = Board::Sim(points).sets(&Meter::default())?.edges;
        Ok(Sim { policy, ends, triangles: triangles.iter().map(|set| mask_of(set)).collect() })
    }

    fn every_edge(&self) -> u32 {
        mask(0..self.ends.len())
    }

    /// The edges among `free` that complete no triangle with `own`.
    pub fn allowed_moves(&self, own: u32, free: u32) -> u32 {
        let mut allowed = free;
        for triangle in &self.triangles {
            let missing = triangle & !own;
            if missing.count_ones() == 1 {
                allowed &= !missing;
            }
        }
        allowed
    }

    /// The free edges of each mini-board of a position with blue to move.
    ///
    /// A mini-board is a minimal set of points whose clique holds every claimed edge and a move
    /// that blue is allowed.
    pub fn mini_boards(&self, red: u32, blue: u32) -> Vec<u32> {
        let free = self.every_edge() & !(red | blue);
        let held = match self.policy {
            Policy::WholeBoard => self.every_edge(),
            _ => self.every_edge() & (red | blue),
        };
        let base = members(held).fold(0, |points, edge| points | self.ends[edge]);
        let allowed = members(self.allowed_moves(blue, free));
        let candidates: BTreeSet<u32> = allowed.map(|edge| base | self.ends[edge]).collect();
        let is_minimal = |points: u32| {
            !candidates.iter().any(|&other| other != points && is_subset(other, points))
        };
        let free_inside =
            |points: u32| mask(members(free).filter(|&edge| is_subset(self.ends[edge], points)));
        candidates.iter().copied().filter(|&points| is_minimal(points)).map(free_inside).collect()
    }

    /// The moves that blue's policy leaves on the mini-board with the free edges `inside`.
    pub fn moves_left(&self, red: u32, blue: u32, inside: u32) -> u32 {
        let after_rule1 = self.allowed_moves(blue, inside);
        let rule2 = |moves| self.in_most_sets(moves, blue, inside);
        let rule3 = |moves| self.in_most_sets(moves, red, inside);
        match self.policy {
            Policy::Paper | Policy::WholeBoard | Policy::MaximalSets => rule3(rule2(after_rule1)),
            Policy::NoRule2 => rule3(after_rule1),
            Policy::NoRule3 => rule2(after_rule1),
            Policy::Rule3First => rule2(rule3(after_rule1)),
        }
    }

    /// The moves of the policy: all that it leaves, on any mini-board.
    pub(crate) fn policy_moves(&self, red: u32, blue: u32) -> u32 {
        let mini_boards = self.mini_boards(red, blue).into_iter();
        mini_boards.fold(0, |moves, inside| moves | self.moves_left(red, blue, inside))
    }

    /// Rules 2 and 3: keep the moves that lie in the most of one player's maximum sets.
    fn in_most_sets(&self, moves: u32, own: u32, inside: u32) -> u32 {
        let counts = self.count_sets(own, inside);
        let most = members(moves).map(|edge| counts[edge]).max();
        mask(members(moves).filter(|&edge| Some(counts[edge]) == most))
    }

    /// For each edge, the number of maximum (or maximal) allowed sets within `inside` that hold it.
    pub fn count_sets(&self, own: u32, inside: u32) -> Vec<u32> {
        let mut sets = self.allowed_sets(own, inside);
        if self.policy == Policy::MaximalSets {
            sets.retain(|&set| self.allowed_moves(own | set, inside & !set) == 0);
        } else {
            let largest = sets.iter().map(|set| set.count_ones()).max();
            sets.retain(|set| Some(set.count_ones()) == largest);
        }
        let sets_with = |edge| sets.iter().filter(|&&set| has(set, edge)).count() as u32;
        (0..self.ends.len()).map(sets_with).collect()
    }

    /// Every set of edges within `inside` that holds no triangle together with `own`.
    fn allowed_sets(&self, own: u32, inside: u32) -> Vec<u32> {
        let mut sets = vec![0];
        for edge in members(inside & self.every_edge()) {
            for earlier in 0..sets.len() {
                if self.allowed_moves(own | sets[earlier], 1 << edge) != 0 {
                    sets.push(sets[earlier] | (1 << edge));
                }
            }
        }
        sets
    }
}
