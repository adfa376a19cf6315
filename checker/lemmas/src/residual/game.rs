//! What is left of a game, as the prover sees it.

use super::family::Family;
use super::mask::Mask;
use super::rules::FREE;
use super::timing::Timing;
use crate::precondition::Alternating;
use avoidcert_core::convention::Player;
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::{Set, Vertex};
use avoidcert_core::turns::Clock;

#[derive(Clone)]
pub struct Game<'m, const W: usize> {
    pub clock: Clock,
    pub free: Mask<W>,
    pub ours: Family<'m, W>,
    pub theirs: Family<'m, W>,
}

impl<'m, const W: usize> Game<'m, W> {
    pub fn first(game: &Alternating, prover: Player, meter: &'m Meter) -> Result<Self> {
        let setup = game.setup();
        let vertices = || (0..setup.order() as u32).map(Vertex);
        let with_owner = |owner| Mask::of(vertices().filter(|v| setup.start[v.index()] == owner));
        let free = with_owner(None);
        let family = |player: Player| {
            let blocked = with_owner(Some(player.other()));
            let sets = setup.sets_of(player).iter().map(|set: &Set| Mask::of(set.iter().copied()));
            let rests = sets.filter(|set| !set.meets(&blocked)).map(|set| set & free);
            Family::minimal(rests.collect(), meter)
        };
        let clock = setup.rules.turns.start();
        Ok(Game { clock, free, ours: family(prover)?, theirs: family(prover.other())? })
    }

    /// How many sets it stores.
    pub fn size(&self) -> usize {
        self.ours.larger.len() + self.theirs.larger.len()
    }

    /// `free`: these vertices are free and distinct. Gives the set of them.
    pub fn free_set(&self, vertices: impl IntoIterator<Item = Vertex>) -> Result<Mask<W>> {
        let mut left = self.free;
        for vertex in vertices {
            require!(left.contains(vertex), FREE, "{vertex} is not free, or is named twice");
            left = left - Mask::of([vertex]);
        }
        Ok(self.free - left)
    }

    pub fn safe_in(&self, family: &Family<W>) -> Mask<W> {
        self.free - family.singles
    }

    pub fn has_dead_vertex(&self) -> bool {
        self.ours.singles.meets(&self.theirs.singles)
    }

    /// The prover takes some vertices.
    pub fn after_ours(&self, vertices: &[Vertex]) -> Result<Self> {
        let taken = self.free_set(vertices.iter().copied())?;
        let ours = self.ours.claimed(taken)?;
        let theirs = self.theirs.blocked(taken);
        Ok(Game { clock: self.clock, free: self.free - taken, ours, theirs })
    }

    /// The opponent takes some vertices.
    pub fn after_theirs(&self, vertices: &[Vertex]) -> Result<Self> {
        self.after_their_set(self.free_set(vertices.iter().copied())?)
    }

    pub fn after_their_set(&self, taken: Mask<W>) -> Result<Self> {
        let ours = self.ours.blocked(taken);
        let theirs = self.theirs.claimed(taken)?;
        Ok(Game { clock: self.clock, free: self.free - taken, ours, theirs })
    }

    /// The same game at this clock, without the sets that time does not allow.
    pub fn at(mut self, clock: Clock, timing: &Timing) -> Self {
        if let Some([ours, theirs]) = timing.claims_left(clock) {
            self.ours.limit_to(ours);
            self.theirs.limit_to(theirs);
        }
        Game { clock, ..self }
    }

    /// The clock moves on by one claim.
    pub fn ticked(self, timing: &Timing) -> Self {
        let clock = timing.after_a_claim(self.clock);
        self.at(clock, timing)
    }

    /// The same game, if the prover has no sets and the opponent has these.
    pub fn against(&self, theirs: Family<'m, W>) -> Self {
        Game { clock: self.clock, free: self.free, ours: self.ours.emptied(), theirs }
    }

    pub fn swap(&mut self, a: Vertex, b: Vertex) {
        self.free.swap(a, b);
        self.ours.swap(a, b);
        self.theirs.swap(a, b);
    }
}
