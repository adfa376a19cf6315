//! Sets of vertices: one machine integer on small boards, and a heap bit set on any other.

use fixedbitset::FixedBitSet;
use std::hash::Hash;

pub(super) trait Bitboard: Clone + Eq + Hash + Send + Sync + 'static {
    fn empty(order: usize) -> Self;
    fn has(&self, vertex: usize) -> bool;
    fn insert(&mut self, vertex: usize);
    fn remove(&mut self, vertex: usize);
    fn count(&self) -> usize;
    fn meets(&self, other: &Self) -> bool;
    fn union(self, other: &Self) -> Self;
    /// Removes from `self` the member of `set` outside `own`, if there is just one.
    fn remove_last_of(&mut self, set: &Self, own: &Self);
    fn members(&self) -> impl Iterator<Item = usize>;

    fn of(order: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(order);
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! integer_bitboard {
    ($integer:ty) => {
        impl Bitboard for $integer {
            fn empty(_: usize) -> Self {
                0
            }

            fn has(&self, vertex: usize) -> bool {
                self.wrapping_shr(vertex as u32) & 1 == 1
            }

            fn insert(&mut self, vertex: usize) {
                *self |= Self::wrapping_shl(1, vertex as u32);
            }

            fn remove(&mut self, vertex: usize) {
                *self &= !Self::wrapping_shl(1, vertex as u32);
            }

            fn count(&self) -> usize {
                self.count_ones() as usize
            }

            fn meets(&self, other: &Self) -> bool {
                self & other != 0
            }

            fn union(self, other: &Self) -> Self {
                self | other
            }

            fn remove_last_of(&mut self, set: &Self, own: &Self) {
                let missing = set & !own;
                *self &= !if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 };
            }

            fn members(&self) -> impl Iterator<Item = usize> {
                let mut rest = *self;
                std::iter::from_fn(move || {
                    let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
                    rest &= rest.wrapping_sub(1);
                    lowest
                })
            }
        }
    };
}

integer_bitboard!(u64);
integer_bitboard!(u128);

impl Bitboard for FixedBitSet {
    fn empty(order: usize) -> Self {
        FixedBitSet::with_capacity(order)
    }

    fn has(&self, vertex: usize) -> bool {
        self.contains(vertex)
    }

    fn insert(&mut self, vertex: usize) {
        FixedBitSet::insert(self, vertex);
    }

    fn remove(&mut self, vertex: usize) {
        FixedBitSet::remove(self, vertex);
    }

    fn count(&self) -> usize {
        self.count_ones(..)
    }

    fn meets(&self, other: &Self) -> bool {
        !self.is_disjoint(other)
    }

    fn union(mut self, other: &Self) -> Self {
        self.union_with(other);
        self
    }

    fn remove_last_of(&mut self, set: &Self, own: &Self) {
        let mut missing = FixedBitSet::difference(set, own);
        if let (Some(last), None) = (missing.next(), missing.next()) {
            FixedBitSet::remove(self, last);
        }
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        self.ones()
    }
}
