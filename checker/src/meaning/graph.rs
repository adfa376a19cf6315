//! Simple graphs.

use super::sets::Set;
use crate::budget;
use crate::error::{Result, Rule, require};
use crate::format::statement::{Graph, Vertex};
use crate::limits::Limit;
use std::collections::BTreeMap;

impl Graph {
    /// The complete graph, with its edges in the order 01, 02, ..., 12, ...
    pub fn complete(vertices: u32) -> Graph {
        let edges_from = |a| (a + 1..vertices).map(move |b| (Vertex(a), Vertex(b)));
        Graph { vertices, edges: (0..vertices).flat_map(edges_from).collect() }
    }

    pub(crate) fn edgeless(vertices: u32) -> Graph {
        Graph { vertices, edges: Vec::new() }
    }

    /// Checks that the graph is simple, and gives the place of each edge in its list.
    pub(crate) fn edge_numbers(&self) -> Result<BTreeMap<(Vertex, Vertex), u32>> {
        budget::edge_table(self)?;
        let numbers: BTreeMap<_, _> = self.edges.iter().copied().zip(0..).collect();
        let ends_fit = self.edges.iter().all(|(a, b)| a < b && b.0 < self.vertices);
        let distinct = numbers.len() == self.edges.len();
        require!(ends_fit && distinct, Rule::Statement, "a graph is not simple");
        Ok(numbers)
    }

    /// Checks that the graph is simple, and gives the neighbours of each vertex.
    pub(crate) fn neighbours(&self) -> Result<Vec<Set>> {
        self.edge_numbers()?;
        let mut neighbours = vec![Vec::new(); self.vertices as usize];
        for &(a, b) in &self.edges {
            neighbours[a.index()].push(b);
            neighbours[b.index()].push(a);
        }
        Ok(neighbours)
    }

    /// Adds a vertex that is joined to these.
    pub(crate) fn add_vertex(&mut self, neighbours: &[Vertex]) -> Result<Vertex> {
        let added = Vertex(self.vertices);
        self.vertices += 1;
        Limit::VERTICES.admit(self.vertices as usize)?;
        budget::graph_edges(neighbours.len())?;
        self.edges.extend(neighbours.iter().map(|&neighbour| (neighbour, added)));
        Ok(added)
    }
}

/// How many edges the complete graph has.
pub fn pairs(vertices: u32) -> usize {
    (vertices as usize).saturating_mul(vertices.saturating_sub(1) as usize) / 2
}
