//! The mover's safe moves, the best first, sorted into those that need an answer of their own and those
//! that are answered like an earlier one. Most games are won by an early move, so that is done lazily.

use super::conflicts::Conflicts;
use super::count::least;
use super::game::Game;
use super::ordering;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Draft;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

pub(super) struct Options<'a, B> {
    sides: [&'a Conflicts<B>; 2],
    costs: Short<f32>,
    unsorted: B,
    cases: Short<u16>,
    likes: Vec<(usize, usize)>,
}

impl<'a, B: Bitboard> Options<'a, B> {
    #[inline]
    pub fn new(game: &'a Game<B>) -> Self {
        let sides = game.sides_in_turn();
        let mut costs = smallvec![0.0; game.order()];
        ordering::write_costs(sides, &mut costs);
        let unsorted = sides[0].safe.clone();
        Options { sides, costs, unsorted, cases: Short::new(), likes: Vec::new() }
    }

    /// Less for a better move. Positive floats are in the order of their bits.
    pub fn rank(&self, vertex: usize) -> usize {
        self.costs[vertex].to_bits() as usize
    }

    /// The move at this place among those that need an answer.
    pub fn case(&mut self, place: usize) -> Option<usize> {
        while self.cases.len() <= place {
            let vertex = least(&self.unsorted, |vertex| self.rank(vertex))?;
            self.unsorted.remove(vertex);
            let [mover, other] = self.sides;
            let dominates = |&better: &usize| {
                mover.narrow_sets_yield(better, vertex) & other.narrow_sets_yield(better, vertex)
                    && self.sides.iter().all(|side| side.wide_sets_yield(better, vertex))
            };
            match self.cases.iter().map(|&case| case.into()).find(dominates) {
                Some(better) => self.likes.push((vertex, better)),
                None => self.cases.push(vertex as u16),
            }
        }
        Some(self.cases[place].into())
    }

    /// Writes the `Cases` step, once `case` has run out.
    pub fn write(&self, draft: &mut Draft) {
        let order = self.costs.len();
        let cases: Vec<B> =
            self.cases.iter().map(|&vertex| B::of(order, [vertex.into()])).collect();
        draft.cases(&cases, &self.likes);
    }
}
