//! The two ways to store a player's set: as a mask, or on a large board as a short list.

use super::mask::Mask;
use avoidcert_core::convention::Player;
use avoidcert_core::meter::list_bytes;
use avoidcert_core::sets::{Vertex, normal};
use avoidcert_core::setup::Setup;
use std::rc::Rc;

pub trait Set<const W: usize>: Clone + Ord {
    /// Whether a vertex is in so few sets that an index finds them faster than a pass.
    const IS_SPARSE: bool;

    fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self;
    fn vertices(&self) -> impl Iterator<Item = Vertex>;
    fn count(&self) -> usize;
    fn contains(&self, vertex: Vertex) -> bool;
    fn is_subset(&self, other: &Self) -> bool;
    fn is_inside(&self, outer: &Mask<W>) -> bool;
    fn meets(&self, other: &Mask<W>) -> bool;
    fn minus(&self, other: &Mask<W>) -> Self;
    fn add_to(&self, all: &mut Mask<W>);
    /// If just one of its vertices is not held, adds that one to `last`.
    fn add_last_to(&self, held: &Mask<W>, last: &mut Mask<W>);
    /// Equal sets have equal digests.
    fn digest(&self) -> u64;
    /// The memory that a set of so many vertices takes.
    fn bytes_for(count: usize) -> usize;
}

/// The instance of a function of `<W, S>` whose masks and sets suit this game.
macro_rules! fitted_to {
    ($setup:expr, $function:ident) => {{
        use $crate::residual::{mask::Mask, set::List, set::is_sparse};
        match $setup.order().div_ceil(64) {
            ..=1 => $function::<1, Mask<1>>,
            2 => $function::<2, Mask<2>>,
            3..=4 => $function::<4, Mask<4>>,
            5..=8 => $function::<8, Mask<8>>,
            9..=64 if is_sparse($setup) => $function::<64, List>,
            9..=64 => $function::<64, Mask<64>>,
            _ if is_sparse($setup) => $function::<1024, List>,
            _ => $function::<1024, Mask<1024>>,
        }
    }};
}
pub(crate) use fitted_to;

/// Whether the average set has no more vertices than its mask would have words.
pub fn is_sparse(setup: &Setup) -> bool {
    let sets = || Player::BOTH.into_iter().flat_map(|player| setup.sets_of(player));
    sets().map(Vec::len).sum::<usize>() <= setup.order().div_ceil(64) * sets().count()
}

/// The memory that the sets take, which is also about the time of a pass over them.
#[inline]
pub fn bytes<const W: usize, S: Set<W>>(sets: &[S]) -> usize {
    if S::IS_SPARSE {
        sets.iter().map(|set| S::bytes_for(set.count())).sum()
    } else {
        size_of_val(sets)
    }
}

#[inline]
fn mix(digest: u64, word: u64) -> u64 {
    (digest ^ word ^ (word >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<const W: usize> Set<W> for Mask<W> {
    const IS_SPARSE: bool = false;

    fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        Mask::of(vertices)
    }

    fn vertices(&self) -> impl Iterator<Item = Vertex> {
        Mask::vertices(self)
    }

    fn count(&self) -> usize {
        Mask::count(self)
    }

    fn contains(&self, vertex: Vertex) -> bool {
        Mask::contains(self, vertex)
    }

    fn is_subset(&self, other: &Self) -> bool {
        Mask::is_subset(self, other)
    }

    fn is_inside(&self, outer: &Self) -> bool {
        Mask::is_subset(self, outer)
    }

    fn meets(&self, other: &Self) -> bool {
        Mask::meets(self, other)
    }

    fn minus(&self, other: &Self) -> Self {
        *self - *other
    }

    fn add_to(&self, all: &mut Self) {
        *all = *all | *self;
    }

    fn add_last_to(&self, held: &Self, last: &mut Self) {
        let rest = *self - *held;
        *last = *last | if rest.has_several() { Mask::EMPTY } else { rest };
    }

    fn digest(&self) -> u64 {
        self.words().into_iter().fold(0, mix)
    }

    fn bytes_for(_: usize) -> usize {
        size_of::<Self>()
    }
}

/// Vertices in order, with no repeats.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct List(Rc<[Vertex]>);

impl<const W: usize> Set<W> for List {
    const IS_SPARSE: bool = true;

    fn of(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        List(normal(Vec::from_iter(vertices)).into())
    }

    fn vertices(&self) -> impl Iterator<Item = Vertex> {
        self.0.iter().copied()
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn contains(&self, vertex: Vertex) -> bool {
        self.0.binary_search(&vertex).is_ok()
    }

    fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().all(|vertex| other.0.binary_search(vertex).is_ok())
    }

    fn is_inside(&self, outer: &Mask<W>) -> bool {
        self.0.iter().all(|&vertex| outer.contains(vertex))
    }

    fn meets(&self, other: &Mask<W>) -> bool {
        self.0.iter().any(|&vertex| other.contains(vertex))
    }

    fn minus(&self, other: &Mask<W>) -> Self {
        List(self.0.iter().copied().filter(|&vertex| !other.contains(vertex)).collect())
    }

    fn add_to(&self, all: &mut Mask<W>) {
        self.0.iter().for_each(|&vertex| all.insert(vertex));
    }

    fn add_last_to(&self, held: &Mask<W>, last: &mut Mask<W>) {
        let mut rest = self.0.iter().filter(|&&vertex| !held.contains(vertex));
        if let (Some(&vertex), None) = (rest.next(), rest.next()) {
            last.insert(vertex);
        }
    }

    fn digest(&self) -> u64 {
        self.0.iter().map(|vertex| vertex.0.into()).fold(0, mix)
    }

    /// With its entries in an index.
    fn bytes_for(count: usize) -> usize {
        list_bytes(3 * count)
    }
}
