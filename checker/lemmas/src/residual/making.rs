//! The rules for games in which sets are to be made. There, more vertices never harm a player.

use super::game::Game;
use super::mask::Mask;
use super::rules::{COVERAGE, FREE, POTENTIAL, SUM, WIN};
use super::set::Set;
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use std::array::from_fn;

/// For each size, 2^64 / (1 + bias)^size, rounded up. A larger set weighs as the last does, which is 1.
pub struct Weights([u128; 65]);

impl Weights {
    pub fn new(bias: u32) -> Weights {
        let power = |size: usize| (u128::from(bias) + 1).saturating_pow(size as u32);
        Weights(from_fn(|size| (1_u128 << 64).div_ceil(power(size))))
    }

    #[inline]
    fn of(&self, size: usize) -> u128 {
        self.0[size.min(64)]
    }
}

impl<const W: usize, S: Set<W>> Game<'_, W, S> {
    /// Whether the prover can do all here that can be done in `known`, and the opponent no more.
    pub fn makes_as_well_as(&self, known: &Self) -> Result<bool> {
        Ok(self.ours.covers_all(&known.ours, &known.free)?
            && known.theirs.covers_all(&self.theirs, &self.free)?)
    }

    /// The vertices that need an answer. After any other the prover completes a set, or loses nothing.
    pub fn open_in_making(&mut self, cases: &[Vec<Vertex>], we_reply: bool) -> Result<Mask<W>> {
        require!(self.theirs.singles().is_empty(), COVERAGE, "the opponent completes a set");
        let threats = self.ours.singles();
        if we_reply && !threats.is_empty() {
            return Ok(if threats.has_several() { Mask::EMPTY } else { *threats });
        }
        require!(!cases.is_empty(), COVERAGE, "there is no case");
        Ok(self.ours.support()? | self.theirs.support()?)
    }

    /// `Win`: the prover, who is to move, completes a set.
    pub fn win(&self) -> Result<()> {
        require!(!self.ours.singles().is_empty(), WIN, "no move completes a set");
        Ok(())
    }

    /// This game, once the opponent has all but `held` and `zone`, and the prover has `held`.
    pub fn cut_down_to(&self, held: &[Vertex], zone: &[Vertex]) -> Result<Self> {
        let named = self.free_set(held.iter().chain(zone))?;
        let mut lemma = self.clone();
        lemma.they_take(&(self.free - named))?;
        lemma.tidy()?;
        lemma.we_take(&Mask::of(held.iter().copied()))?;
        Ok(lemma)
    }

    /// `Pairs`: the prover answers a vertex with all its partners, which blocks the sets with a pair.
    pub fn pairs(&mut self, pairs: &[(Vertex, Vertex)], bias: u32) -> Result<()> {
        let mut paired = Mask::EMPTY;
        let mut repeats = Vec::new();
        for &(a, b) in pairs {
            require!(a != b, FREE, "{a} is paired with itself");
            for vertex in [a, b] {
                if paired.contains(vertex) {
                    repeats.push(vertex);
                } else {
                    self.name(vertex, &mut paired)?;
                }
            }
        }
        repeats.sort_unstable();
        for same in repeats.chunk_by(|a, b| a == b) {
            require!(same.len() < bias as usize, FREE, "{} is in too many pairs", same[0]);
        }
        self.ours.block(&self.free);
        self.theirs.drop_around(&Vec::from_iter(pairs.iter().map(|&(a, b)| S::of([a, b]))))?;
        self.they_take(&paired)
    }

    /// `Sum`: the prover answers in the part where the opponent has moved. No set is in both.
    /// This game becomes the one inside the part, and the other is returned.
    pub fn sum(&mut self, part: &[Vertex]) -> Result<Self> {
        let part = self.free_set(part)?;
        let is_whole = |set: &S| set.is_inside(&part) || !set.meets(&part);
        require!(self.theirs.larger()?.iter().all(is_whole), SUM, "a set meets both parts");
        self.ours.block(&self.free);
        let mut rest = self.clone();
        rest.theirs.block(&part);
        self.theirs.block(&(self.free - part));
        Ok(rest)
    }

    /// `Potential`, by Beck: their sets weigh less in all than a single vertex would.
    pub fn potential(&mut self, weights: &Weights) -> Result<()> {
        let sum: u128 = self.theirs.larger()?.iter().map(|set| weights.of(set.count())).sum();
        let is_low = self.theirs.singles().is_empty() && sum < weights.of(1);
        require!(is_low, POTENTIAL, "the opponent's sets weigh too much");
        Ok(())
    }
}
