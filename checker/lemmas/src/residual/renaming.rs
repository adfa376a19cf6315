//! A permutation of the vertices, made of swaps.

use super::rules::RANGE;
use super::set::Set;
use avoidcert_core::error::Result;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

pub struct Renaming<const W: usize>(Vec<Vertex>);

impl<const W: usize> Renaming<W> {
    /// `range`: the vertices are on a board of this order.
    pub fn checked(swaps: &[(Vertex, Vertex)], order: usize) -> Result<Self> {
        for &(a, b) in swaps {
            require!(a.max(b).index() < order, RANGE, "there is no vertex {}", a.max(b));
        }
        Ok(Renaming::of(swaps))
    }

    /// The swaps are made in order. Their vertices must be on the board.
    pub fn of(swaps: &[(Vertex, Vertex)]) -> Self {
        let mut names: Vec<_> = (0..64 * W as u32).map(Vertex).collect();
        // Swapping two places puts that swap before those that are already made.
        swaps.iter().rev().for_each(|(a, b)| names.swap(a.index(), b.index()));
        Renaming(names)
    }

    pub fn set<S: Set<W>>(&self, set: &S) -> S {
        S::of(set.vertices().map(|vertex| self.0[vertex.index()]))
    }
}
