//! What people call a certificate's board.
//!
//! The notes say which short names it was made from, and no checker reads them. So a name counts only
//! if the board that it builds is the verified one, and the words come from that board's builder.

use super::boards;
use super::short_names::{self, Plus};
use crate::formats::Instance;
use crate::proof::notes::{Notes, ShortNames};
use avoidcert_check::{Board, Claim, Graph, Hypergraph, Statement, Verified};
use itertools::Itertools;

/// Such as `5 in a row on a 7x7 grid`. All the games of the statement must have that board.
pub(crate) fn of(verified: &Verified) -> Option<String> {
    let names = Notes::from_bytes(&verified.certificate().notes).short;
    if names == ShortNames::default() {
        return None;
    }
    of_board(only_board(verified)?, &names)
}

fn only_board(verified: &Verified) -> Option<&Board> {
    if let Statement::Unbeaten(game, _) = verified.statement() {
        return Some(&game.board);
    }
    let mut boards = verified.claims().iter().map(|claim| match claim {
        Claim::Game(game, _) => Some(&game.board),
        Claim::Formula(..) => None,
    });
    boards.all_equal_value().ok()?
}

/// Whether the notes call the vertices just what the verified board's short name does, such as a1 to c3.
pub(crate) fn has_built_in_names(verified: &Verified) -> bool {
    let Some(Board::Hypergraph(sets)) = only_board(verified) else { return false };
    let notes = Notes::from_bytes(&verified.certificate().notes);
    let Some(Ok((built, _))) = boards::board(&notes.short.board) else { return false };
    let is_built_in = |names: &Vec<String>| names.is_empty() || *names == built.names;
    is_built_in(&notes.source) && is_built_in(&notes.target) && has_sets(built.instance, sets)
}

fn of_board(board: &Board, names: &ShortNames) -> Option<String> {
    let host = |graph: &Graph| named(graph, &names.board);
    let with_pattern = |graph: &Graph, pattern: &Graph, claimed: &str| {
        let (host, name) = (host(graph), named(pattern, &names.pattern));
        let spans = pattern.vertices == graph.vertices && claimed == "edges";
        let copies = match name {
            Some(name) if spans && name == format!("C{}", graph.vertices) => {
                "Hamilton cycles".into()
            }
            Some(name) if spans && name == format!("P{}", graph.vertices) => {
                "Hamilton paths".into()
            }
            Some(name) => format!("copies of {name}"),
            None => host.map(|_| "copies of a pattern".into())?,
        };
        Some(format!("{copies} on the {claimed} of {}", host.unwrap_or("a graph")))
    };
    match board {
        Board::Hypergraph(sets) => of_sets(sets, &names.board),
        Board::Domination(graph) | Board::TotalDomination(graph) => {
            Some(format!("the graph {}", host(graph)?))
        }
        Board::HGame(graph, pattern) => with_pattern(graph, pattern, "vertices"),
        Board::Ramsey(graph, pattern) => with_pattern(graph, pattern, "edges"),
        Board::Sim(_) => None,
    }
}

fn of_sets(sets: &Hypergraph, name: &str) -> Option<String> {
    let (instance, title) = match boards::board(name) {
        Some(built) => built.ok().map(|(parsed, title)| (parsed.instance, title))?,
        None => {
            let graph = short_names::graph(name, Plus::Doubtful)?.ok()?;
            (Instance::Graph(graph), format!("the vertices of {name}, with its edges for sets"))
        }
    };
    has_sets(instance, sets).then_some(title)
}

fn has_sets(instance: Instance, sets: &Hypergraph) -> bool {
    let normal = |sets: Hypergraph| Hypergraph::normal(sets.vertices, sets.edges).ok();
    let built = instance.into_hypergraph().ok().and_then(normal);
    built.is_some() && built == normal(sets.clone())
}

/// The name, if it is this graph's. A text that is a name has no character but those of the grammar.
fn named<'a>(graph: &Graph, name: &'a str) -> Option<&'a str> {
    let built = short_names::graph(name, Plus::Doubtful)?.ok()?;
    let is_same =
        built.vertices == graph.vertices && built.edges.iter().eq(graph.edges.iter().sorted());
    is_same.then_some(name)
}
