//! Every board as a hypergraph of losing sets, as in `spec/games.md`.

use crate::*;

pub(crate) type Set = Vec<Vertex>;

pub(crate) fn normal<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// The hypergraph in normal form.
pub(crate) fn hypergraph(vertices: u32, edges: Vec<Set>) -> Result<Hypergraph> {
    let edges = normal(edges.into_iter().map(normal).collect());
    Limit::VERTICES.admit(vertices as usize).and(Limit::EDGES.admit(edges.len()))?;
    require!(edges.iter().flatten().all(|v| v.0 < vertices), "statement", "a vertex is undeclared");
    Ok(Hypergraph { vertices, edges })
}

pub(crate) fn rank(sets: &Hypergraph) -> usize {
    sets.edges.iter().map(Vec::len).max().unwrap_or(0)
}

impl Graph {
    /// The complete graph, with its edges in the order 01, 02, ..., 12, ...
    pub fn complete(vertices: u32) -> Graph {
        let edges_from = |a| (a + 1..vertices).map(move |b| (Vertex(a), Vertex(b)));
        Graph { vertices, edges: (0..vertices).flat_map(edges_from).collect() }
    }

    /// Checks that the graph is well formed, and gives the place of each edge in its list.
    pub(crate) fn places(&self) -> Result<BTreeMap<(Vertex, Vertex), u32>> {
        Limit::VERTICES.admit(self.vertices as usize)?;
        MEMORY.charge(self.edges.len(), LIST_OVERHEAD)?;
        let places: BTreeMap<_, _> = self.edges.iter().copied().zip(0..).collect();
        let simple = self.edges.iter().all(|(a, b)| a < b && b.0 < self.vertices);
        require!(simple && places.len() == self.edges.len(), "statement", "a graph is not simple");
        Ok(places)
    }

    /// Each vertex, followed by its neighbours.
    pub(crate) fn closed_neighbourhoods(&self) -> Result<Vec<Set>> {
        self.places()?;
        let mut closed: Vec<_> = (0..self.vertices).map(|v| vec![Vertex(v)]).collect();
        let arcs = self.edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        arcs.for_each(|(from, to)| closed[from.index()].push(to));
        Ok(closed)
    }
}

impl Board {
    /// The losing sets in normal form.
    pub fn losing_sets(&self) -> Result<Hypergraph> {
        refunding(|| self.build())
    }

    pub(crate) fn build(&self) -> Result<Hypergraph> {
        match self {
            Board::Hypergraph(given) => {
                given.edges.iter().try_for_each(|edge| MEMORY.charge(edge.len() + 14, 4))?;
                hypergraph(given.vertices, given.edges.clone())
            }
            Board::Domination(host) => hypergraph(host.vertices, host.closed_neighbourhoods()?),
            Board::HGame(host, h) => hypergraph(host.vertices, copies(host, h, <[_]>::to_vec)?),
            Board::Ramsey(host, pattern) => {
                let places = Limit::VERTICES.admit(host.edges.len()).and_then(|_| host.places())?;
                let place = |a: Vertex, b: Vertex| Vertex(places[&(a.min(b), a.max(b))]);
                let ends = pattern.edges.iter().map(|(a, b)| (a.index(), b.index()));
                let set = |to: &[Vertex]| ends.clone().map(|(a, b)| place(to[a], to[b])).collect();
                hypergraph(host.edges.len() as u32, copies(host, pattern, set)?)
            }
            &Board::Sim(n) => {
                Limit::VERTICES.admit((n as usize).saturating_mul(n.max(1) as usize - 1) / 2)?;
                Board::Ramsey(Graph::complete(n), Graph::complete(3)).build()
            }
        }
    }
}
