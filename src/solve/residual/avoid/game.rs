//! What is left of a game in which sets are to be avoided.

use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::label::{Label, Labeller, Renumbering};
use avoidcert_check::Vertex;

/// Who wins if the board fills.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filled {
    Mover,
    Other,
    /// Some vertex is dead.
    Never,
}

#[derive(Clone)]
pub(super) struct Game<B> {
    pub order: usize,
    /// The free vertices that are not dead.
    pub live: B,
    pub mover: Family<B>,
    pub other: Family<B>,
    pub filled: Filled,
    /// Pairs by which the player who is not to move cannot lose, if any are known.
    pub mirror: Vec<B>,
}

impl<B: Bitboard> Game<B> {
    /// `draw_winner` wins if the board fills.
    pub fn first(setup: &Setup, draw_winner: Player) -> Self {
        let order = setup.order() as usize;
        let mover = setup.start.clock.mover;
        let game = Game {
            order,
            live: B::of(order, setup.start.free().map(Vertex::index)),
            mover: Family::at_start(setup, mover),
            other: Family::at_start(setup, mover.other()),
            filled: if draw_winner == mover { Filled::Mover } else { Filled::Other },
            mirror: Vec::new(),
        };
        game.without_dead_vertices()
    }

    fn without_dead_vertices(mut self) -> Self {
        let dead = self.mover.singles.common(&self.other.singles);
        if !dead.is_empty() {
            self.live = self.live.minus(&dead);
            self.mover.singles = self.mover.singles.minus(&dead);
            self.other.singles = self.other.singles.minus(&dead);
            self.filled = Filled::Never;
        }
        self
    }

    pub fn size(&self) -> usize {
        self.mover.larger.len() + self.other.larger.len()
    }

    pub fn safe_in(&self, family: &Family<B>) -> B {
        self.live.clone().minus(&family.singles)
    }

    /// After a safe move, with no mirror.
    pub fn after(&self, vertex: usize) -> Self {
        let game = Game {
            order: self.order,
            live: self.live.clone().without(vertex),
            mover: self.other.blocked(&B::of(self.order, [vertex])),
            other: self.mover.claimed(vertex),
            filled: match self.filled {
                Filled::Mover => Filled::Other,
                Filled::Other => Filled::Mover,
                Filled::Never => Filled::Never,
            },
            mirror: Vec::new(),
        };
        game.without_dead_vertices()
    }

    /// The same game, with those of the pairs that are still live as its mirror.
    pub fn mirrored_by(self, pairs: &[B]) -> Self {
        let mirror = pairs.iter().filter(|pair| pair.is_subset(&self.live)).cloned().collect();
        Game { mirror, ..self }
    }

    pub fn partner(&self, vertex: usize) -> Option<usize> {
        self.mirror.iter().find(|pair| pair.has(vertex))?.members().find(|&other| other != vertex)
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let singles = [&self.mover.singles, &self.other.singles];
        let sets = [&self.mover.larger[..], &self.other.larger, &self.mirror];
        labeller.label((&self.live, self.order), singles, &sets, self.filled as u64)
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<C> {
        Game {
            order: numbers.order,
            live: C::of(numbers.order, 0..numbers.order),
            mover: numbers.family(&self.mover),
            other: numbers.family(&self.other),
            filled: self.filled,
            mirror: numbers.sets(&self.mirror),
        }
    }
}
