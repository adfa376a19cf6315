//! What is left of a game of offers, at the start of a round.

use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::label::{Label, Labeller, Renumbering};
use crate::solve::residual::weights::Weights;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;

/// What stays the same throughout a game.
pub(super) struct Rules {
    pub client_makes: bool,
    /// The most vertices in an offer.
    pub widest: usize,
    pub weights: Weights,
}

impl Rules {
    pub fn of(setup: &Setup) -> Rules {
        let bias = setup.turns.bias[Player::WAITER];
        Rules {
            client_makes: setup.convention.makes(),
            widest: bias as usize + 1,
            weights: Weights::new(bias),
        }
    }

    /// Whether this potential shows that Client wins.
    pub fn is_safe(&self, potential: u64) -> bool {
        !self.client_makes && potential < self.weights.of_size(0)
    }
}

pub(super) struct Game<'a, B> {
    pub rules: &'a Rules,
    pub order: usize,
    pub rounds: Option<u32>,
    pub free: B,
    /// What Client lacks of each set that he can still complete in time.
    pub sets: Family<B>,
}

impl<'a, B: Bitboard> Game<'a, B> {
    /// Client must hold no whole set.
    pub fn first(setup: &Setup, rules: &'a Rules) -> Self {
        let order = setup.order() as usize;
        let free = B::of(order, setup.start.free().map(|vertex| vertex.index()));
        let sets = Family::at_start(setup, Player::CLIENT);
        Game { rules, order, rounds: setup.turns.limit, free, sets }.in_time()
    }

    fn in_time(mut self) -> Self {
        if let Some(rounds) = self.rounds {
            self.sets = self.sets.within(rounds as usize);
        }
        self
    }

    /// Once Waiter has taken every other vertex.
    pub fn confined_to(&self, board: &B) -> Self {
        let sets = self.sets.blocked(&self.free.clone().minus(board));
        Game { free: board.clone(), sets, ..*self }
    }

    /// Whether Waiter gains by wasting rounds, so that vertices in no set count too.
    pub fn client_races(&self) -> bool {
        self.rules.client_makes && self.rounds.is_some()
    }

    /// The vertices that can be worth offering.
    pub fn offerable(&self) -> B {
        if self.client_races() { self.free.clone() } else { self.sets.support() }
    }

    /// The lengths of the offers that a proof for Client must answer.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        let widest = self.rules.widest;
        match self.rules.client_makes {
            false => widest..=widest,
            true if self.client_races() && (widest > 2 || self.free.is_single()) => 1..=widest,
            true => 2..=widest,
        }
    }

    /// After the round in which Client keeps this vertex of the offer. It must complete no set.
    pub fn after(&self, offer: &B, kept: usize) -> Self {
        Game {
            rounds: self.rounds.map(|rounds| rounds - 1),
            free: self.free.clone().minus(offer),
            sets: self.sets.blocked(&offer.clone().without(kept)).claimed(kept),
            ..*self
        }
        .in_time()
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let Rules { client_makes, widest, .. } = self.rules;
        let kind = FxBuildHasher.hash_one(("offer", client_makes, widest, self.rounds));
        let singles = [&self.sets.singles; 2];
        labeller.label((&self.offerable(), self.order), singles, &[&self.sets.larger], kind)
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<'a, C> {
        let Game { rules, rounds, .. } = *self;
        let order = numbers.order;
        Game {
            rules,
            order,
            rounds,
            free: C::of(order, 0..order),
            sets: numbers.family(&self.sets),
        }
    }
}
