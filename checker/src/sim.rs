//! Mini-boards and the three rules of Wrzos-Kaminska, as in `spec/games.md`.
//!
//! Sets of edges are bit masks over the order 01, 02, ..., 12, ...; sets of points are masks too.

use crate::*;

/// Sim on 3 to 7 points, with the second player (blue) following a policy.
pub struct Sim {
    policy: Policy,
    /// The two points of each edge.
    ends: Vec<u32>,
    triangles: Vec<u32>,
}

pub(crate) fn members(set: u32) -> impl Iterator<Item = usize> {
    (0..32).filter(move |member| set >> member & 1 == 1)
}

pub(crate) fn set_of(members: impl Iterator<Item = usize>) -> u32 {
    members.map(|member| 1 << member).sum()
}

impl Sim {
    pub fn new(points: u32, policy: Policy) -> Result<Sim> {
        require!((3..=7).contains(&points), "statement", "a policy needs 3 to 7 points");
        let mask = |set: &[Vertex]| set_of(set.iter().map(|v| v.index()));
        let ends = Graph::complete(points).edges.iter().map(|&(a, b)| mask(&[a, b])).collect();
        let triangles = Board::Sim(points).losing_sets()?.edges.iter().map(|t| mask(t)).collect();
        Ok(Sim { policy, ends, triangles })
    }

    /// The edges among `free` that complete no triangle with `own`.
    pub fn allowed_moves(&self, own: u32, free: u32) -> u32 {
        let missing = self.triangles.iter().map(|triangle| triangle & !own);
        missing.filter(|edges| edges.count_ones() == 1).fold(free, |left, edge| left & !edge)
    }

    /// The free edges of each mini-board of a position with blue to move.
    pub fn mini_boards(&self, red: u32, blue: u32) -> Vec<u32> {
        let every_edge = set_of(0..self.ends.len());
        let free = every_edge & !(red | blue);
        let covered = if self.policy == Policy::WholeBoard { every_edge } else { red | blue };
        let base = members(covered & every_edge).fold(0, |points, edge| points | self.ends[edge]);
        let allowed = members(self.allowed_moves(blue, free));
        let boards: BTreeSet<_> = allowed.map(|edge| base | self.ends[edge]).collect();
        let minimal = |&&board: &&u32| boards.iter().all(|&b| b == board || b & !board != 0);
        let inside = |points: &u32| set_of(members(free).filter(|&e| self.ends[e] & !points == 0));
        boards.iter().filter(minimal).map(inside).collect()
    }

    /// The moves that blue's policy leaves on the mini-board with the free edges `inside`.
    pub fn moves_left(&self, red: u32, blue: u32, inside: u32) -> u32 {
        let counted_players: &[u32] = match self.policy {
            Policy::NoRule2 => &[red],
            Policy::NoRule3 => &[blue],
            Policy::Rule3First => &[red, blue],
            Policy::Paper | Policy::WholeBoard | Policy::MaximalSets => &[blue, red],
        };
        counted_players.iter().fold(self.allowed_moves(blue, inside), |moves, &own| {
            let counts = self.count_sets(own, inside);
            let most = members(moves).map(|edge| counts[edge]).max();
            set_of(members(moves).filter(|&edge| Some(counts[edge]) == most))
        })
    }

    /// For each edge, the number of maximum (or maximal) allowed sets within `inside` that hold it.
    pub fn count_sets(&self, own: u32, inside: u32) -> Vec<u32> {
        let mut sets = vec![0_u32];
        for edge in members(inside & set_of(0..self.ends.len())).map(|edge| 1 << edge) {
            let takes_edge = |set: &&u32| self.allowed_moves(own | **set, edge) != 0;
            sets.extend(sets.iter().filter(takes_edge).map(|set| set | edge).collect::<Vec<_>>());
        }
        let largest = sets.iter().map(|set| set.count_ones()).max();
        sets.retain(|&set| match self.policy {
            Policy::MaximalSets => self.allowed_moves(own | set, inside & !set) == 0,
            _ => Some(set.count_ones()) == largest,
        });
        (0..self.ends.len()).map(|edge| sets.iter().map(|set| set >> edge & 1).sum()).collect()
    }
}
