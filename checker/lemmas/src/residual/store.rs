//! A list of sets that many games share.
//!
//! What a search costs shows only as it runs. So it is charged here, and no rule speaks of cost.

use super::cost::Account;
use super::set::{Set, bytes};
use avoidcert_core::error::Result;
use avoidcert_core::meter::LIST_OVERHEAD;
use avoidcert_core::sets::{Vertex, normal};
use std::rc::Rc;

#[derive(Clone)]
pub struct Store<'m, const W: usize, S: Set<W>> {
    sets: Rc<[S]>,
    /// If the sets are sparse: each vertex with the place of each set that has it, in order.
    index: Option<Rc<Vec<(Vertex, u32)>>>,
    pub account: &'m Account<'m>,
}

impl<'m, const W: usize, S: Set<W>> Store<'m, W, S> {
    pub fn new(sets: Vec<S>, account: &'m Account<'m>) -> Result<Self> {
        account.take(bytes(&sets) + LIST_OVERHEAD)?;
        account.spend(bytes(&sets))?;
        let entries =
            (0..).zip(&sets).flat_map(|(place, set)| set.vertices().map(move |v| (v, place)));
        let index = S::IS_SPARSE.then(|| Rc::new(normal(entries.collect())));
        Ok(Store { sets: sets.into(), index, account })
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    #[inline]
    pub fn all(&self) -> Result<&[S]> {
        self.account.spend(bytes(&self.sets) / 8)?;
        Ok(&self.sets)
    }

    /// The same, for a pass over every vertex of every set.
    pub fn all_in_detail(&self) -> Result<&[S]> {
        self.account.spend(self.sets.iter().map(S::count).sum())?;
        self.all()
    }

    /// Looks at every set that has one of these vertices, and perhaps at others.
    #[inline]
    pub fn near<T>(
        &self,
        vertices: impl Iterator<Item = Vertex>,
        look: impl FnOnce(&[S]) -> T,
    ) -> Result<T> {
        let Some(index) = self.index.as_ref().filter(|_| S::IS_SPARSE) else {
            self.account.spend(W + bytes(&self.sets) / 8)?;
            return Ok(look(&self.sets));
        };
        let entries = vertices.flat_map(|vertex| {
            let first = index.partition_point(|entry| entry.0 < vertex);
            index[first..].iter().take_while(move |entry| entry.0 == vertex)
        });
        let places = normal(entries.map(|entry| entry.1).collect());
        let sets = Vec::from_iter(places.iter().map(|&place| self.sets[place as usize].clone()));
        self.account.spend(W + bytes(&sets))?;
        Ok(look(&sets))
    }
}

impl<const W: usize, S: Set<W>> Drop for Store<'_, W, S> {
    #[inline]
    fn drop(&mut self) {
        if Rc::strong_count(&self.sets) == 1 {
            self.account.give_back(bytes(&self.sets) + LIST_OVERHEAD);
        }
    }
}
