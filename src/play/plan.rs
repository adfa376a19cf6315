//! What a strategy means to do with each free vertex, while it waits for the opponent.

use crate::game::Position;
use avoidcert_check::Vertex;
use itertools::chain;
use rustc_hash::FxHashSet;
use std::hash::Hash;

#[derive(Default)]
pub(crate) struct Plan {
    /// Either vertex is answered with the other. Under a bias a vertex may be in several.
    pub pairs: Vec<[Vertex; 2]>,
    /// A move in one of these is answered in the same one.
    pub regions: Vec<Region>,
    /// Whether the pairs and the reserve just keep the prover safe for longer than the opponent.
    pub outlasts: bool,
    /// The replies to moves outside the pairs, from the last to the first.
    pub reserve: Vec<Vertex>,
    /// The prover claims no others, until the deadline.
    pub refuge: Vec<Vertex>,
    /// Never claimed, so that the opponent has to.
    pub left: Vec<Vertex>,
    /// The result does not depend on who gets these.
    pub spare: Vec<Vertex>,
    /// How spare vertices are paired off, where the turn order must be kept.
    pub spare_pairs: Vec<[Vertex; 2]>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Region {
    pub vertices: Vec<Vertex>,
    pub method: Method,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    Cases,
    /// Lu's strategy, or Client's: add least to the potential.
    Lightest,
    /// Erdős and Selfridge's strategy, or Beck's: take most off the potential.
    Heaviest,
    /// These sets are disjoint, and too many to hit in time.
    Apart(Vec<Vec<Vertex>>),
}

impl Method {
    pub fn word(&self) -> &'static str {
        match self {
            Method::Cases => "cases",
            Method::Lightest | Method::Heaviest => "potential",
            Method::Apart(_) => "counting",
        }
    }
}

impl Plan {
    /// One case analysis of the whole board.
    pub(super) fn by_cases(position: &Position) -> Plan {
        let region = Region { vertices: position.free().collect(), method: Method::Cases };
        Plan { regions: vec![region], ..Plan::default() }
    }

    /// Whether the plan is no more than one case analysis, of every vertex that it speaks of.
    pub fn is_all_cases(&self) -> bool {
        let has_lists = [&self.reserve, &self.left, &self.spare].iter().any(|it| !it.is_empty());
        matches!(self.regions[..], [Region { method: Method::Cases, .. }])
            && self.pairs.is_empty()
            && !has_lists
    }

    /// Sorts the plan, and makes spare each free vertex for which it has no use.
    pub(super) fn completed(mut self, position: &Position) -> Plan {
        self.regions.retain(|region| !region.vertices.is_empty());
        self.regions.iter_mut().for_each(|region| region.vertices.sort_unstable());
        self.regions.sort_unstable_by_key(|region| region.vertices[0]);
        self.pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        self.pairs.sort_unstable();
        self.left.sort_unstable();
        self.refuge.sort_unstable();
        if !self.outlasts && self.refuge.is_empty() {
            let in_regions = self.regions.iter().flat_map(|region| &region.vertices);
            let used: FxHashSet<_> =
                chain![self.pairs.as_flattened(), in_regions, &self.left].collect();
            self.spare = position.free().filter(|vertex| !used.contains(vertex)).collect();
        }
        self
    }

    /// With the image of each vertex in its place.
    pub(super) fn renamed(mut self, images: &[Vertex]) -> Plan {
        let pairs = chain![&mut self.pairs, &mut self.spare_pairs].map(|pair| &mut pair[..]);
        let mut lists = vec![&mut self.reserve, &mut self.refuge, &mut self.left, &mut self.spare];
        for Region { vertices, method } in &mut self.regions {
            lists.push(vertices);
            if let Method::Apart(sets) = method {
                lists.extend(sets);
            }
        }
        for vertex in chain![pairs.flatten(), lists.into_iter().flatten()] {
            *vertex = images[vertex.index()];
        }
        self
    }

    /// What the earlier plan did not have.
    pub(super) fn since(self, earlier: &Plan) -> Plan {
        Plan {
            pairs: without(self.pairs, &earlier.pairs),
            regions: without(self.regions, &earlier.regions),
            outlasts: self.outlasts,
            reserve: without(self.reserve, &earlier.reserve),
            refuge: without(self.refuge, &earlier.refuge),
            left: without(self.left, &earlier.left),
            spare: without(self.spare, &earlier.spare),
            spare_pairs: without(self.spare_pairs, &earlier.spare_pairs),
        }
    }
}

fn without<T: Eq + Hash>(mut items: Vec<T>, known: &[T]) -> Vec<T> {
    let known: FxHashSet<_> = known.iter().collect();
    items.retain(|item| !known.contains(item));
    items
}
