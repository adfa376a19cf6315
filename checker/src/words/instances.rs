//! Formulas and boards in the usual file formats.

use crate::format::statement::{Board, Formula, Graph, Quantifier, Vertex};
use std::fmt::{Display, Formatter, Result};

/// Numbered from 1, as in the file formats.
impl Display for Vertex {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}", u64::from(self.0) + 1)
    }
}

/// QDIMACS.
impl Display for Formula {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let highest = self.prefix.iter().map(|&(_, variable)| variable).max().unwrap_or(0);
        writeln!(f, "p cnf {highest} {}", self.clauses.len())?;
        for block in self.prefix.chunk_by(|a, b| a.0 == b.0) {
            f.write_str(match block[0].0 {
                Quantifier::ForAll => "a ",
                Quantifier::Exists => "e ",
            })?;
            line_ending_in_0(f, block.iter().map(|(_, variable)| variable))?;
        }
        self.clauses.iter().try_for_each(|clause| line_ending_in_0(f, clause))
    }
}

fn line_ending_in_0(f: &mut Formatter, numbers: impl IntoIterator<Item: Display>) -> Result {
    for number in numbers {
        write!(f, "{number} ")?;
    }
    writeln!(f, "0")
}

/// The PACE formats. A host comes before its pattern.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Board::Hypergraph(sets) => {
                writeln!(f, "p hs {} {}", sets.vertices, sets.edges.len())?;
                for edge in &sets.edges {
                    let vertices: Vec<String> = edge.iter().map(Vertex::to_string).collect();
                    writeln!(f, "{}", vertices.join(" "))?;
                }
                Ok(())
            }
            Board::Domination(graph) => write!(f, "{graph}"),
            Board::HGame(host, pattern) | Board::Ramsey(host, pattern) => {
                write!(f, "{host}c pattern\n{pattern}")
            }
            Board::Sim(points) => write!(f, "{}", Graph::complete(*points)),
        }
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "p ds {} {}", self.vertices, self.edges.len())?;
        self.edges.iter().try_for_each(|(a, b)| writeln!(f, "{a} {b}"))
    }
}
