//! What a clock means to the prover.

use avoidcert_core::convention::{Goal, Player};
use avoidcert_core::turns::{Clock, Turns};

pub struct Timing<'a> {
    pub turns: &'a Turns,
    pub goal: Goal,
    pub order: usize,
}

impl Timing<'_> {
    #[inline]
    pub fn is_our_move(&self, clock: Clock) -> bool {
        clock.mover == self.goal.prover && !clock.has_run_out()
    }

    #[inline]
    pub fn is_their_move(&self, clock: Clock) -> bool {
        clock.mover != self.goal.prover && !clock.has_run_out()
    }

    #[inline]
    pub fn after_a_claim(&self, clock: Clock) -> Clock {
        self.turns.after(clock, false)
    }

    /// The prover's and the opponent's. `None` is enough for any set.
    #[inline]
    pub fn claims_left(&self, clock: Clock) -> Option<[usize; 2]> {
        let left = |player: Player| self.turns.claims_left(clock, player, self.order);
        Some([left(self.goal.prover)?, left(self.goal.prover.other())?])
    }

    #[inline]
    pub fn our_bias(&self) -> u32 {
        self.turns.bias[self.goal.prover.index()]
    }

    /// Whether the opponent is to move, and the prover's whole bias follows each claim from now on.
    #[inline]
    pub fn has_single_claims(&self, clock: Clock) -> bool {
        let is_opened = clock.opened == self.turns.opening.len();
        let their_bias = self.turns.bias[self.goal.prover.other().index()];
        self.is_their_move(clock) && clock.owed == 1 && is_opened && their_bias == 1
    }

    /// Whether the prover can answer each claim with one.
    #[inline]
    pub fn can_outlast(&self, clock: Clock) -> bool {
        self.has_single_claims(clock) && self.our_bias() == 1
    }

    /// The same point of a turn, with no less time to force a win, or no more to hold out for.
    #[inline]
    pub fn is_as_good(&self, clock: Clock, known: Clock) -> bool {
        let time = |clock: Clock| clock.turns_left.map_or(u64::MAX, u64::from);
        let is_in_time =
            if self.goal.forces { time(clock) >= time(known) } else { time(clock) <= time(known) };
        Clock { turns_left: known.turns_left, ..clock } == known && is_in_time
    }

    /// The start of a turn of the prover's, after the opening.
    #[inline]
    pub fn of_a_lemma(&self, turns_left: Option<u32>) -> Clock {
        let opened = self.turns.opening.len();
        Clock { mover: self.goal.prover, owed: self.our_bias(), opened, turns_left }
    }
}
