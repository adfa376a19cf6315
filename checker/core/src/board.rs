//! Every board as a hypergraph. Its sets lose or win, as the convention says.

use crate::copies::{copies, vertex_sets};
use crate::error::{Limit, Result, STATEMENT};
use crate::graph::{Graph, pairs};
use crate::meter::{LIST_OVERHEAD, Meter, list_bytes};
use crate::sets::{Hypergraph, Set, Vertex};

/// What the players claim, and which sets count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Board {
    Hypergraph(Hypergraph),
    /// The closed neighbourhoods. They are Staller's sets.
    Domination(Graph),
    /// A host and a pattern: the vertices of each copy.
    HGame(Graph, Graph),
    /// A host and a pattern: the edges of each copy.
    Ramsey(Graph, Graph),
    /// The triangles of the complete graph on this many points.
    Sim(u32),
    /// The open neighbourhoods, for total domination.
    TotalDomination(Graph),
}

/// The second player's sets, where they are not the board's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SecondSets {
    /// In place of the edges of a `Hypergraph` board.
    Listed(Vec<Set>),
    /// In place of the pattern of an `HGame` or a `Ramsey` board.
    Pattern(Graph),
}

impl Board {
    /// The sets, in normal form.
    pub fn sets(&self, meter: &Meter) -> Result<Hypergraph> {
        match self {
            Board::Hypergraph(given) => listed(given.vertices, &given.edges, meter),
            Board::Domination(graph) => neighbourhoods(graph, true, meter),
            Board::TotalDomination(graph) => neighbourhoods(graph, false, meter),
            Board::HGame(host, pattern) => vertices_of_copies(host, pattern, meter),
            Board::Ramsey(host, pattern) => edges_of_copies(host, pattern, meter),
            Board::Sim(points) => triangles(*points, meter),
        }
    }

    /// Whether the sets are the neighbourhoods of a graph, closed or open.
    pub fn is_domination(&self) -> bool {
        matches!(self, Board::Domination(_) | Board::TotalDomination(_))
    }

    /// The sets of the same board with other edges, or another pattern.
    pub(crate) fn sets_with(&self, own: &SecondSets, meter: &Meter) -> Result<Hypergraph> {
        use SecondSets::{Listed, Pattern};
        match (self, own) {
            (Board::Hypergraph(given), Listed(sets)) => listed(given.vertices, sets, meter),
            (Board::HGame(host, _), Pattern(own)) => vertices_of_copies(host, own, meter),
            (Board::Ramsey(host, _), Pattern(own)) => edges_of_copies(host, own, meter),
            _ => Err(STATEMENT.broken("the second player's sets do not go with this board")),
        }
    }
}

fn listed(vertices: u32, sets: &[Set], meter: &Meter) -> Result<Hypergraph> {
    meter.memory(1, sets.iter().map(|set| list_bytes(set.len())).sum())?;
    Hypergraph::normal(vertices, sets.to_vec())
}

fn neighbourhoods(graph: &Graph, are_closed: bool, meter: &Meter) -> Result<Hypergraph> {
    meter.memory(graph.edges.len(), LIST_OVERHEAD)?;
    let mut sets = graph.neighbours()?;
    for (vertex, set) in (0..).zip(&mut sets) {
        set.extend(are_closed.then_some(Vertex(vertex)));
    }
    Hypergraph::normal(graph.vertices, sets)
}

fn vertices_of_copies(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<Hypergraph> {
    Hypergraph::normal(host.vertices, vertex_sets(host, pattern, meter)?)
}

/// The players claim the host's edges, numbered as listed.
fn edges_of_copies(host: &Graph, pattern: &Graph, meter: &Meter) -> Result<Hypergraph> {
    Limit::Vertices.admit(host.edges.len())?;
    let numbers = host.edge_numbers()?;
    let edge_between = |a: Vertex, b: Vertex| Vertex(numbers[&(a.min(b), a.max(b))]);
    let edges_of = |images: &[Vertex]| -> Set {
        let ends = pattern.edges.iter();
        ends.map(|(a, b)| edge_between(images[a.index()], images[b.index()])).collect()
    };
    Hypergraph::normal(host.edges.len() as u32, copies(host, pattern, edges_of, meter)?)
}

fn triangles(points: u32, meter: &Meter) -> Result<Hypergraph> {
    Limit::Vertices.admit(pairs(points))?;
    edges_of_copies(&Graph::complete(points), &Graph::complete(3), meter)
}
