//! The three rules of Wrzos-Kaminska, by listing every set of points and every allowed set.

use super::boards::{clique, losing_sets};
use super::values::{Position, after, is_free, masks, mover};
use avoidcert_check::{Board, Policy};
use std::collections::HashSet;

pub struct Rulebook {
    points: u32,
    policy: Policy,
    ends: Vec<[u32; 2]>,
    triangles: Vec<u64>,
}

impl Rulebook {
    pub fn new(points: u32, policy: Policy) -> Option<Rulebook> {
        (3..=7).contains(&points).then(|| {
            let ends = clique(points).edges.iter().map(|(a, b)| [a.0, b.0]).collect();
            let triangles = masks(&losing_sets(&Board::Sim(points)).unwrap());
            Rulebook { points, policy, ends, triangles }
        })
    }

    fn is_safe(&self, edges: u64) -> bool {
        self.triangles.iter().all(|triangle| triangle & !edges != 0)
    }

    /// The free edges within these points.
    fn free(&self, position: Position, points: u32) -> Vec<u32> {
        let inside = |edge: u32| self.ends[edge as usize].iter().all(|p| points >> p & 1 == 1);
        (0..self.ends.len() as u32).filter(|&e| inside(e) && is_free(position, e)).collect()
    }

    pub fn is_full(&self, position: Position) -> bool {
        self.free(position, !0).is_empty()
    }

    /// The allowed moves of the player to move, within these points.
    pub fn allowed(&self, position: Position, points: u32) -> Vec<u32> {
        let safe = |edge: &u32| self.is_safe(position[mover(position)] | 1 << edge);
        self.free(position, points).into_iter().filter(safe).collect()
    }

    /// Each as a mask of points.
    pub fn mini_boards(&self, position: Position) -> Vec<u32> {
        let all = (1 << self.points) - 1;
        let suits = |&points: &u32| {
            let claimed = (0..).zip(&self.ends).filter(|&(edge, _)| !is_free(position, edge));
            claimed.flat_map(|(_, ends)| ends).all(|p| points >> p & 1 == 1)
                && (self.policy != Policy::WholeBoard || points == all)
                && !self.allowed(position, points).is_empty()
        };
        let suitable: Vec<u32> = (0..=all).filter(suits).collect();
        let minimal = |&a: &u32| !suitable.iter().any(|&b| b != a && b & a == b);
        suitable.iter().copied().filter(minimal).collect()
    }

    fn allowed_sets(&self, own: u64, free: &[u32]) -> Vec<u64> {
        let Some((edge, rest)) = free.split_first() else { return vec![0] };
        let mut sets = self.allowed_sets(own, rest);
        if self.is_safe(own | 1 << edge) {
            sets.extend(self.allowed_sets(own | 1 << edge, rest).iter().map(|set| set | 1 << edge));
        }
        sets
    }

    /// What Rule 1 leaves on a mini-board, and then what each later rule leaves.
    pub fn left(&self, position: Position, points: u32) -> Vec<Vec<u32>> {
        let ([red, blue], free) = (position, self.free(position, points));
        let owners = match self.policy {
            Policy::NoRule2 => vec![red],
            Policy::NoRule3 => vec![blue],
            Policy::Rule3First => vec![red, blue],
            _ => vec![blue, red],
        };
        let mut left = vec![self.allowed(position, points)];
        for own in owners {
            let sets = self.allowed_sets(own, &free);
            let largest = sets.iter().map(|set| set.count_ones()).max().unwrap();
            let counts = |&&set: &&u64| match self.policy {
                Policy::MaximalSets => {
                    free.iter().all(|e| set >> e & 1 == 1 || !self.is_safe(own | set | 1 << e))
                }
                _ => set.count_ones() == largest,
            };
            let counted: Vec<_> = sets.iter().filter(counts).collect();
            let score = |edge: &u32| counted.iter().filter(|&&set| set >> edge & 1 == 1).count();
            let moves = left.last().unwrap();
            let best = moves.iter().map(score).max();
            left.push(moves.iter().copied().filter(|edge| Some(score(edge)) == best).collect());
        }
        left
    }

    /// P1's allowed moves, or P2's moves by the policy.
    pub fn moves(&self, position: Position) -> Vec<u32> {
        let mut moves = self.allowed(position, !0);
        if mover(position) == 1 {
            let last = |&points: &u32| self.left(position, points).pop().unwrap();
            let kept: Vec<_> = self.mini_boards(position).iter().flat_map(last).collect();
            moves.retain(|edge| kept.contains(edge));
        }
        moves
    }

    /// A play of the policy that ends, on a full board or with no move, in a position like this.
    pub fn find_play(&self, wanted: impl Fn(Position) -> bool) -> Option<Vec<u32>> {
        let (mut seen, mut open) = (HashSet::new(), vec![([0, 0], Vec::new())]);
        while let Some((position, line)) = open.pop() {
            let moves = self.moves(position);
            if moves.is_empty() && wanted(position) {
                return Some(line);
            }
            let next = moves.iter().map(|&e| (after(position, e), [&line[..], &[e]].concat()));
            open.extend(next.filter(|(position, _)| seen.insert(*position)));
        }
        None
    }

    pub fn losing_play(&self) -> Option<Vec<u32>> {
        self.find_play(|end| mover(end) == 1 && !self.is_full(end))
    }

    pub fn always_wins(&self) -> bool {
        self.find_play(|end| mover(end) == 1 || self.is_full(end)).is_none()
    }
}
