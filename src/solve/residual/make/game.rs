//! What is left of a game in which sets are to be made.
//!
//! The attacker has to complete a set first, and the defender only has to prevent that.

use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::label::{Label, Labeller, Renumbering};

#[derive(Clone)]
pub(super) struct Game<B> {
    pub order: usize,
    pub attacker: Family<B>,
    /// `None` if the defender never had a set. Only then do proofs leave part of the board out.
    pub defender: Option<Family<B>>,
}

impl<B: Bitboard> Game<B> {
    pub fn first(setup: &Setup, attacker: Player) -> Self {
        let defender =
            Some(Family::at_start(setup, attacker.other())).filter(|sets| !sets.is_empty());
        Game {
            order: setup.order() as usize,
            attacker: Family::at_start(setup, attacker),
            defender,
        }
    }

    /// The Maker-Breaker game on these sets.
    pub fn one_sided(order: usize, attacker: Family<B>) -> Self {
        Game { order, attacker, defender: None }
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

    pub fn support(&self) -> B {
        self.sets().fold(self.counter_threats().union(&self.attacker.singles), B::union)
    }

    pub fn attacked(&self, vertex: usize) -> Self {
        let defender = self.defender.as_ref().map(|family| family.blocked(&self.one(vertex)));
        Game { order: self.order, attacker: self.attacker.claimed(vertex), defender }
    }

    pub fn defended(&self, vertex: usize) -> Self {
        let defender = self.defender.as_ref().map(|family| family.claimed(vertex));
        Game { order: self.order, attacker: self.attacker.blocked(&self.one(vertex)), defender }
    }

    /// For each vertex, those that lie in every set with it. Claiming one of them is at least as good.
    pub fn dominators(&self) -> Vec<B> {
        let mut dominators = vec![B::empty(self.order).complement(self.order); self.order];
        for set in self.sets() {
            set.members().for_each(|vertex| dominators[vertex].keep_only(set));
        }
        dominators
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let singles = [&self.attacker.singles, &self.counter_threats()];
        let sets = [&self.attacker.larger[..], self.defenders_sets()];
        labeller.label(
            (&self.support(), self.order),
            singles,
            &sets,
            self.defender.is_some().into(),
        )
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<C> {
        let defender = self.defender.as_ref().map(|family| numbers.family(family));
        Game { order: numbers.order, attacker: numbers.family(&self.attacker), defender }
    }
}
