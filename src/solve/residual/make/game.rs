//! What is left of a game in which sets are to be made.
//!
//! The attacker has to complete a set first, and the defender only has to prevent that.

use super::timing::Timing;
use crate::game::Setup;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::{self, Family};
use crate::solve::residual::label::{Label, Labeller, Renumbering};

#[derive(Clone)]
pub(super) struct Game<'a, B> {
    pub order: usize,
    pub timing: Timing<'a>,
    pub attacker: Family<B>,
    /// `None` if the defender never had a set. Only then do proofs leave part of the board out.
    pub defender: Option<Family<B>>,
}

impl<'a, B: Bitboard> Game<'a, B> {
    pub fn first(setup: &Setup, timing: Timing<'a>) -> Self {
        let mut game = Game {
            order: setup.order() as usize,
            timing,
            attacker: Family::at_start(setup, timing.attacker()),
            defender: Some(Family::at_start(setup, timing.attacker().other())),
        }
        .in_time();
        game.defender.take_if(|sets| sets.is_empty());
        game
    }

    /// The Maker-Breaker game on these sets, with the same clock.
    pub fn one_sided(&self, attacker: Family<B>) -> Self {
        Game { order: self.order, timing: self.timing, attacker, defender: None }
    }

    /// Without the sets that the deadline puts out of reach.
    fn in_time(mut self) -> Self {
        if let Some([attackers, defenders]) = self.timing.claims() {
            self.attacker = self.attacker.within(attackers);
            self.defender = self.defender.map(|sets| sets.within(defenders));
        }
        self
    }

    pub fn one(&self, vertex: usize) -> B {
        B::of(self.order, [vertex])
    }

    fn defenders_sets(&self) -> &[B] {
        self.defender.as_ref().map_or(&[], |family| &family.larger)
    }

    /// The sets of more than one vertex, of both players.
    pub fn sets(&self) -> impl Iterator<Item = &B> {
        self.attacker.larger.iter().chain(self.defenders_sets())
    }

    pub fn size(&self) -> usize {
        self.attacker.larger.len() + self.defenders_sets().len()
    }

    /// The vertices with which the defender would complete a set.
    pub fn counter_threats(&self) -> B {
        self.defender.as_ref().map_or_else(|| B::empty(self.order), |family| family.singles.clone())
    }

    /// The vertices with which either player would complete a set.
    pub fn singles(&self) -> B {
        self.counter_threats().union(&self.attacker.singles)
    }

    /// The other player's threats, if the mover has only this claim to stop them.
    pub fn urgent_threats(&self) -> B {
        match (self.timing.ends_turn(), self.timing.attacks()) {
            (false, _) => B::empty(self.order),
            (true, true) => self.counter_threats(),
            (true, false) => self.attacker.singles.clone(),
        }
    }

    pub fn support(&self) -> B {
        self.sets().fold(self.singles(), B::union)
    }

    /// Once the mover has claimed a vertex that completes no set.
    pub fn after(&self, vertex: usize) -> Self {
        let taken = self.one(vertex);
        let defender = self.defender.as_ref();
        let (attacker, defender) = match self.timing.attacks() {
            true => (self.attacker.claimed(vertex), defender.map(|sets| sets.blocked(&taken))),
            false => (self.attacker.blocked(&taken), defender.map(|sets| sets.claimed(vertex))),
        };
        Game { order: self.order, timing: self.timing.next(), attacker, defender }.in_time()
    }

    /// For each vertex, those that lie in every set with it. Claiming one of them is at least as good.
    pub fn dominators(&self) -> Vec<B> {
        family::dominators(self.order, &self.singles(), self.sets())
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let singles = [&self.attacker.singles, &self.counter_threats()];
        let sets = [&self.attacker.larger[..], self.defenders_sets()];
        let kind = self.timing.key() << 1 | u64::from(self.defender.is_some());
        labeller.label((&self.support(), self.order), singles, &sets, kind)
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<'a, C> {
        Game {
            order: numbers.order,
            timing: self.timing,
            attacker: numbers.family(&self.attacker),
            defender: self.defender.as_ref().map(|family| numbers.family(family)),
        }
    }
}
