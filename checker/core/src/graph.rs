//! Simple graphs.

use crate::error::{Limit, Result, STATEMENT};
use crate::require;
use crate::sets::{Set, Vertex};
use std::collections::BTreeMap;

/// A simple graph. Each edge has its smaller end first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Graph {
    pub vertices: u32,
    pub edges: Vec<(Vertex, Vertex)>,
}

impl Graph {
    /// The complete graph, with its edges in the order 01, 02, ..., 12, ...
    pub fn complete(vertices: u32) -> Graph {
        let edges_from = |a| (a + 1..vertices).map(move |b| (Vertex(a), Vertex(b)));
        Graph { vertices, edges: (0..vertices).flat_map(edges_from).collect() }
    }

    /// Checks that the graph is simple, and gives the place of each edge in its list.
    pub(crate) fn edge_numbers(&self) -> Result<BTreeMap<(Vertex, Vertex), u32>> {
        Limit::Vertices.admit(self.vertices as usize)?;
        let numbers: BTreeMap<_, _> = self.edges.iter().copied().zip(0..).collect();
        let ends_fit = self.edges.iter().all(|(a, b)| a < b && b.0 < self.vertices);
        let distinct = numbers.len() == self.edges.len();
        require!(ends_fit && distinct, STATEMENT, "a graph is not simple");
        Ok(numbers)
    }

    /// Checks that the graph is simple, and gives the neighbours of each vertex.
    pub fn neighbours(&self) -> Result<Vec<Set>> {
        self.edge_numbers()?;
        let mut neighbours = vec![Vec::new(); self.vertices as usize];
        for &(a, b) in &self.edges {
            neighbours[a.index()].push(b);
            neighbours[b.index()].push(a);
        }
        Ok(neighbours)
    }
}

/// How many edges the complete graph has.
pub fn pairs(vertices: u32) -> usize {
    (vertices as usize).saturating_mul(vertices.saturating_sub(1) as usize) / 2
}
