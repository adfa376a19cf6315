//! Sets of vertices in `W` words. The search copies them freely.

use crate::solve::bits;
use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mask<const W: usize>(pub [u64; W]);

/// Word by word, which is quicker than as bytes.
impl<const W: usize> Hash for Mask<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<const W: usize> Mask<W> {
    pub const EMPTY: Self = Mask([0; W]);

    pub fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }

    pub fn with(mut self, vertex: usize) -> Self {
        bits::insert(&mut self.0, vertex);
        self
    }

    pub fn has(self, vertex: usize) -> bool {
        bits::has(&self.0, vertex)
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn only_if(self, condition: bool) -> Self {
        Mask(self.0.map(|word| word & u64::from(condition).wrapping_neg()))
    }

    pub fn count(self) -> usize {
        bits::count(&self.0)
    }

    /// Without its least member. That tells the smallest sizes apart faster than a count.
    pub fn rest(mut self) -> Self {
        let mut borrow = true;
        for word in &mut self.0 {
            (*word, borrow) = (*word & word.wrapping_sub(borrow.into()), borrow & (*word == 0));
        }
        self
    }

    pub fn has_two(self) -> bool {
        !self.rest().is_empty()
    }

    pub fn is_pair(self) -> bool {
        self.has_two() & !self.rest().has_two()
    }

    pub fn first(self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(64 * place + self.0[place].trailing_zeros() as usize)
    }

    pub fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|_| self = self.rest()))
    }

    pub fn image(self, images: &[u16]) -> Self {
        Mask::of(self.members().map(|vertex| images[vertex].into()))
    }
}

impl<const W: usize> BitOr for Mask<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Mask(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for Mask<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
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
