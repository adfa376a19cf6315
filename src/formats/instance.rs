//! What a file holds. Most need rules to make a game of them.

use super::limit::Limit;
use super::text::Line;
use crate::runtime::error::{Error, Result, usage};
use avoidcert_check::{Board, Formula, Game, Graph, Hypergraph, Vertex, board_file, formula_file};
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instance {
    Formula(Formula),
    Hypergraph(Hypergraph),
    Graph(Graph),
    Game(Box<WholeGame>),
}

/// What a `.pg` file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WholeGame {
    pub game: Game,
    /// If there are any, the first move must be one of these.
    pub first_moves: Vec<Vertex>,
}

#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub instance: Instance,
    /// The name of each vertex. Empty if they are 1, 2, 3, ...
    pub names: Vec<String>,
    /// The line on which the instance begins.
    pub line: usize,
}

impl Parsed {
    /// About how many bytes a board takes.
    pub(super) fn memory(&self) -> usize {
        const LIST_BYTES: usize = 56;
        let edges = match &self.instance {
            Instance::Graph(graph) => size_of_val(&graph.edges[..]),
            Instance::Hypergraph(sets) => {
                sets.edges.iter().map(|set| LIST_BYTES + size_of_val(&set[..])).sum()
            }
            Instance::Formula(_) | Instance::Game(_) => 0,
        };
        size_of::<Parsed>() + LIST_BYTES * (self.names.len() + 1) + edges
    }
}

/// QDIMACS, `p hs` or `p ds`. Of a whole game, only the board.
impl std::fmt::Display for Instance {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&match self {
            Instance::Formula(formula) => formula_file(formula),
            Instance::Hypergraph(sets) => board_file(&Board::Hypergraph(sets.clone())),
            Instance::Graph(graph) => board_file(&Board::Domination(graph.clone())),
            Instance::Game(whole) => board_file(&whole.game.board),
        })
    }
}

impl Instance {
    /// A graph counts as the hypergraph of its edges.
    pub fn into_hypergraph(self) -> Result<Hypergraph> {
        match self {
            Instance::Formula(_) => usage("this is a formula, not a hypergraph"),
            Instance::Game(_) => usage("this is a whole .pg game, not a hypergraph"),
            Instance::Hypergraph(sets) => Ok(sets),
            Instance::Graph(Graph { vertices, edges }) => {
                // A set takes seven times the memory of an edge, so the limit comes first.
                Limit::SETS.check(edges.len())?;
                let edges = edges.into_iter().map(|(a, b)| vec![a, b]).collect();
                Ok(Hypergraph { vertices, edges })
            }
        }
    }

    /// A hypergraph counts as a graph if each of its edges lists two vertices.
    pub fn into_graph(self) -> Result<Graph> {
        let sets = match self {
            Instance::Formula(_) => return usage("this is a formula, not a graph"),
            Instance::Game(_) => return usage("this is a whole .pg game, not a graph"),
            Instance::Graph(graph) => return Ok(graph),
            Instance::Hypergraph(sets) => sets,
        };
        let ends = |(edge, number): (&Vec<Vertex>, usize)| match edge[..] {
            [a, b] => Ok((a, b)),
            _ => Err(Error::input(format!(
                "this is a hypergraph, not a graph: edge {number} has size {}",
                edge.len()
            ))),
        };
        let edges = sets.edges.iter().zip(1..).map(ends).collect::<Result<_>>()?;
        Ok(simple(sets.vertices, edges))
    }
}

/// Drops loops and repeats. The order stays, since it numbers the board of a Ramsey game.
pub(super) fn simple(vertices: u32, mut edges: Vec<(Vertex, Vertex)>) -> Graph {
    let mut seen = FxHashSet::default();
    edges.retain_mut(|edge| {
        *edge = (edge.0.min(edge.1), edge.0.max(edge.1));
        edge.0 != edge.1 && seen.insert(*edge)
    });
    Graph { vertices, edges }
}

pub(super) fn warn_of_loops(line: Line, edges: &[(Vertex, Vertex)]) {
    if edges.iter().any(|(a, b)| a == b) {
        line.warn("the graph has loops, which are left out");
    }
}

/// With none given, the names are 1, 2, 3, ...
pub(crate) fn name_of(vertex: Vertex, given: &[String]) -> String {
    given.get(vertex.index()).cloned().unwrap_or_else(|| vertex.to_string())
}

/// The names in a format that numbers its vertices from 0.
pub(super) fn names_from_zero(order: u32) -> Vec<String> {
    (0..order).map(|vertex| vertex.to_string()).collect()
}
