//! Every board as a hypergraph of losing sets, as in `spec/games.md`.

use crate::copies::copies;
use crate::error::{Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD, edge_limit, vertex_limit};
use crate::{Board, Graph, Hypergraph, Vertex};
use std::collections::BTreeMap;

impl Hypergraph {
    pub(crate) fn normal(vertices: u32, mut edges: Vec<Vec<Vertex>>) -> Result<Hypergraph> {
        vertex_limit(vertices as usize)?;
        for edge in &mut edges {
            edge.sort_unstable();
            edge.dedup();
            require!(edge.iter().all(|v| v.0 < vertices), "statement", "a vertex is out of range");
        }
        edges.sort_unstable();
        edges.dedup();
        edge_limit(edges.len())?;
        Ok(Hypergraph { vertices, edges })
    }

    pub(crate) fn rank(&self) -> usize {
        self.edges.iter().map(Vec::len).max().unwrap_or(0)
    }
}

impl Graph {
    /// The complete graph, with its edges in the order 01, 02, ..., 12, ...
    pub fn complete(vertices: u32) -> Graph {
        let edges_from = |a| (a + 1..vertices).map(move |b| (Vertex(a), Vertex(b)));
        Graph { vertices, edges: (0..vertices).flat_map(edges_from).collect() }
    }

    /// Checks that the graph is well formed, and gives the place of each edge in its list.
    pub(crate) fn places(&self, room: &mut Allowance) -> Result<BTreeMap<(Vertex, Vertex), u32>> {
        vertex_limit(self.vertices as usize)?;
        room.charge(self.edges.len(), LIST_OVERHEAD)?;
        let places: BTreeMap<_, _> = self.edges.iter().copied().zip(0..).collect();
        let simple = self.edges.iter().all(|(a, b)| a < b && b.0 < self.vertices);
        require!(simple && places.len() == self.edges.len(), "statement", "a graph is not simple");
        Ok(places)
    }
}

impl Board {
    /// The losing sets in normal form.
    pub fn losing_sets(&self) -> Result<Hypergraph> {
        self.build(&mut { Allowance::MEMORY })
    }

    pub(crate) fn build(&self, room: &mut Allowance) -> Result<Hypergraph> {
        match self {
            Board::Hypergraph(given) => {
                given.edges.iter().try_for_each(|edge| room.charge(edge.len() + 14, 4))?;
                Hypergraph::normal(given.vertices, given.edges.clone())
            }
            Board::Domination(graph) => {
                graph.places(room)?;
                let mut closed: Vec<_> = (0..graph.vertices).map(|v| vec![Vertex(v)]).collect();
                for &(a, b) in &graph.edges {
                    closed[a.index()].push(b);
                    closed[b.index()].push(a);
                }
                Hypergraph::normal(graph.vertices, closed)
            }
            Board::HGame(host, pattern) => {
                Hypergraph::normal(host.vertices, copies(host, pattern, room, <[Vertex]>::to_vec)?)
            }
            Board::Ramsey(host, pattern) => {
                vertex_limit(host.edges.len())?;
                let places = host.places(room)?;
                let place = |a: Vertex, b: Vertex| Vertex(places[&(a.min(b), a.max(b))]);
                let sets = copies(host, pattern, room, |to| {
                    pattern.edges.iter().map(|(a, b)| place(to[a.index()], to[b.index()])).collect()
                });
                Hypergraph::normal(host.edges.len() as u32, sets?)
            }
            &Board::Sim(points) => {
                vertex_limit((points as usize).saturating_mul(points.max(1) as usize - 1) / 2)?;
                Board::Ramsey(Graph::complete(points), Graph::complete(3)).build(room)
            }
        }
    }
}
