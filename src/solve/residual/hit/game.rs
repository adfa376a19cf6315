//! What is left of a game in which sets are to be hit.
//!
//! The attacker has to hit all of his sets first, and the defender only has to prevent that.

use crate::game::{Clock, Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::{self, Family};
use crate::solve::residual::label::{Label, Labeller, Renumbering};
use avoidcert_check::{Turns, Vertex};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

#[derive(Clone)]
pub(super) struct Game<'a, B> {
    pub order: usize,
    turns: &'a Turns,
    attacker: Player,
    pub clock: Clock,
    /// Those that the attacker has still to hit.
    pub sets: Family<B>,
    /// The defender's, unless she can no longer hit them all.
    pub rival: Option<Family<B>>,
}

/// The sets that the player has still to hit, unless one of them has no free vertex.
fn to_hit<B: Bitboard>(setup: &Setup, player: Player) -> Option<Family<B>> {
    let sets = setup.sets_of(player);
    let is_lost =
        |set: &Vec<Vertex>| set.iter().all(|&v| setup.start.owner(v) == Some(player.other()));
    let can_finish = setup.convention.gives_sets_to(player) && !sets.iter().any(is_lost);
    can_finish.then(|| Family::missed_by(setup, sets, player))
}

impl<'a, B: Bitboard> Game<'a, B> {
    /// `None` if the attacker is blocked from the start.
    pub fn first(setup: &'a Setup, attacker: Player) -> Option<Self> {
        Some(Game {
            order: setup.order() as usize,
            turns: &setup.turns,
            attacker,
            clock: setup.start.clock,
            sets: to_hit(setup, attacker)?,
            rival: to_hit(setup, attacker.other()),
        })
    }

    /// Whether the next claim is the attacker's.
    pub fn attacks(&self) -> bool {
        self.clock.mover == self.attacker
    }

    /// The attacker's claims that are left, if there is a deadline. More than the vertices count as so many.
    pub fn claims(&self) -> Option<usize> {
        let turns = self.clock.turns_left()? as usize;
        Some(match self.clock.alternates(self.turns) {
            true => ((turns + usize::from(self.attacks())) / 2).min(self.order),
            false => self.clock.claims_left(self.turns, self.order)[self.attacker],
        })
    }

    /// Whether the defender is to move, has no sets to race with, and claims one vertex a turn.
    pub fn can_be_paired(&self) -> bool {
        self.can_be_paired_at(self.clock)
    }

    /// Whether the attacker is to move, and that holds once he has.
    pub fn can_be_paired_after_a_move(&self) -> bool {
        self.attacks() && self.can_be_paired_at(self.clock.after(self.turns, false))
    }

    fn can_be_paired_at(&self, clock: Clock) -> bool {
        let turns = self.turns;
        let has_single_claims = clock.owed == 1
            && clock.later_opening(turns).is_empty()
            && turns.bias[self.attacker.other()] == 1;
        clock.mover != self.attacker && self.rival.is_none() && has_single_claims
    }

    /// The vertices of two parts that share no set, the smaller first, if a proof may treat them apart.
    pub fn halves(&self) -> Option<[B; 2]> {
        let can_split = self.rival.is_none()
            && self.sets.singles.is_empty()
            && self.clock.alternates(self.turns)
            && self.claims().is_some_and(|claims| claims < self.order);
        can_split.then(|| self.sets.halves(self.order))?
    }

    /// One of those: the game without the sets of the other, in which the attacker has so many claims.
    pub fn half(&self, other: &B, claims: usize) -> Self {
        // Whoever has the last turn keeps it, so that a game is not met with two clocks.
        let fewer = self.claims().unwrap_or(claims) - claims;
        let turns = self.clock.turns_left().unwrap_or(0).saturating_sub(2 * fewer as u32);
        Game {
            clock: self.clock.with_turns_left(turns),
            sets: self.sets.blocked(other),
            rival: None,
            ..*self
        }
    }

    fn rivals_singles(&self) -> B {
        self.rival.as_ref().map_or_else(|| B::empty(self.order), |rival| rival.singles.clone())
    }

    fn rivals_larger(&self) -> &[B] {
        self.rival.as_ref().map_or(&[], |rival| &rival.larger)
    }

    pub fn size(&self) -> usize {
        self.sets.larger.len() + self.rivals_larger().len()
    }

    pub fn support(&self) -> B {
        self.rivals_larger()
            .iter()
            .fold(self.sets.support().union(&self.rivals_singles()), B::union)
    }

    /// For each vertex, those that lie in every set with it. Claiming one of them is at least as good.
    pub fn dominators(&self) -> Vec<B> {
        let singles = self.rivals_singles().union(&self.sets.singles);
        family::dominators(
            self.order,
            &singles,
            self.sets.larger.iter().chain(self.rivals_larger()),
        )
    }

    /// Once the mover has claimed a vertex. The defender's must not be a set by itself.
    pub fn after(&self, vertex: usize) -> Self {
        let taken = B::of(self.order, [vertex]);
        let rival = self.rival.as_ref();
        let (sets, rival) = match self.attacks() {
            true => {
                let unblocked = rival.filter(|rival| !rival.singles.has(vertex));
                (self.sets.blocked(&taken), unblocked.map(|rival| rival.claimed(vertex)))
            }
            false => (self.sets.claimed(vertex), rival.map(|rival| rival.blocked(&taken))),
        };
        Game { clock: self.clock.after(self.turns, false), sets, rival, ..*self }
    }

    pub fn label(&self, labeller: &mut Labeller) -> Label {
        let Game { clock, turns, attacker, .. } = *self;
        let bias = [turns.bias[attacker], turns.bias[attacker.other()]];
        let to_come =
            (self.attacks(), clock.owed, clock.later_opening(turns), bias, clock.turns_left());
        let kind = FxBuildHasher.hash_one(("hit", to_come, self.rival.is_some()));
        let singles = [&self.sets.singles, &self.rivals_singles()];
        let sets = [&self.sets.larger[..], self.rivals_larger()];
        labeller.label((&self.support(), self.order), singles, &sets, kind)
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Game<'a, C> {
        Game {
            order: numbers.order,
            turns: self.turns,
            attacker: self.attacker,
            clock: self.clock,
            sets: numbers.family(&self.sets),
            rival: self.rival.as_ref().map(|rival| numbers.family(rival)),
        }
    }
}
