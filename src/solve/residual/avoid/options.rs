//! The mover's safe moves, the best first, sorted into those that need an answer of their own and those
//! that are answered like an earlier one. Most games are won by an early move, so that is done lazily.

use super::conflicts::Conflicts;
use super::game::Game;
use super::ordering;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Draft;
use crate::solve::residual::short::Short;

pub(super) struct Options<'a, B> {
    sides: [&'a Conflicts<B>; 2],
    pub moves: Short<usize>,
    cases: Short<usize>,
    likes: Vec<(usize, usize)>,
}

impl<'a, B: Bitboard> Options<'a, B> {
    pub fn new(game: &'a Game<B>) -> Self {
        let sides = game.sides_in_turn();
        let moves = ordering::moves(sides[0], sides[1]);
        Options { sides, moves, cases: Short::new(), likes: Vec::new() }
    }

    /// The move at this place among those that need an answer.
    pub fn case(&mut self, place: usize) -> Option<usize> {
        while self.cases.len() <= place {
            let vertex = *self.moves.get(self.cases.len() + self.likes.len())?;
            let dominates =
                |&&better: &&usize| self.sides.iter().all(|side| side.yields(better, vertex));
            match self.cases.iter().find(dominates) {
                Some(&better) => self.likes.push((vertex, better)),
                None => self.cases.push(vertex),
            }
        }
        Some(self.cases[place])
    }

    /// Writes the `Cases` step, once `case` has run out.
    pub fn write(&self, draft: &mut Draft) {
        let order = self.sides[0].order();
        let cases: Vec<B> = self.cases.iter().map(|&vertex| B::of(order, [vertex])).collect();
        draft.cases(&cases, &self.likes);
    }
}
