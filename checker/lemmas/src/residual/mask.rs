//! Sets of vertices in `W` words, with no allocation.

use avoidcert_core::sets::Vertex;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mask<const W: usize>([u64; W]);

impl<const W: usize> Mask<W> {
    pub const EMPTY: Self = Mask([0; W]);

    pub fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        let mut mask = Self::EMPTY;
        for vertex in vertices {
            mask.0[vertex.index() / 64] |= 1 << (vertex.0 % 64);
        }
        mask
    }

    pub fn contains(&self, vertex: Vertex) -> bool {
        self.0.get(vertex.index() / 64).is_some_and(|word| (word >> (vertex.0 % 64)) & 1 == 1)
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_single(&self) -> bool {
        let mut words = self.0.iter().filter(|&&word| word != 0);
        words.next().is_some_and(|word| word & (word - 1) == 0) && words.next().is_none()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    /// Exchanges two vertices.
    pub fn swap(&mut self, a: Vertex, b: Vertex) {
        let differ = u64::from(self.contains(a) != self.contains(b));
        self.0[a.index() / 64] ^= differ << (a.0 % 64);
        self.0[b.index() / 64] ^= differ << (b.0 % 64);
    }
}

impl<const W: usize> BitOr for Mask<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Mask(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Mask<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Mask(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Mask<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Mask(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
