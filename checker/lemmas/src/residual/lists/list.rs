//! What is left of some sets. One may be empty, repeated, or inside another.

use crate::residual::cost::{Account, Room};
use crate::residual::mask::Mask;
use crate::residual::renaming::Renaming;
use crate::residual::set::{Set, bytes};
use crate::residual::sieve::{any, drop_covered, drop_equal, listed, those};
use avoidcert_core::error::Result;
use avoidcert_core::meter::LIST_OVERHEAD;
use avoidcert_core::sets::{Vertex, normal};

pub struct List<'m, const W: usize, S: Set<W>> {
    sets: Vec<S>,
    account: &'m Account<'m>,
    _room: Room<'m>,
}

impl<'m, const W: usize, S: Set<W>> List<'m, W, S> {
    pub fn new(sets: Vec<S>, account: &'m Account<'m>) -> Result<Self> {
        let spare = (sets.capacity() - sets.len()) * size_of::<S>();
        let room = account.room(bytes(&sets) + spare + LIST_OVERHEAD)?;
        Ok(List { sets, account, _room: room })
    }

    pub fn sets(&self) -> Result<&[S]> {
        self.account.spend(bytes(&self.sets) / 4)?;
        Ok(&self.sets)
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    pub fn has_the_empty_set(&self) -> Result<bool> {
        Ok(any(self.sets()?, |set| set.is_inside(&Mask::EMPTY)))
    }

    /// The sets that miss `gone`, each without the vertices of `held`, if no more than `most` remain.
    pub fn after(&self, held: &Mask<W>, gone: &Mask<W>, most: Option<u32>) -> Result<Self> {
        let mut sets = listed(self.sets()?, |set| !set.meets(gone), |set| set.minus(held));
        if let Some(most) = most {
            sets.retain(|set| set.count() <= most as usize);
        }
        List::new(sets, self.account)
    }

    pub fn renamed(&self, renaming: &Renaming<W>) -> Result<Self> {
        self.account.spend(self.sets.iter().map(S::count).sum())?;
        List::new(self.sets()?.iter().map(|set| renaming.set(set)).collect(), self.account)
    }

    /// Its distinct sets that have no smaller one inside them.
    pub fn least(&self) -> Result<Self> {
        let distinct = normal(self.sets()?.to_vec());
        let mut least = distinct.clone();
        drop_covered::<true, W, S>(&mut least, &distinct, self.account)?;
        List::new(least, self.account)
    }

    /// Whether each of its sets has one of `inner` inside it.
    pub fn is_covered_by(&self, inner: &[S]) -> Result<bool> {
        self.are_covered(self.sets()?.to_vec(), inner)
    }

    /// Whether each of these sets has one of its own inside it.
    pub fn covers(&self, outer: Vec<S>) -> Result<bool> {
        self.are_covered(outer, self.sets()?)
    }

    fn are_covered(&self, mut outer: Vec<S>, inner: &[S]) -> Result<bool> {
        drop_equal(&mut outer, inner, self.account)?;
        drop_covered::<false, W, S>(&mut outer, inner, self.account)?;
        Ok(outer.is_empty())
    }

    /// Whether each set with x has y, or is covered once y replaces x in it.
    pub fn yields(&self, x: Vertex, y: Vertex) -> Result<bool> {
        let lacking = those(self.sets()?, |set| set.contains(x) & !set.contains(y));
        let replaced = lacking.map(|set| S::of(set.vertices().filter(|&v| v != x).chain([y])));
        let replaced: Vec<S> = replaced.collect();
        Ok(replaced.is_empty() || self.covers(replaced)?)
    }

    /// Whether each set has inside it one that lies inside `part` or misses it.
    pub fn splits_at(&self, part: &Mask<W>) -> Result<bool> {
        let is_on_one_side = |set: &S| set.is_inside(part) | !set.meets(part);
        self.is_covered_by(&listed(self.sets()?, is_on_one_side, S::clone))
    }
}
