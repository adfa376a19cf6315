//! The automorphism group of a hypergraph, found by individualising and refining.

use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Hypergraph, Vertex};

/// The image of each vertex.
pub(crate) type Permutation = Vec<u16>;

/// Beyond this, storing a permutation for each point of each orbit costs too much.
pub(crate) const MOST_VERTICES: usize = 256;
/// The search gives up, and finds no symmetry, after visiting this many incidences.
const EFFORT: usize = 200_000_000;

/// A stabiliser chain. Each automorphism is t1 ∘ t2 ∘ … for exactly one choice of a `Coset` in each level.
#[derive(Clone, Default)]
pub(crate) struct Group {
    pub levels: Vec<Level>,
}

#[derive(Clone)]
pub(crate) struct Level {
    pub base: u16,
    /// The first is the identity.
    pub cosets: Vec<Coset>,
}

/// An automorphism that fixes the earlier bases and maps this level's base to `image`.
#[derive(Clone)]
pub(crate) struct Coset {
    pub image: u16,
    pub map: Permutation,
    pub inverse: Permutation,
}

pub(crate) fn identity(order: usize) -> Permutation {
    (0..order).map(|v| v as u16).collect()
}

pub(crate) fn inverse(map: &[u16]) -> Permutation {
    let mut inverse = vec![0; map.len()];
    map.iter().enumerate().for_each(|(v, &image)| inverse[usize::from(image)] = v as u16);
    inverse
}

/// `first`, then `second`.
pub(crate) fn compose(first: &[u16], second: &[u16]) -> Permutation {
    first.iter().map(|&v| second[usize::from(v)]).collect()
}

/// Scrambles a colour, so that sums of colours rarely collide. A collision only costs time.
pub(crate) fn mix(colour: u32) -> u32 {
    let spread = (colour ^ colour >> 15).wrapping_mul(0x2c1b_3c6d);
    spread ^ spread >> 13
}

/// One round of refinement: each vertex takes in the colours of the sets that hold it.
pub(super) fn spread(families: &[Hypergraph], colours: &[u32]) -> Vec<u32> {
    let mut next = colours.to_vec();
    // The salt tells one family's sets from another's.
    for (sets, salt) in families.iter().zip(7_u32..) {
        for edge in &sets.edges {
            let sum = edge.iter().fold(salt, |sum, v| sum.wrapping_add(colours[v.index()]));
            for v in edge {
                next[v.index()] = next[v.index()].wrapping_add(mix(sum));
            }
        }
    }
    next.into_iter().map(mix).collect()
}

impl Group {
    /// The whole group that keeps each of these hypergraphs, or the trivial group if that is too
    /// costly. They are in normal form, and on the same vertices.
    pub fn of(families: &[Hypergraph], watch: &Watch) -> Result<Group> {
        let order = families[0].vertices as usize;
        let incidences: usize = families.iter().flat_map(|sets| &sets.edges).map(Vec::len).sum();
        let rounds_left = EFFORT / (incidences + 9 * order + 1);
        let mut search = Search { families, watch, rounds_left };
        let levels = (order <= MOST_VERTICES).then(|| search.levels()).flatten();
        watch.check()?;
        Ok(Group { levels: levels.unwrap_or_default() })
    }

    pub fn order(&self) -> u64 {
        self.levels.iter().fold(1, |order, level| order.saturating_mul(level.cosets.len() as u64))
    }
}

type Colouring = Vec<u32>;

/// Its methods give `None` when the effort runs out, or a limit is reached.
struct Search<'a> {
    families: &'a [Hypergraph],
    watch: &'a Watch,
    rounds_left: usize,
}

impl Search<'_> {
    fn levels(&mut self) -> Option<Vec<Level>> {
        let mut path = vec![self.refine(vec![1; self.families[0].vertices as usize])?];
        let mut bases = Vec::new();
        while let Some(base) = first_shared_colour(&path[bases.len()]) {
            path.push(self.individualise(&path[bases.len()], base)?);
            bases.push(base);
        }
        let (mut generators, mut levels) = (Vec::new(), Vec::new());
        for (depth, &base) in bases.iter().enumerate().rev() {
            let mut cosets = orbit(base, &generators, path[0].len());
            for image in alike(&path[depth], path[depth][base]) {
                if cosets.iter().any(|coset| usize::from(coset.image) == image) {
                    continue;
                }
                self.watch.check().ok()?;
                // Twins are common, and exchanging them needs no search.
                let mut exchange = identity(path[0].len());
                exchange.swap(base, image);
                let found = if self.keeps_edges(&exchange) {
                    Some(exchange)
                } else {
                    let colours = self.individualise(&path[depth], image)?;
                    self.matching(&path[depth + 1..], &bases[depth + 1..], colours)?
                };
                if let Some(found) = found {
                    generators.push(found);
                    cosets = orbit(base, &generators, path[0].len());
                }
            }
            levels.push(Level { base: base as u16, cosets });
        }
        Some(levels.into_iter().rev().filter(|level| level.cosets.len() > 1).collect())
    }

    /// An automorphism that takes the colouring `path[0]` to `colours`, if there is one.
    fn matching(
        &mut self,
        path: &[Colouring],
        bases: &[usize],
        colours: Colouring,
    ) -> Option<Option<Permutation>> {
        let (from, to) = (by_colour(&path[0]), by_colour(&colours));
        if from.iter().zip(&to).any(|(&a, &b)| path[0][usize::from(a)] != colours[usize::from(b)]) {
            return Some(None);
        }
        let map = compose(&inverse(&from), &to);
        if bases.is_empty() && self.keeps_edges(&map) {
            return Some(Some(map));
        }
        for image in bases.first().into_iter().flat_map(|&base| alike(&colours, path[0][base])) {
            let deeper = self.individualise(&colours, image)?;
            if let Some(found) = self.matching(&path[1..], &bases[1..], deeper)? {
                return Some(Some(found));
            }
        }
        Some(None)
    }

    fn keeps_edges(&self, map: &[u16]) -> bool {
        let keeps = |sets: &Hypergraph| {
            sets.edges.iter().all(|edge| {
                let mut image: Vec<_> =
                    edge.iter().map(|v| Vertex(map[v.index()].into())).collect();
                image.sort_unstable();
                sets.edges.binary_search(&image).is_ok()
            })
        };
        self.families.iter().all(keeps)
    }

    fn individualise(&mut self, colours: &[u32], vertex: usize) -> Option<Colouring> {
        let mut colours = colours.to_vec();
        colours[vertex] = mix(!colours[vertex]);
        self.refine(colours)
    }

    fn refine(&mut self, mut colours: Colouring) -> Option<Colouring> {
        let classes = |colours: &[u32]| {
            by_colour(colours)
                .chunk_by(|&a, &b| colours[usize::from(a)] == colours[usize::from(b)])
                .count()
        };
        loop {
            self.watch.check().ok()?;
            self.rounds_left = self.rounds_left.checked_sub(1)?;
            let next = spread(self.families, &colours);
            // The colours always change, so that the next individualised vertex gets a new one.
            if classes(&next) <= classes(&colours) {
                return Some(next);
            }
            colours = next;
        }
    }
}

fn alike(colours: &[u32], colour: u32) -> impl Iterator<Item = usize> {
    (0..colours.len()).filter(move |&v| colours[v] == colour)
}

fn first_shared_colour(colours: &[u32]) -> Option<usize> {
    (0..colours.len()).find(|&v| colours[v + 1..].contains(&colours[v]))
}

fn by_colour(colours: &[u32]) -> Permutation {
    let mut order = identity(colours.len());
    order.sort_by_key(|&v| colours[usize::from(v)]);
    order
}

fn orbit(base: usize, generators: &[Permutation], order: usize) -> Vec<Coset> {
    let coset = |map: Permutation| Coset { image: map[base], inverse: inverse(&map), map };
    let mut cosets = vec![coset(identity(order))];
    let mut reached = vec![false; order];
    reached[base] = true;
    let mut next = 0;
    while next < cosets.len() {
        for generator in generators {
            let image = generator[usize::from(cosets[next].image)];
            if !std::mem::replace(&mut reached[usize::from(image)], true) {
                cosets.push(coset(compose(&cosets[next].map, generator)));
            }
        }
        next += 1;
    }
    cosets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sets_of;
    use avoidcert_check::{Board, Graph};

    fn group(sets: &Hypergraph) -> Group {
        Group::of(std::slice::from_ref(sets), &Watch::new(Default::default())).unwrap()
    }

    fn order_of(vertices: u32, edges: &[&[u32]]) -> u64 {
        let edges = edges.iter().map(|edge| edge.iter().map(|&v| Vertex(v)).collect()).collect();
        group(&sets_of(&Board::Hypergraph(Hypergraph { vertices, edges })).unwrap()).order()
    }

    #[test]
    fn groups_have_their_known_orders() {
        let fano: [&[u32]; 7] =
            [&[0, 1, 3], &[1, 2, 4], &[2, 3, 5], &[3, 4, 6], &[4, 5, 0], &[5, 6, 1], &[6, 0, 2]];
        assert_eq!(order_of(7, &fano), 168);
        assert_eq!(order_of(12, &[]), 479_001_600);
        // Colours alone cannot tell a hexagon's vertices from those of two triangles.
        let hexagon = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0]];
        let triangles = [[6, 7], [7, 8], [6, 8], [9, 10], [10, 11], [9, 11]];
        let both: Vec<_> = hexagon.iter().chain(&triangles).map(|edge| &edge[..]).collect();
        assert_eq!(order_of(12, &both), 12 * 72);
        let sim = Board::Ramsey(Graph::complete(8), Graph::complete(3));
        assert_eq!(group(&sets_of(&sim).unwrap()).order(), 40_320);
    }

    #[test]
    fn twins_take_one_level_each() {
        let group = group(&Hypergraph { vertices: 200, edges: Vec::new() });
        assert!(group.levels.iter().map(|level| level.cosets.len()).eq((2..=200).rev()));
    }
}
