//! What is left of a game, as the prover sees it.

use super::cost::Account;
use super::family::Family;
use super::mask::Mask;
use super::renaming::Renaming;
use super::rules::FREE;
use super::set::Set;
use super::timing::Timing;
use avoidcert_core::convention::Player;
use avoidcert_core::error::{Error, Result};
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;
use avoidcert_core::turns::Clock;

#[derive(Clone)]
pub struct Game<'m, const W: usize, S: Set<W>> {
    pub clock: Clock,
    pub free: Mask<W>,
    pub ours: Family<'m, W, S>,
    pub theirs: Family<'m, W, S>,
}

impl<'m, const W: usize, S: Set<W>> Game<'m, W, S> {
    pub fn first(setup: &Setup, timing: &Timing, account: &'m Account<'m>) -> Result<Self> {
        let is_free = |vertex: &Vertex| setup.start[vertex.index()].is_none();
        let free = Mask::of((0..setup.order() as u32).map(Vertex).filter(is_free));
        let family = |player: Player| {
            let blocks = |vertex: &Vertex| setup.start[vertex.index()] == Some(player.other());
            let open = setup.sets_of(player).iter().filter(|set| !set.iter().any(blocks));
            let rests = open.map(|set| S::of(set.iter().copied().filter(is_free)));
            Family::new(rests.collect(), free, account)
        };
        let prover = timing.goal.prover;
        let clock = setup.rules.turns.start();
        let mut game = Game { clock, free, ours: family(prover)?, theirs: family(prover.other())? };
        game.set_clock(clock, timing)?;
        Ok(game)
    }

    /// `free`: these vertices are free and distinct. Gives the set of them.
    pub fn free_set<'a>(&self, vertices: impl IntoIterator<Item = &'a Vertex>) -> Result<Mask<W>> {
        let mut named = Mask::EMPTY;
        vertices.into_iter().try_for_each(|&vertex| self.name(vertex, &mut named))?;
        Ok(named)
    }

    /// `free`: this vertex is free, and not yet named.
    #[inline]
    pub fn name(&self, vertex: Vertex, named: &mut Mask<W>) -> Result<()> {
        if !self.free.contains(vertex) || named.contains(vertex) {
            return Err(not_free(vertex));
        }
        named.insert(vertex);
        Ok(())
    }

    pub fn safe_in(&self, family: &Family<'m, W, S>) -> Mask<W> {
        self.free - *family.singles()
    }

    pub fn has_dead_vertex(&self) -> bool {
        self.ours.singles().meets(self.theirs.singles())
    }

    /// The prover takes these free vertices.
    pub fn we_take(&mut self, taken: &Mask<W>) -> Result<()> {
        self.free = self.free - *taken;
        self.theirs.block(taken);
        self.ours.claim(taken)
    }

    /// The opponent takes these free vertices.
    pub fn they_take(&mut self, taken: &Mask<W>) -> Result<()> {
        self.free = self.free - *taken;
        self.ours.block(taken);
        self.theirs.claim(taken)
    }

    /// Drops the sets that this clock leaves no time for.
    #[inline]
    pub fn set_clock(&mut self, clock: Clock, timing: &Timing) -> Result<()> {
        self.clock = clock;
        if let Some([ours, theirs]) = timing.claims_left(clock) {
            self.ours.limit_to(ours)?;
            self.theirs.limit_to(theirs)?;
        }
        Ok(())
    }

    /// The clock moves on by one claim.
    #[inline]
    pub fn tick(&mut self, timing: &Timing) -> Result<()> {
        self.set_clock(timing.after_a_claim(self.clock), timing)
    }

    /// It stays the same game, but what follows is faster.
    pub fn tidy(&mut self) -> Result<()> {
        self.ours.tidy()?;
        self.theirs.tidy()
    }

    pub fn renamed(&self, renaming: &Renaming<W>) -> Result<Self> {
        let ours = self.ours.renamed(renaming)?;
        let theirs = self.theirs.renamed(renaming)?;
        Ok(Game { clock: self.clock, free: renaming.set(&self.free), ours, theirs })
    }
}

#[cold]
fn not_free(vertex: Vertex) -> Error {
    FREE.broken(format!("{vertex} is not free, or is named twice"))
}
