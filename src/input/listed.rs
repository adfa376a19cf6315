//! Sets or a graph that a program lists by the names of their vertices.

use crate::formats::{Instance, Limit, Parsed, quoted};
use crate::game::names::is_fit;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Graph, Hypergraph, Vertex};
use itertools::Itertools;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(super) enum Listed {
    Sets { vertices: Vec<String>, sets: Vec<Vec<String>> },
    Graph { vertices: Vec<String>, edges: Vec<[String; 2]> },
}

impl Listed {
    /// The vertices are numbered as they were listed.
    pub fn numbered(&self) -> Result<Parsed> {
        let (Listed::Sets { vertices: names, .. } | Listed::Graph { vertices: names, .. }) = self;
        let numbers = Numbers::of(names)?;
        let vertices = names.len() as u32;
        let instance = match self {
            Listed::Sets { sets, .. } => {
                Limit::SETS.check(sets.len())?;
                let edges = sets.iter().map(|set| numbers.set(set)).try_collect()?;
                Instance::Hypergraph(Hypergraph { vertices, edges })
            }
            Listed::Graph { edges, .. } => {
                Limit::GRAPH_EDGES.check(edges.len())?;
                let edges: Vec<_> = edges.iter().map(|edge| numbers.edge(edge)).try_collect()?;
                Instance::Graph(Graph { vertices, edges: edges.into_iter().unique().collect() })
            }
        };
        Ok(Parsed { instance, names: names.clone(), line: 1 })
    }
}

/// The vertex that each name stands for.
pub(super) struct Numbers<'a>(FxHashMap<&'a str, Vertex>);

impl<'a> Numbers<'a> {
    /// Refuses names for which a play would show numbers instead.
    pub fn of(names: &'a [String]) -> Result<Numbers<'a>> {
        Limit::VERTICES.check(names.len())?;
        let mut numbers = FxHashMap::default();
        for (name, vertex) in names.iter().zip((0..).map(Vertex)) {
            if !is_fit(name) {
                let rule = "a name is one word of visible characters in Unicode's form NFC, \
                            and not `#` with a number";
                return Err(Error::input(format!("{} cannot name a vertex: {rule}", quoted(name))));
            }
            if numbers.insert(name.as_str(), vertex).is_some() {
                return Err(Error::input(format!("{} names two vertices", quoted(name))));
            }
        }
        Ok(Numbers(numbers))
    }

    fn vertex(&self, name: &str) -> Result<Vertex> {
        let unknown = || Error::input(format!("{} is not among the vertices", quoted(name)));
        self.0.get(name).copied().ok_or_else(unknown)
    }

    fn set(&self, names: &[String]) -> Result<Vec<Vertex>> {
        names.iter().unique().map(|name| self.vertex(name)).collect()
    }

    fn edge(&self, [a, b]: &[String; 2]) -> Result<(Vertex, Vertex)> {
        if a == b {
            return Err(Error::input(format!("there is a loop at {}", quoted(a))));
        }
        let (a, b) = (self.vertex(a)?, self.vertex(b)?);
        Ok((a.min(b), a.max(b)))
    }
}
