//! One player's sets as a graph. Late in a game nearly all of them are down to two vertices.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;

pub(super) struct Conflicts<B> {
    pub safe: B,
    /// For each vertex, those that make a set with it.
    pub neighbours: Vec<B>,
    /// The sets of more than two vertices.
    pub wide: Vec<B>,
}

impl<B: Bitboard> Conflicts<B> {
    #[inline]
    pub fn new(game: &Game<B>, family: &Family<B>) -> Self {
        let mut neighbours =
            std::iter::repeat_n(B::empty(game.order), game.order).collect::<Vec<_>>();
        let mut wide = Vec::with_capacity(family.larger.len());
        for set in &family.larger {
            match set.as_pair() {
                Some((a, b)) => {
                    neighbours[a].insert(b);
                    neighbours[b].insert(a);
                }
                None => wide.push(set.clone()),
            }
        }
        Conflicts { safe: game.safe_in(family), neighbours, wide }
    }

    /// How many neighbours the vertex has among these.
    pub fn degree(&self, vertex: usize, among: &B) -> usize {
        self.neighbours[vertex].common(among).count()
    }

    /// Whether each set with x has y, or is covered once y replaces x in it.
    pub fn yields(&self, x: usize, y: usize) -> bool {
        if !self.safe.has(y) {
            return true;
        }
        let is_covered = |rest: B| {
            let held = rest.with(y);
            held.meets(&self.neighbours[y]) || self.wide.iter().any(|set| set.is_subset(&held))
        };
        let mut with_x = self.wide.iter().filter(|set| set.has(x) && !set.has(y));
        self.safe.has(x)
            && self.neighbours[x].clone().without(y).is_subset(&self.neighbours[y])
            && with_x.all(|set| is_covered(set.clone().without(x)))
    }
}
