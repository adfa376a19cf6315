//! Every copy of a pattern in a host graph.
//!
//! Invariant: the candidates of an unplaced pattern vertex are all the host vertices that it could
//! still take. Twins (pattern vertices with the same neighbours, apart from each other) can be
//! exchanged without changing a copy, so they are only placed in increasing order.

use crate::error::Result;
use crate::limits::{Allowance, LIST_OVERHEAD, edge_limit, pattern_limit};
use crate::{Graph, Vertex, bits::Bits};
use std::collections::BTreeSet;

/// The sets that `set_of` makes of the copies, each given as the images of the pattern's vertices.
pub(crate) fn copies(
    host: &Graph,
    pattern: &Graph,
    room: &mut Allowance,
    set_of: impl Fn(&[Vertex]) -> Vec<Vertex>,
) -> Result<Vec<Vec<Vertex>>> {
    let order = pattern.vertices as usize;
    pattern_limit(order)?;
    let (host, pattern) = (adjacency(host, room)?, adjacency(pattern, room)?);
    room.charge(order * order, 4 * host.len())?;
    let twins =
        |p, q| (0..order).all(|r| r == p || r == q || pattern[p].has(r) == pattern[q].has(r));
    let twins = (0..order).map(|p| Bits::new(order, (0..order).filter(|&q| twins(p, q)))).collect();
    let mut sets = BTreeSet::new();
    let mut record = |images: &[Vertex], steps: &mut Allowance| {
        let mut set = set_of(images);
        steps.charge(set.len() + 8, 32)?;
        set.sort_unstable();
        let bytes = 4 * set.len() + 2 * LIST_OVERHEAD;
        room.charge(usize::from(sets.insert(set)), bytes)?;
        edge_limit(sets.len())
    };
    let anywhere: Vec<u32> = (0..host.len() as u32).collect();
    let unplaced = (0..order).map(|p| (p, anywhere.clone())).collect();
    let (images, steps) = (vec![Vertex(0); order], Allowance::COPY_SEARCH);
    Search { host, pattern, twins, images, steps, record: &mut record }.place(unplaced)?;
    Ok(sets.into_iter().collect())
}

fn adjacency(graph: &Graph, room: &mut Allowance) -> Result<Vec<Bits>> {
    let (edges, order) = (graph.places(room)?, graph.vertices as usize);
    room.charge(order, order / 8 + LIST_OVERHEAD)?;
    let mut rows = vec![Bits::new(order, []); order];
    for (a, b) in edges.into_keys() {
        rows[a.index()].insert(b.index());
        rows[b.index()].insert(a.index());
    }
    Ok(rows)
}

struct Search<F> {
    host: Vec<Bits>,
    pattern: Vec<Bits>,
    twins: Vec<Bits>,
    images: Vec<Vertex>,
    steps: Allowance,
    record: F,
}

impl<F: FnMut(&[Vertex], &mut Allowance) -> Result<()>> Search<F> {
    fn place(&mut self, mut unplaced: Vec<(usize, Vec<u32>)>) -> Result<()> {
        // Unplaced twins have equal candidates, so the lowest comes first, as the order needs.
        unplaced.sort_unstable_by_key(|(p, candidates)| (candidates.len(), *p));
        let Some(((p, candidates), rest)) = unplaced.split_first() else {
            return (self.record)(&self.images, &mut self.steps);
        };
        'candidates: for &image in candidates {
            self.images[*p] = Vertex(image);
            let mut narrowed = Vec::new();
            for (q, options) in rest {
                self.steps.charge(options.len() + rest.len() + 16, 1)?;
                let (joined, twin) = (self.pattern[*p].has(*q), self.twins[*p].has(*q));
                let distinct = |v: u32| if twin { v > image } else { v != image };
                let adjacent = |v: u32| !joined || self.host[image as usize].has(v as usize);
                let left: Vec<_> =
                    options.iter().copied().filter(|&v| adjacent(v) && distinct(v)).collect();
                if left.len() < rest.iter().filter(|(r, _)| self.twins[*q].has(*r)).count() {
                    continue 'candidates;
                }
                narrowed.push((*q, left));
            }
            self.place(narrowed)?;
        }
        Ok(())
    }
}
