//! Formulas and boards in the usual file formats.

use avoidcert_core::board::Board;
use avoidcert_core::graph::Graph;
use avoidcert_papers::formula::{Formula, Quantifier};
use std::fmt::Display;

fn spaced(numbers: impl IntoIterator<Item: Display>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect()
}

/// QDIMACS.
pub fn formula_file(formula: &Formula) -> String {
    let highest = formula.prefix.iter().map(|&(_, variable)| variable).max().unwrap_or(0);
    let mut text = format!("p cnf {highest} {}\n", formula.clauses.len());
    for block in formula.prefix.chunk_by(|a, b| a.0 == b.0) {
        let letter = match block[0].0 {
            Quantifier::ForAll => 'a',
            Quantifier::Exists => 'e',
        };
        text += &format!("{letter} {}0\n", spaced(block.iter().map(|(_, variable)| variable)));
    }
    text.extend(formula.clauses.iter().map(|clause| spaced(clause) + "0\n"));
    text
}

/// The PACE formats. A host comes before its pattern.
pub fn board_file(board: &Board) -> String {
    match board {
        Board::Hypergraph(sets) => {
            let mut text = format!("p hs {} {}\n", sets.vertices, sets.edges.len());
            text.extend(sets.edges.iter().map(|edge| format!("{}\n", spaced(edge).trim_end())));
            text
        }
        Board::Domination(graph) | Board::TotalDomination(graph) => graph_file(graph),
        Board::HGame(host, pattern) | Board::Ramsey(host, pattern) => {
            format!("{}c pattern\n{}", graph_file(host), graph_file(pattern))
        }
        Board::Sim(points) => graph_file(&Graph::complete(*points)),
    }
}

fn graph_file(graph: &Graph) -> String {
    let mut text = format!("p ds {} {}\n", graph.vertices, graph.edges.len());
    text.extend(graph.edges.iter().map(|(a, b)| format!("{a} {b}\n")));
    text
}
