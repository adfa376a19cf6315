//! Sets of vertices: one machine integer on small boards, and a `LargeSet` on any other.

use std::hash::Hash;

pub(crate) trait Bitboard: Clone + Ord + Hash + Send + Sync + 'static {
    fn empty(order: usize) -> Self;
    fn has(&self, vertex: usize) -> bool;
    fn insert(&mut self, vertex: usize);
    fn remove(&mut self, vertex: usize);
    fn count(&self) -> usize;
    fn is_empty(&self) -> bool;
    fn is_single(&self) -> bool;
    fn is_pair(&self) -> bool;
    fn is_subset(&self, other: &Self) -> bool;
    /// The other vertices of a board with this many.
    fn complement(self, order: usize) -> Self;
    fn meets(&self, other: &Self) -> bool;
    fn keep_only(&mut self, other: &Self);
    fn union(self, other: &Self) -> Self;
    fn minus(self, other: &Self) -> Self;
    /// Removes from `self` the member of `set` outside `own`, if there is just one.
    fn remove_last_of(&mut self, set: &Self, own: &Self);
    fn members(&self) -> impl Iterator<Item = usize>;

    /// Writes a byte for each vertex, in which bit i says whether set i holds the vertex.
    /// The bytes come in whole groups of eight.
    fn write_membership(sets: [&Self; 3], bytes: &mut [u8]) {
        for (v, byte) in bytes.iter_mut().enumerate() {
            *byte = (0..3).map(|bit| u8::from(sets[bit].has(v)) << bit).sum();
        }
    }

    /// The inverse of `write_membership`.
    fn read_membership(bytes: &[u8]) -> [Self; 3] {
        [0, 1, 2].map(|bit| {
            Self::of(bytes.len(), (0..bytes.len()).filter(|&v| bytes[v] >> bit & 1 == 1))
        })
    }

    fn with(mut self, vertex: usize) -> Self {
        self.insert(vertex);
        self
    }

    fn without(mut self, vertex: usize) -> Self {
        self.remove(vertex);
        self
    }

    fn common(&self, other: &Self) -> Self {
        let mut common = self.clone();
        common.keep_only(other);
        common
    }

    fn as_pair(&self) -> Option<(usize, usize)> {
        let mut members = self.members();
        self.is_pair().then(|| members.next().zip(members.next()))?
    }

    fn of(order: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(order);
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

/// Moves bit i of a byte to the lowest bit of byte i of a word.
fn spread(bits: u8) -> u64 {
    const TABLE: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte % 2) as u64;
            byte += 1;
        }
        table
    };
    TABLE[usize::from(bits)]
}

/// The inverse of `spread`. It ignores all but the lowest bit of each byte.
fn gather(word: u64) -> u8 {
    const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this shifts the lowest bit of byte i to bit i of the top byte.
    const TO_TOP_BYTE: u64 = 0x0102_0408_1020_4080;
    ((word & LOWEST_BITS).wrapping_mul(TO_TOP_BYTE) >> 56) as u8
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

            fn is_single(&self) -> bool {
                *self != 0 && self & self.wrapping_sub(1) == 0
            }

            fn is_empty(&self) -> bool {
                *self == 0
            }

            fn is_pair(&self) -> bool {
                (self & self.wrapping_sub(1)).is_single()
            }

            fn is_subset(&self, other: &Self) -> bool {
                self & !other == 0
            }

            fn complement(self, order: usize) -> Self {
                !self & Self::MAX.unbounded_shr(Self::BITS - order as u32)
            }

            fn meets(&self, other: &Self) -> bool {
                self & other != 0
            }

            fn keep_only(&mut self, other: &Self) {
                *self &= other;
            }

            fn union(self, other: &Self) -> Self {
                self | other
            }

            fn minus(self, other: &Self) -> Self {
                self & !other
            }

            fn write_membership(sets: [&Self; 3], bytes: &mut [u8]) {
                for (group, eight_bytes) in bytes.chunks_exact_mut(8).enumerate() {
                    let first_vertex = 8 * group as u32;
                    let bits_of = |set: &Self| spread(set.wrapping_shr(first_vertex) as u8);
                    let word = bits_of(sets[0]) | bits_of(sets[1]) << 1 | bits_of(sets[2]) << 2;
                    eight_bytes.copy_from_slice(&word.to_le_bytes());
                }
            }

            fn read_membership(bytes: &[u8]) -> [Self; 3] {
                let mut sets = [0; 3];
                for (group, &eight_bytes) in bytes.as_chunks().0.iter().enumerate() {
                    let first_vertex = 8 * group as u32;
                    let word = u64::from_le_bytes(eight_bytes);
                    for (bit, set) in sets.iter_mut().enumerate() {
                        *set |= Self::from(gather(word >> bit)).wrapping_shl(first_vertex);
                    }
                }
                sets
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

integer_bitboard!(u32);
integer_bitboard!(u64);
integer_bitboard!(u128);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::random::{Dice, Seed, check};
    use crate::solve::large_set::LargeSet;
    use std::collections::BTreeSet;

    fn acts_like_a_set<B: Bitboard>(order: usize, dice: &mut Dice) {
        let mut draw = |size| (0..size).map(|_| dice.below(order as u32) as usize).collect();
        let [a, b, small]: [BTreeSet<usize>; 3] = [draw(order), draw(order), draw(2)];
        let board = |set: &BTreeSet<usize>| B::of(order, set.iter().copied());
        let set = |board: B| board.members().collect::<BTreeSet<_>>();
        assert_eq!(set(board(&a).union(&board(&b))), &a | &b);
        assert_eq!(set(board(&a).minus(&board(&b))), &a - &b);
        assert_eq!(board(&a).meets(&board(&small)), !a.is_disjoint(&small));
        assert_eq!(board(&small).is_single(), small.len() == 1);
        assert_eq!(set(board(&small).union(&board(&a))), &a | &small);
        assert_eq!(set(board(&a).minus(&board(&small))), &a - &small);
        assert_eq!(set(board(&small).minus(&board(&a))), &small - &a);
        assert_eq!(board(&small).is_subset(&board(&a)), small.is_subset(&a));
        assert!(board(&a).common(&board(&small)) == board(&(&a & &small)));
        assert!(board(&a).minus(&board(&(&a - &small))) == board(&(&a & &small)));
        let mut common = board(&a);
        common.keep_only(&board(&b));
        assert_eq!(set(common), &a & &b);

        let (mut safe, missing) = (board(&a), &small - &b);
        safe.remove_last_of(&board(&small), &board(&b));
        assert_eq!(set(safe), if missing.len() == 1 { &a - &missing } else { a.clone() });

        let mut bytes = vec![0; order.next_multiple_of(8)];
        B::write_membership([&board(&a), &board(&b), &board(&small)], &mut bytes);
        assert!(B::read_membership(&bytes) == [&a, &b, &small].map(board));
    }

    #[test]
    fn every_width_acts_like_a_set() {
        fn property(seed: Seed) {
            let dice = &mut Dice::new(seed);
            acts_like_a_set::<u32>(dice.pick(&[1, 9, 32]), dice);
            acts_like_a_set::<u64>(dice.pick(&[1, 9, 64]), dice);
            acts_like_a_set::<u128>(dice.pick(&[65, 128]), dice);
            acts_like_a_set::<LargeSet>(dice.pick(&[129, 256, 300]), dice);
        }
        check(50, property as fn(Seed));
    }
}
