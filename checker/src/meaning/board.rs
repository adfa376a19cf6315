//! Every board as a hypergraph. Its sets lose or win, as the convention says.

use super::copies::copies;
use super::graph::pairs;
use super::sets::Set;
use crate::budget;
use crate::error::{Result, Rule};
use crate::format::general::SecondSets;
use crate::format::statement::{Board, Graph, Hypergraph, Vertex};
use crate::limits::{Limit, refunding};

impl Board {
    /// The sets in normal form. Under a making convention they are the ones that win.
    pub fn losing_sets(&self) -> Result<Hypergraph> {
        refunding(|| self.build())
    }

    /// The same, with its memory still charged.
    pub(crate) fn build(&self) -> Result<Hypergraph> {
        match self {
            Board::Hypergraph(given) => listed(given.vertices, &given.edges),
            Board::Domination(graph) => closed_neighbourhoods(graph),
            Board::HGame(host, pattern) => vertices_of_copies(host, pattern),
            Board::Ramsey(host, pattern) => edges_of_copies(host, pattern),
            Board::Sim(points) => triangles(*points),
        }
    }

    /// The sets of the same board with other edges, or another pattern.
    pub(crate) fn build_with(&self, own: &SecondSets) -> Result<Hypergraph> {
        match (self, own) {
            (Board::Hypergraph(given), SecondSets::Listed(sets)) => listed(given.vertices, sets),
            (Board::HGame(host, _), SecondSets::Pattern(own)) => vertices_of_copies(host, own),
            (Board::Ramsey(host, _), SecondSets::Pattern(own)) => edges_of_copies(host, own),
            _ => Err(Rule::Statement.broken("the second player's sets do not go with this board")),
        }
    }
}

fn listed(vertices: u32, sets: &[Set]) -> Result<Hypergraph> {
    for set in sets {
        budget::losing_set(set.len())?;
    }
    Hypergraph::normal(vertices, sets.to_vec())
}

fn closed_neighbourhoods(graph: &Graph) -> Result<Hypergraph> {
    let mut sets = graph.neighbours()?;
    for (vertex, set) in (0..).zip(&mut sets) {
        set.push(Vertex(vertex));
    }
    Hypergraph::normal(graph.vertices, sets)
}

fn vertices_of_copies(host: &Graph, pattern: &Graph) -> Result<Hypergraph> {
    Hypergraph::normal(host.vertices, copies(host, pattern, |images| images.to_vec())?)
}

/// The players claim the host's edges, numbered as listed.
fn edges_of_copies(host: &Graph, pattern: &Graph) -> Result<Hypergraph> {
    Limit::VERTICES.admit(host.edges.len())?;
    let numbers = host.edge_numbers()?;
    let edge_between = |a: Vertex, b: Vertex| Vertex(numbers[&(a.min(b), a.max(b))]);
    let edges_of = |images: &[Vertex]| -> Set {
        pattern
            .edges
            .iter()
            .map(|(a, b)| edge_between(images[a.index()], images[b.index()]))
            .collect()
    };
    Hypergraph::normal(host.edges.len() as u32, copies(host, pattern, edges_of)?)
}

fn triangles(points: u32) -> Result<Hypergraph> {
    Limit::VERTICES.admit(pairs(points))?;
    edges_of_copies(&Graph::complete(points), &Graph::complete(3))
}
