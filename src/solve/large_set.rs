//! Sets of vertices on a large board, where most sets have few members and should cost no more.

use super::bitboard::Bitboard;
use fixedbitset::FixedBitSet;
use itertools::Either;
use smallvec::SmallVec;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// So many members take no allocation.
const FEW: usize = 8;

/// A set that has shrunk may stay `Many`, so sets are compared by their members.
#[derive(Clone)]
pub(crate) enum LargeSet {
    /// In increasing order.
    Few(SmallVec<[u16; FEW]>),
    Many(Box<FixedBitSet>),
}

use LargeSet::{Few, Many};

impl LargeSet {
    /// The memory of a set with this many members, on a board with this many vertices.
    pub fn bytes(members: usize, order: usize) -> usize {
        size_of::<LargeSet>() + if members > FEW { order / 8 } else { 0 }
    }
}

impl Ord for LargeSet {
    fn cmp(&self, other: &Self) -> Ordering {
        self.members().cmp(other.members())
    }
}

impl PartialOrd for LargeSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for LargeSet {
    fn eq(&self, other: &Self) -> bool {
        self.members().eq(other.members())
    }
}

impl Eq for LargeSet {}

impl Hash for LargeSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.members().for_each(|vertex| vertex.hash(state));
    }
}

impl Bitboard for LargeSet {
    fn empty(_: usize) -> Self {
        Few(SmallVec::new())
    }

    fn has(&self, vertex: usize) -> bool {
        match self {
            Few(list) => list.iter().any(|&member| usize::from(member) == vertex),
            Many(bits) => bits.contains(vertex),
        }
    }

    fn insert(&mut self, vertex: usize) {
        match self {
            Few(list) => match list.binary_search(&(vertex as u16)) {
                Ok(_) => {}
                Err(place) if list.len() < FEW => list.insert(place, vertex as u16),
                Err(_) => *self = Many(Box::new(self.members().chain([vertex]).collect())),
            },
            Many(bits) => bits.grow_and_insert(vertex),
        }
    }

    fn remove(&mut self, vertex: usize) {
        match self {
            Few(list) => list.retain(|member| usize::from(*member) != vertex),
            Many(bits) if vertex < bits.len() => FixedBitSet::remove(bits, vertex),
            Many(_) => {}
        }
    }

    fn count(&self) -> usize {
        match self {
            Few(list) => list.len(),
            Many(bits) => bits.count_ones(..),
        }
    }

    fn is_empty(&self) -> bool {
        self.members().next().is_none()
    }

    fn is_single(&self) -> bool {
        self.members().take(2).count() == 1
    }

    fn is_pair(&self) -> bool {
        self.members().take(3).count() == 2
    }

    fn is_subset(&self, other: &Self) -> bool {
        match (self, other) {
            (Many(bits), Many(others)) => bits.is_subset(others),
            _ => self.members().all(|vertex| other.has(vertex)),
        }
    }

    fn complement(self, order: usize) -> Self {
        let mut all = FixedBitSet::with_capacity(order);
        all.insert_range(..);
        Many(Box::new(all)).minus(&self)
    }

    fn meets(&self, other: &Self) -> bool {
        match (self, other) {
            (Many(bits), Many(others)) => !bits.is_disjoint(others),
            (Few(list), set) | (set, Few(list)) => list.iter().any(|&v| set.has(v.into())),
        }
    }

    fn keep_only(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Many(bits), Many(others)) => bits.intersect_with(others),
            (Few(list), _) => list.retain(|vertex| other.has((*vertex).into())),
            (Many(_), Few(_)) => *self = other.common(self),
        }
    }

    fn union(mut self, other: &Self) -> Self {
        match (&mut self, other) {
            (Many(bits), Many(others)) => bits.union_with(others),
            (Few(_), Many(_)) => return other.clone().union(&self),
            (_, Few(list)) => list.iter().for_each(|&vertex| self.insert(vertex.into())),
        }
        self
    }

    fn minus(mut self, other: &Self) -> Self {
        match (&mut self, other) {
            (Many(bits), Many(others)) => bits.difference_with(others),
            (Few(list), _) => list.retain(|vertex| !other.has((*vertex).into())),
            (Many(_), Few(list)) => list.iter().for_each(|&vertex| self.remove(vertex.into())),
        }
        self
    }

    fn remove_last_of(&mut self, set: &Self, own: &Self) {
        let mut missing = set.members().filter(|&vertex| !own.has(vertex));
        if let (Some(last), None) = (missing.next(), missing.next()) {
            self.remove(last);
        }
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        match self {
            Few(list) => Either::Left(list.iter().map(|&vertex| vertex.into())),
            Many(bits) => Either::Right(bits.ones()),
        }
    }
}
