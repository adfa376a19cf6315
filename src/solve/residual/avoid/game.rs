//! What is left of a game in which sets are to be avoided.

use super::conflicts::Conflicts;
use crate::game::{Clock, Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::label::{Label, Labeller, Renumbering};
use avoidcert_check::{Turns, Vertex};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// All of a game but its vertices and sets.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    turns: &'a Turns,
    clock: Clock,
    /// Who wins if the board fills or the clock runs out.
    pub draw_winner: Player,
    /// If so, the board never fills.
    pub has_dead_vertex: bool,
    /// How many more vertices each player gets to claim, if there is a deadline.
    pub claims_left: Option<[usize; 2]>,
}

#[derive(Clone)]
pub(super) struct Game<'a, B> {
    /// The free vertices that are not dead.
    pub live: B,
    pub sides: [Conflicts<B>; 2],
    pub terms: Terms<'a>,
    /// Pairs by which the player who is not to move cannot lose, if any are known.
    pub mirror: Vec<B>,
}

impl Terms<'_> {
    /// Whether the turns suit `Outlast`: now, or after one claim if it is the prover's turn.
    pub fn let_outlast(&self) -> bool {
        self.clock.alternates(self.turns) && !self.clock.has_run_out()
    }

    /// Whether this prover can wait so many turns for the opponent to complete a set.
    pub fn let_wait(&self, prover: Player, turns: usize) -> bool {
        prover == self.draw_winner
            || self.clock.turns_left().is_none_or(|left| turns <= left as usize)
    }

    /// Whether `Seen` can do without the dead vertices, which the game has forgotten. They come back
    /// to life for a player whose time is up.
    pub fn let_reuse(&self) -> bool {
        !self.has_dead_vertex || self.claims_left.is_none_or(|claims| !claims.contains(&0))
    }

    /// The same for two games only if one proof can serve both.
    fn kind(&self) -> u64 {
        let ending = match self.has_dead_vertex && self.claims_left.is_none() {
            true => None,
            false => Some(self.draw_winner == self.clock.mover),
        };
        let Turns { bias, opening, limit, .. } = self.turns;
        let is_plain = *bias == [1, 1] && opening.is_empty() && limit.is_none();
        let timing = (!is_plain).then_some((self.clock, bias, opening));
        FxBuildHasher.hash_one((ending, self.has_dead_vertex, timing))
    }
}

impl<'a, B: Bitboard> Game<'a, B> {
    /// `draw_winner` wins if the board fills or the clock runs out.
    pub fn first(setup: &'a Setup, draw_winner: Player) -> Self {
        let order = setup.order() as usize;
        let live = B::of(order, setup.start.free().map(Vertex::index));
        let side = |player| Conflicts::new(Family::at_start(setup, player), &live, order);
        let (turns, clock) = (&setup.turns, setup.start.clock);
        let terms = Terms { turns, clock, draw_winner, has_dead_vertex: false, claims_left: None };
        let mut game = Game { sides: Player::BOTH.map(side), live, terms, mirror: Vec::new() };
        game.tidy();
        game
    }

    /// Drops the sets that are out of reach, and forgets the dead vertices.
    fn tidy(&mut self) {
        if self.terms.turns.limit.is_some() {
            let claims = self.terms.clock.claims_left(self.terms.turns, self.order() + 1);
            self.terms.claims_left = Some(claims);
            for (side, claims) in self.sides.iter_mut().zip(claims) {
                side.drop_beyond(claims, &self.live);
            }
        }
        let live = self.sides[0].safe.clone().union(&self.sides[1].safe);
        self.terms.has_dead_vertex |= !self.live.is_subset(&live);
        self.live = live;
    }

    pub fn order(&self) -> usize {
        self.sides[0].order()
    }

    pub fn size(&self) -> usize {
        self.sides[0].wide.len() + self.sides[1].wide.len()
    }

    pub fn mover(&self) -> Player {
        self.terms.clock.mover
    }

    /// The mover's sets, and the other player's.
    pub fn sides_in_turn(&self) -> [&Conflicts<B>; 2] {
        [&self.sides[self.mover()], &self.sides[self.mover().other()]]
    }

    /// Whether this player can hold all the free vertices, or as many as there is time for.
    pub fn has_no_sets(&self, player: Player) -> bool {
        let has_no_time = self.terms.claims_left.is_some_and(|claims| claims[player] == 0);
        has_no_time || (!self.terms.has_dead_vertex && !self.sides[player].covers(&self.live))
    }

    /// Makes a safe move. Any mirror is lost.
    pub fn play(&mut self, vertex: usize) {
        let mover = self.mover();
        self.sides[mover].claim(vertex);
        self.sides[mover.other()].block(vertex);
        self.live.remove(vertex);
        self.terms.clock = self.terms.clock.after(self.terms.turns, false);
        self.mirror.clear();
        self.tidy();
    }

    /// Becomes what follows a safe move in another game, without allocating.
    pub fn follow(&mut self, earlier: &Self, vertex: usize) {
        self.live.clone_from(&earlier.live);
        self.sides[0].clone_from(&earlier.sides[0]);
        self.sides[1].clone_from(&earlier.sides[1]);
        self.terms = earlier.terms;
        self.play(vertex);
    }

    /// Takes those of the pairs that are still live as its mirror.
    pub fn mirror_by(&mut self, pairs: &[B]) {
        self.mirror = pairs.iter().filter(|pair| pair.is_subset(&self.live)).cloned().collect();
    }

    /// Whether its pairs are all the free vertices.
    pub fn mirror_may_fill(&self) -> bool {
        !self.terms.has_dead_vertex && self.live.count() == 2 * self.mirror.len()
    }

    pub fn mirror_is_in_time(&self) -> bool {
        let turns = 2 * self.mirror.len() + usize::from(!self.mirror_may_fill());
        self.terms.let_wait(self.mover().other(), turns)
    }

    pub fn partner(&self, vertex: usize) -> Option<usize> {
        self.mirror.iter().find(|pair| pair.has(vertex))?.members().find(|&other| other != vertex)
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let [mover, other] = self.sides_in_turn();
        let sets = [&mover.sets()[..], &other.sets(), &self.mirror];
        let vertices = (&self.live, self.order());
        labeller.label(vertices, [&mover.safe, &other.safe], &sets, self.terms.kind())
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<'a, C> {
        Game {
            live: C::of(numbers.order, 0..numbers.order),
            sides: self.sides.each_ref().map(|side| side.renumbered(numbers)),
            terms: self.terms,
            mirror: numbers.sets(&self.mirror),
        }
    }
}
