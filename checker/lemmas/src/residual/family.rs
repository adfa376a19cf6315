//! What is left of one player's sets. None is empty, and none lies inside another.
//!
//! Three operations compare many sets with many, and their cost shows only as they run. So a family
//! charges for those itself, and the rules that use them say nothing of cost.

use super::mask::Mask;
use super::rules::COMPLETE;
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::{Vertex, normal};

#[derive(Clone)]
pub struct Family<'m, const W: usize> {
    /// Each of these vertices is a set by itself.
    pub singles: Mask<W>,
    pub larger: Vec<Mask<W>>,
    meter: &'m Meter,
}

/// On the few sets of a large proof, looking at them all is faster than stopping early.
fn any_inside<const W: usize>(sets: &[Mask<W>], outer: &Mask<W>) -> bool {
    sets.iter().fold(false, |found, set| found | set.is_subset(outer))
}

impl<'m, const W: usize> Family<'m, W> {
    /// With no sets, on the same meter.
    pub fn emptied(&self) -> Self {
        Family { singles: Mask::EMPTY, larger: Vec::new(), meter: self.meter }
    }

    fn charge(&self, comparisons: usize) -> Result<()> {
        self.meter.proof_steps(comparisons + 16, W)
    }

    /// The sets that have no other inside them. Sets of one size need not be compared.
    pub fn minimal(mut sets: Vec<Mask<W>>, meter: &'m Meter) -> Result<Self> {
        sets.sort_unstable_by_key(|&set| (set.count(), set));
        sets.dedup();
        let mut family = Family { singles: Mask::EMPTY, larger: Vec::new(), meter };
        for of_one_size in sets.chunk_by(|a, b| a.count() == b.count()) {
            if of_one_size[0].is_single() {
                family.singles = of_one_size.iter().fold(Mask::EMPTY, |all, &set| all | set);
            } else {
                family.add_uncovered(of_one_size, Mask::EMPTY)?;
            }
        }
        Ok(family)
    }

    /// Adds those of the sets that miss `barred` and that the family did not cover before.
    fn add_uncovered(&mut self, sets: &[Mask<W>], barred: Mask<W>) -> Result<()> {
        let before = self.larger.len();
        self.charge(sets.len() * (before + 4))?;
        let barred = barred | self.singles;
        for set in sets {
            if !set.meets(&barred) && !any_inside(&self.larger[..before], set) {
                self.larger.push(*set);
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.singles == Mask::EMPTY && self.larger.is_empty()
    }

    /// The vertices of its sets.
    pub fn support(&self) -> Mask<W> {
        self.larger.iter().fold(self.singles, |all, &set| all | set)
    }

    /// Whether one of its sets lies in `held`.
    pub fn covers(&self, held: &Mask<W>) -> bool {
        held.meets(&self.singles) || any_inside(&self.larger, held)
    }

    /// Whether it covers each set of `other` that lies in `within`.
    pub fn covers_all(&self, other: &Self, within: Mask<W>) -> Result<bool> {
        // Most of them are among its own, where they are far quicker to find.
        self.charge(32 * (self.larger.len() + other.larger.len()))?;
        let own = normal(self.larger.clone());
        for set in other
            .larger
            .iter()
            .filter(|set| set.is_subset(&within) && own.binary_search(set).is_err())
        {
            self.charge(own.len())?;
            if !self.covers(set) {
                return Ok(false);
            }
        }
        Ok((other.singles & within).is_subset(&self.singles))
    }

    /// `complete`: the owner claims these vertices, which hold none of the sets.
    pub fn claimed(&self, vertices: Mask<W>) -> Result<Self> {
        require!(!self.covers(&vertices), COMPLETE, "the move completes a set");
        let mut rest = Family { larger: Vec::with_capacity(self.larger.len()), ..*self };
        for set in self.larger.iter().filter(|set| set.meets(&vertices)) {
            let shrunk = *set - vertices;
            if shrunk.is_single() {
                rest.singles = rest.singles | shrunk;
            } else {
                rest.larger.push(shrunk);
            }
        }
        // Only the loss of several vertices can leave one shrunk set inside another.
        if !vertices.is_single() {
            let singles = rest.singles;
            rest = Family { singles, ..Family::minimal(rest.larger, self.meter)?.blocked(singles) };
        }
        rest.add_uncovered(&self.larger, vertices)?;
        Ok(rest)
    }

    /// The other player claims these vertices.
    pub fn blocked(&self, vertices: Mask<W>) -> Self {
        let mut larger = self.larger.clone();
        larger.retain(|set| !set.meets(&vertices));
        Family { singles: self.singles - vertices, larger, meter: self.meter }
    }

    /// Drops the sets that so many claims cannot complete.
    pub fn limit_to(&mut self, claims: usize) {
        self.larger.retain(|set| set.count() <= claims);
        if claims == 0 {
            self.singles = Mask::EMPTY;
        }
    }

    /// Whether each set with x has y, or is covered once y replaces x in it.
    pub fn yields(&self, x: Vertex, y: Vertex) -> Result<bool> {
        for set in self.larger.iter().filter(|set| set.contains(x) && !set.contains(y)) {
            self.charge(self.larger.len())?;
            if !self.covers(&((*set - Mask::of([x])) | Mask::of([y]))) {
                return Ok(false);
            }
        }
        Ok(!self.singles.contains(x) || self.singles.contains(y))
    }

    pub fn swap(&mut self, a: Vertex, b: Vertex) {
        self.singles.swap(a, b);
        for set in &mut self.larger {
            set.swap(a, b);
        }
    }
}
