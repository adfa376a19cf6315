//! What is left of one player's sets.
//!
//! A move changes only three masks, and leaves the stored sets alone. What is left of one stored set
//! may then lie inside another. That changes nothing of what the family covers, so the larger is
//! dropped only by `tidy`, which every question that depends on it calls first.

use super::cost::Account;
use super::mask::Mask;
use super::renaming::Renaming;
use super::rules::COMPLETE;
use super::set::{Set, bytes};
use super::sieve::{any, drop_covered, drop_equal, listed, those};
use super::store::Store;
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::{Vertex, normal};

/// Its sets are the singles, and the live part of each stored set that is all live or held.
#[derive(Clone)]
pub struct Family<'m, const W: usize, S: Set<W>> {
    /// Each of these vertices is a set by itself.
    singles: Mask<W>,
    /// None lies inside another, or inside `held`.
    stored: Store<'m, W, S>,
    /// What the owner has claimed since the sets were stored.
    held: Mask<W>,
    /// The vertices that are not held, blocked or single.
    live: Mask<W>,
    /// No set has more vertices.
    rank: u32,
    /// Whether the stored sets are exactly its sets of several vertices.
    is_tidy: bool,
}

impl<'m, const W: usize, S: Set<W>> Family<'m, W, S> {
    /// Those of the sets that have no other inside them. All are nonempty, and made of free vertices.
    pub fn new(sets: Vec<S>, free: Mask<W>, account: &'m Account<'m>) -> Result<Self> {
        let mut sets = normal(sets);
        let rank = sets.iter().map(S::count).max().unwrap_or(0);
        let mut singles = Mask::EMPTY;
        sets.iter().for_each(|set| set.add_last_to(&Mask::EMPTY, &mut singles));
        sets.retain(|set| !set.meets(&singles));
        let smaller: Vec<_> = sets.iter().filter(|set| set.count() < rank).cloned().collect();
        drop_covered::<true, W, S>(&mut sets, &smaller, account)?;
        let stored = Store::new(sets, account)?;
        let live = free - singles;
        Ok(Family { singles, stored, held: Mask::EMPTY, live, rank: rank as u32, is_tidy: true })
    }

    pub fn singles(&self) -> &Mask<W> {
        &self.singles
    }

    /// Tests whether the live part of a stored set is one of its sets, and lies in `within`.
    fn lies_in(&self, within: &Mask<W>) -> impl Fn(&S) -> bool + use<W, S> {
        let outer = self.held | (self.live & *within);
        move |set| set.is_inside(&outer)
    }

    /// Its sets of several vertices that lie in `within`, and perhaps some that it covers.
    pub fn larger_in(&self, within: &Mask<W>) -> Result<impl Iterator<Item = S>> {
        Ok(those(self.stored.all()?, self.lies_in(within)).map(|set| set.minus(&self.held)))
    }

    fn list_in(&self, within: &Mask<W>) -> Result<Vec<S>> {
        Ok(listed(self.stored.all()?, self.lies_in(within), |set| set.minus(&self.held)))
    }

    /// Exactly its sets of several vertices.
    pub fn larger(&mut self) -> Result<&[S]> {
        self.tidy()?;
        self.stored.all()
    }

    /// Stores just what is left. Only a set that has shrunk can have come to lie inside another.
    pub fn tidy(&mut self) -> Result<()> {
        if self.is_tidy || self.stored.is_empty() {
            return Ok(());
        }
        let account = self.stored.account;
        let mut sets = listed(self.stored.all()?, |set| set.is_inside(&self.live), S::clone);
        if !self.held.is_empty() {
            let mut shrunk = self.shrunk()?;
            drop_covered::<false, W, S>(&mut sets, &shrunk, account)?;
            sets.append(&mut shrunk);
        }
        self.stored = Store::new(sets, account)?;
        self.held = Mask::EMPTY;
        self.is_tidy = true;
        Ok(())
    }

    /// What is left of the stored sets that have a held vertex, with none inside another.
    fn shrunk(&self) -> Result<Vec<S>> {
        let is_left = self.lies_in(&self.live);
        let has_shrunk = |set: &S| is_left(set) & set.meets(&self.held);
        let mut shrunk = listed(self.stored.all()?, has_shrunk, |set| set.minus(&self.held));
        // Sets that have all lost the same one vertex stay apart.
        if self.held.has_several() {
            self.stored.account.spend(4 * bytes(&shrunk))?;
            shrunk = normal(shrunk);
            let distinct = shrunk.clone();
            drop_covered::<true, W, S>(&mut shrunk, &distinct, self.stored.account)?;
        }
        Ok(shrunk)
    }

    pub fn is_empty(&self) -> Result<bool> {
        Ok(self.singles.is_empty() && !any(self.stored.all()?, self.lies_in(&self.live)))
    }

    /// The vertices of its sets.
    pub fn support(&mut self) -> Result<Mask<W>> {
        let mut support = self.singles;
        self.larger()?.iter().for_each(|set| set.add_to(&mut support));
        Ok(support)
    }

    /// Whether one of its sets lies in `vertices`.
    pub fn covers(&self, vertices: &Mask<W>) -> Result<bool> {
        self.comes_to_cover(vertices, vertices.vertices())
    }

    /// The same, if it does not cover the vertices without those that are `new`.
    pub fn comes_to_cover(
        &self,
        vertices: &Mask<W>,
        new: impl Iterator<Item = Vertex>,
    ) -> Result<bool> {
        let is_covered = self.stored.near(new, |sets| any(sets, self.lies_in(vertices)))?;
        Ok(is_covered || vertices.meets(&self.singles))
    }

    /// The same as `covers`, for a set that may be a list.
    pub fn covers_set(&self, set: &S) -> Result<bool> {
        self.stored.account.spend(4 * set.count())?;
        let mut vertices = Mask::EMPTY;
        set.add_to(&mut vertices);
        self.comes_to_cover(&vertices, set.vertices())
    }

    /// Whether it covers each set of `other` that lies in `within`.
    pub fn covers_all(&self, other: &Self, within: &Mask<W>) -> Result<bool> {
        let mut uncovered = other.list_in(&(*within - self.singles))?;
        if !uncovered.is_empty() {
            let own = self.list_in(within)?;
            // Most of them are among its own, where they are far quicker to find.
            drop_equal(&mut uncovered, &own, self.stored.account)?;
            drop_covered::<false, W, S>(&mut uncovered, &own, self.stored.account)?;
        }
        Ok(uncovered.is_empty() && (other.singles & *within).is_subset(&self.singles))
    }

    /// Whether each set with x has y, or is covered once y replaces x in it.
    pub fn yields(&self, x: Vertex, y: Vertex) -> Result<bool> {
        if !self.live.contains(x) {
            return Ok(!self.singles.contains(x) || self.singles.contains(y));
        }
        let lacks_y = self.lies_in(&(self.live - Mask::of([y])));
        self.stored.near([x].into_iter(), |sets| {
            for set in those(sets, |set| set.contains(x) & lacks_y(set)) {
                let rest = set.minus(&self.held);
                if !self.covers_set(&S::of(rest.vertices().filter(|&v| v != x).chain([y])))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?
    }

    /// `complete`: the owner claims these vertices, which hold none of the sets.
    pub fn claim(&mut self, vertices: &Mask<W>) -> Result<()> {
        let completes = if vertices.has_several() {
            self.covers(vertices)?
        } else {
            vertices.meets(&self.singles)
        };
        require!(!completes, COMPLETE, "the move completes a set");
        let held = self.held | (self.live & *vertices);
        let last = self.stored.near(vertices.vertices(), |sets| {
            let mut last = Mask::EMPTY;
            sets.iter().for_each(|set| set.add_last_to(&held, &mut last));
            last
        })?;
        self.singles = self.singles | (self.live & last);
        self.live = self.live - held - last;
        self.held = held;
        self.is_tidy = false;
        Ok(())
    }

    /// Drops each set that has one of these vertices.
    pub fn block(&mut self, vertices: &Mask<W>) {
        self.singles = self.singles - *vertices;
        self.live = self.live - *vertices;
        self.is_tidy = false;
    }

    /// Drops each set that has one of these inside it. They are of several free vertices.
    pub fn drop_around(&mut self, inner: &[S]) -> Result<()> {
        let mut sets = listed(self.stored.all()?, self.lies_in(&self.live), S::clone);
        drop_covered::<false, W, S>(&mut sets, inner, self.stored.account)?;
        self.stored = Store::new(sets, self.stored.account)?;
        Ok(())
    }

    /// Drops each set of more than so many vertices.
    pub fn limit_to(&mut self, claims: usize) -> Result<()> {
        if claims >= self.rank as usize {
            return Ok(());
        }
        let fits = |set: &S| set.minus(&self.held).count() <= claims;
        let sets = listed(self.stored.all()?, fits, S::clone);
        self.stored = Store::new(sets, self.stored.account)?;
        self.rank = claims as u32;
        if claims == 0 {
            self.singles = Mask::EMPTY;
        }
        Ok(())
    }

    pub fn renamed(&self, renaming: &Renaming<W>) -> Result<Self> {
        let sets = self.stored.all_in_detail()?.iter().map(|set| renaming.set(set)).collect();
        let stored = Store::new(sets, self.stored.account)?;
        let [singles, held, live] =
            [&self.singles, &self.held, &self.live].map(|m| renaming.set(m));
        Ok(Family { singles, stored, held, live, ..*self })
    }
}
