//! A board drawn as what it is: a graph, Hex, a grid, or else vertices beside their sets.

use super::beads::{self, Strand};
use super::layout::Layout;
use super::{cells, graphs, hex};
use crate::play::Strategy;
use crate::play::grid::Grid;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Board, Claim, Graph};
use itertools::Itertools;

const MOST_VERTICES: u32 = 400;
const MOST_EDGES: usize = 2000;
const MOST_STRANDS: usize = 150;

impl Layout {
    pub fn of(strategy: &Strategy) -> Result<Layout> {
        let names = &strategy.names;
        admit(strategy.arena.order(), 0)?;
        let Claim::Game(game, _) = &strategy.claim else { return Ok(beside_its_sets(strategy)) };
        Ok(match &game.board {
            &Board::Sim(points) => graphs::of_edges(&Graph::complete(points), names.of_points()),
            Board::Ramsey(host, _) => graphs::of_edges(admitted(host)?, names.of_points()),
            Board::Domination(host) | Board::TotalDomination(host) | Board::HGame(host, _) => {
                graphs::of_vertices(admitted(host)?, names.of_vertices())
            }
            Board::Hypergraph(_) => match (as_graph(strategy), Grid::of(names.of_vertices())) {
                (Some(graph), _) => graphs::of_vertices(admitted(&graph)?, names.of_vertices()),
                (None, Some(grid)) => {
                    hex::layout(&grid, strategy).unwrap_or_else(|| cells::layout(&grid, strategy))
                }
                (None, None) => beside_its_sets(strategy),
            },
        })
    }
}

fn admit(vertices: u32, edges: usize) -> Result<()> {
    if vertices <= MOST_VERTICES && edges <= MOST_EDGES {
        return Ok(());
    }
    let limits = format!("{MOST_VERTICES} vertices, and {MOST_EDGES} edges of a graph");
    Err(Error::too_large(format!("too large to draw: a picture holds {limits}")))
}

fn admitted(graph: &Graph) -> Result<&Graph> {
    admit(graph.vertices, graph.edges.len()).map(|()| graph)
}

/// The sets as a graph's edges, if each has two vertices.
fn as_graph(strategy: &Strategy) -> Option<Graph> {
    let [family] = &strategy.arena.setup.families[..] else { return None };
    let edges: Option<Vec<_>> =
        family.edges.iter().map(|set| set.iter().copied().collect_tuple()).collect();
    Some(Graph { vertices: family.vertices, edges: edges.filter(|edges| !edges.is_empty())? })
}

fn beside_its_sets(strategy: &Strategy) -> Layout {
    let (names, families) = (strategy.names.of_vertices(), strategy.families());
    let (count, noun) = (families.iter().map(Vec::len).sum::<usize>(), strategy.set_noun());
    if count > MOST_STRANDS {
        return beads::without_strands(names, format!("The {count} {noun}s are not drawn."));
    }
    let has_owners = families.iter().filter(|sets| !sets.is_empty()).count() > 1;
    let labels = if has_owners { ["1", "2"] } else { [""; 2] };
    let labelled = |(sets, label): (Vec<_>, _)| {
        sets.into_iter().map(move |vertices| Strand { label, ..Strand::plain(vertices) })
    };
    let strands = families.into_iter().zip(labels).flat_map(labelled).collect_vec();
    let whose = if has_owners { " of player 1 or 2" } else { "" };
    Layout::of_strands(names, &strands, &format!("a {noun}{whose}"))
}
