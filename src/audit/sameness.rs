//! How a certificate's game or formula differs from a user's.
//!
//! Games are the same if they have the same rules, kind of board, vertices and sets, in any order.

use crate::game::words;
use avoidcert_check::{Board, Formula, Game, Graph, Vertex};
use itertools::Itertools;
use std::collections::BTreeSet;

/// The error says how the two differ.
pub(super) type Compared<T = ()> = Result<T, String>;

pub(super) fn compare_formulas(certified: &Formula, given: &Formula) -> Compared {
    if certified.prefix != given.prefix {
        return Err("the variables or their quantifiers differ, or come in another order".into());
    }
    let clauses = |formula: &Formula| {
        formula.clauses.iter().map(|clause| clause.iter().copied().collect()).collect()
    };
    compare_families(&clauses(certified), &clauses(given), "clause", |literal| literal.to_string())
}

/// Everything but the sets. After this, the user's game is no larger than the certificate's.
pub(super) fn compare_frames(certified: &Game, given: &Game) -> Compared {
    let differ = |what: &str, ours: String, theirs: String| {
        Err(format!("the certificate has {ours}{what}, and your game has {theirs}"))
    };
    let (ours, theirs) = (Frame::of(&certified.board), Frame::of(&given.board));
    let rules = |game: &Game| format!("{} against {}", game.players()[0], game.players()[1]);
    let claimable = |game: &Game| words::claimable(&game.board);
    if ours.kind != theirs.kind {
        differ("", ours.kind.into(), theirs.kind.into())
    } else if certified.rules != given.rules {
        differ(", in that order", rules(certified), rules(given))
    } else if ours.vertices != theirs.vertices {
        differ(" vertices", ours.vertices.to_string(), theirs.vertices.to_string())
    } else if claimable(certified) != claimable(given) {
        differ(" edges", claimable(certified).to_string(), claimable(given).to_string())
    } else if !are_isomorphic(ours.pattern, theirs.pattern) {
        Err("the patterns differ".into())
    } else {
        Ok(())
    }
}

struct Frame {
    kind: &'static str,
    vertices: u32,
    /// Empty if the board has none.
    pattern: Graph,
}

impl Frame {
    fn of(board: &Board) -> Frame {
        let on_edges = "a pattern to avoid on edges";
        let (kind, vertices, pattern) = match board {
            Board::Hypergraph(sets) => ("listed losing sets", sets.vertices, Graph::complete(0)),
            Board::Domination(host) => ("the domination game", host.vertices, Graph::complete(0)),
            Board::HGame(host, h) => ("a pattern to avoid on vertices", host.vertices, h.clone()),
            Board::Ramsey(host, h) => (on_edges, host.vertices, h.clone()),
            Board::Sim(points) => (on_edges, *points, Graph::complete(3)),
            _ => unreachable!("the checker has no other board"),
        };
        Frame { kind, vertices, pattern }
    }
}

/// The labels of a pattern mean nothing. Of two with equal counts, one holds the other only if
/// they are the same graph.
fn are_isomorphic(a: Graph, b: Graph) -> bool {
    if a.vertices != b.vertices || a.edges.len() != b.edges.len() {
        return false;
    }
    a.edges.iter().sorted().eq(b.edges.iter().sorted())
        || Board::HGame(a, b).losing_sets().is_ok_and(|copies| !copies.edges.is_empty())
}

/// `number` takes each of the user's vertices to the certificate's.
pub(super) fn compare_sets(
    certified: &Game,
    given: &Game,
    names: &[String],
    number: impl Fn(Vertex) -> Vertex,
) -> Compared {
    let name = |vertex: Vertex| {
        let mut users = (0..).map(Vertex).zip(names);
        users
            .find(|&(own, _)| number(own) == vertex)
            .map_or(vertex.to_string(), |(_, name)| name.clone())
    };
    let noun = if matches!(given.board, Board::Hypergraph(_)) { "set" } else { "edge" };
    compare_families(&listed(&certified.board, |v| v), &listed(&given.board, &number), noun, name)
}

type Family<T> = BTreeSet<BTreeSet<T>>;

/// The losing sets of a hypergraph, or the edges of any other board's graph.
fn listed(board: &Board, number: impl Fn(Vertex) -> Vertex) -> Family<Vertex> {
    let edges =
        |graph: &Graph| graph.edges.iter().map(|&(a, b)| [number(a), number(b)].into()).collect();
    match board {
        Board::Hypergraph(sets) => {
            sets.edges.iter().map(|set| set.iter().map(|&v| number(v)).collect()).collect()
        }
        Board::Domination(host) | Board::HGame(host, _) | Board::Ramsey(host, _) => edges(host),
        Board::Sim(points) => edges(&Graph::complete(*points)),
        _ => unreachable!("the checker has no other board"),
    }
}

fn compare_families<T: Ord + Copy>(
    certified: &Family<T>,
    given: &Family<T>,
    noun: &str,
    name: impl Fn(T) -> String,
) -> Compared {
    let written = |set: &BTreeSet<T>| set.iter().map(|&member| name(member)).join(" ");
    if let Some(set) = given.difference(certified).next() {
        return Err(format!("the certificate lacks your {noun} {{{}}}", written(set)));
    }
    match certified.difference(given).next() {
        Some(set) => {
            Err(format!("the certificate has the {noun} {{{}}}, which you do not", written(set)))
        }
        None => Ok(()),
    }
}
