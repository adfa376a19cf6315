//! The clock of a making game, as the attacker and the defender see it.

use crate::game::{Clock, Player, Setup};
use crate::solve::residual::weights::Weights;
use avoidcert_check::Turns;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// What stays the same throughout a game.
pub(super) struct Schedule {
    turns: Turns,
    is_plain: bool,
    start: Clock,
    attacker: Player,
    /// The size of the largest set. More claims than that make no difference to a set.
    rank: usize,
    weights: Weights,
}

#[derive(Clone, Copy)]
pub(super) struct Timing<'a> {
    schedule: &'a Schedule,
    pub clock: Clock,
}

impl Schedule {
    pub fn new(setup: &Setup, attacker: Player) -> Schedule {
        let sets = setup.families.iter().flat_map(|family| &family.edges);
        Schedule {
            turns: setup.turns.clone(),
            is_plain: setup.has_plain_turns(),
            start: setup.start.clock,
            attacker,
            rank: sets.map(Vec::len).max().unwrap_or(0),
            weights: Weights::new(setup.turns.bias[attacker.other()]),
        }
    }

    pub fn start(&self) -> Timing<'_> {
        Timing { schedule: self, clock: self.start }
    }
}

impl<'a> Timing<'a> {
    pub fn attacker(self) -> Player {
        self.schedule.attacker
    }

    /// Whether the whole game has plain turns, so that its proof needs no clock.
    pub fn is_plain(self) -> bool {
        self.schedule.is_plain
    }

    /// Whether the next claim is the attacker's.
    pub fn attacks(self) -> bool {
        self.clock.mover == self.attacker()
    }

    /// After one claim.
    pub fn next(self) -> Self {
        Timing { clock: self.clock.after(&self.schedule.turns, false), ..self }
    }

    /// Whether the next claim ends its turn, so that a threat cannot wait.
    pub fn ends_turn(self) -> bool {
        self.clock.owed == 1
    }

    /// Under a deadline, the claims that the attacker and the defender have left, as far as a set can tell.
    pub fn claims(self) -> Option<[usize; 2]> {
        self.clock.turns_left()?;
        let claims = self.clock.claims_left(&self.schedule.turns, self.schedule.rank);
        Some([claims[self.attacker()], claims[self.attacker().other()]])
    }

    /// Whether a turn of the attacker's begins here, and the bias gives its quota and every later one.
    pub fn begins_an_attack(self) -> bool {
        let turns = &self.schedule.turns;
        self.attacks()
            && self.clock.later_opening(turns).is_empty()
            && self.clock.owed == turns.bias[self.clock.mover]
    }

    /// If the attacker is to move and claims one vertex a turn, the defender can answer each claim.
    /// That is what pairs, sums and the potential need. Gives the potential's weights.
    pub fn answerable(self) -> Option<&'a Weights> {
        (self.begins_an_attack() && self.ends_turn()).then_some(&self.schedule.weights)
    }

    /// Whether the attacker is to move, and both claim one vertex a turn from here on.
    pub fn alternates(self) -> bool {
        self.answerable().is_some_and(|weights| weights.replies == 1)
    }

    /// A hash of the turns to come, which is the same whichever player attacks.
    pub fn key(self) -> u64 {
        let Schedule { turns, attacker, .. } = self.schedule;
        let bias = [turns.bias[*attacker], turns.bias[attacker.other()]];
        let clock = self.clock;
        FxBuildHasher.hash_one((clock.owed, clock.later_opening(turns), bias, clock.turns_left()))
    }
}
