//! Any vertices of a board, in `W` words, with no allocation.

use avoidcert_core::sets::Vertex;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mask<const W: usize>([u64; W]);

/// The places of a word's bits that are set.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl<const W: usize> Mask<W> {
    pub const EMPTY: Self = Mask([0; W]);

    pub fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        let mut mask = Self::EMPTY;
        vertices.into_iter().for_each(|vertex| mask.insert(vertex));
        mask
    }

    pub fn insert(&mut self, vertex: Vertex) {
        self.0[vertex.index() / 64] |= 1 << (vertex.0 % 64);
    }

    pub fn remove(&mut self, vertex: Vertex) {
        self.0[vertex.index() / 64] &= !(1 << (vertex.0 % 64));
    }

    pub fn contains(&self, vertex: Vertex) -> bool {
        self.0.get(vertex.index() / 64).is_some_and(|word| (word >> (vertex.0 % 64)) & 1 == 1)
    }

    pub fn vertices(&self) -> impl Iterator<Item = Vertex> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(place, &word)| ones(word).map(move |bit| Vertex(64 * place as u32 + bit)))
    }

    pub fn words(&self) -> [u64; W] {
        self.0
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    // These look at every word, which is faster than stopping early.

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |outside, (a, b)| outside | (a & !b)) == 0
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (a, b)| common | (a & b)) != 0
    }

    pub fn has_several(&self) -> bool {
        let (mut earlier, mut second) = (0, 0);
        for &word in &self.0 {
            second |= word & if earlier == 0 { word.wrapping_sub(1) } else { word };
            earlier |= word;
        }
        second != 0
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
