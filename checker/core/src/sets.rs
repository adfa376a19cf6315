//! Vertices, and hypergraphs in normal form.

use crate::error::{Limit, Result, STATEMENT};
use crate::require;
use std::fmt;

/// Something a player can claim, or a point of a graph. Numbered from 0, and printed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vertex(pub u32);

impl Vertex {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", u64::from(self.0) + 1)
    }
}

pub type Set = Vec<Vertex>;

/// Sorted, and without repeats.
pub fn normal<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// Some sets of the vertices below a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hypergraph {
    pub vertices: u32,
    pub edges: Vec<Set>,
}

impl Hypergraph {
    /// The normal form of these sets, which must stay on the vertices.
    pub fn normal(vertices: u32, sets: Vec<Set>) -> Result<Hypergraph> {
        let edges = normal(sets.into_iter().map(normal).collect());
        Limit::Vertices.admit(vertices as usize)?;
        Limit::Sets.admit(edges.len())?;
        let in_range = edges.iter().flatten().all(|vertex| vertex.0 < vertices);
        require!(in_range, STATEMENT, "a vertex is undeclared");
        Ok(Hypergraph { vertices, edges })
    }

    /// The size of the largest edge.
    pub fn rank(&self) -> usize {
        self.edges.iter().map(Vec::len).max().unwrap_or(0)
    }
}
