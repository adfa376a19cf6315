//! For each vertex, the sets that hold it, in memory that is linear in the board.

use avoidcert_core::bits::Bits;
use avoidcert_core::sets::{Hypergraph, Vertex};
use std::borrow::Cow;

/// With no more sets than this, every row is small, and bits are quicker to use.
pub const FEW_SETS: usize = 4096;

pub struct Incidence {
    sets: usize,
    rows: Vec<Row>,
}

/// Whichever form is smaller. A short list is quickly made into bits.
enum Row {
    Listed(Vec<usize>),
    Bits(Bits),
}

impl Incidence {
    pub fn of(board: &Hypergraph) -> Incidence {
        let sets = board.edges.len();
        let mut rows: Vec<_> = (0..board.vertices).map(|_| Row::Listed(Vec::new())).collect();
        for (number, set) in board.edges.iter().enumerate() {
            for vertex in set {
                rows[vertex.index()].insert(number, sets);
            }
        }
        Incidence { sets, rows }
    }

    pub fn sets_with(&self, vertex: Vertex) -> Cow<'_, Bits> {
        match &self.rows[vertex.index()] {
            Row::Listed(numbers) => Cow::Owned(Bits::of(self.sets, numbers.iter().copied())),
            Row::Bits(bits) => Cow::Borrowed(bits),
        }
    }
}

impl Row {
    fn insert(&mut self, number: usize, sets: usize) {
        match self {
            Row::Listed(numbers) if sets > FEW_SETS && numbers.len() < sets / 128 => {
                numbers.push(number);
            }
            Row::Listed(numbers) => {
                *self = Row::Bits(Bits::of(sets, numbers.iter().copied().chain([number])));
            }
            Row::Bits(bits) => bits.insert(number),
        }
    }
}
