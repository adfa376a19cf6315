//! Instances in the usual file formats, for `--instance`.

use crate::*;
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
            let letter = if block[0].0 == Quantifier::ForAll { 'a' } else { 'e' };
            writeln!(f, "{letter} {}0", spaced(block.iter().map(|(_, variable)| variable)))?;
        }
        self.clauses.iter().try_for_each(|clause| writeln!(f, "{}0", spaced(clause)))
    }
}

/// The PACE formats. A host comes before its pattern.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Board::Hypergraph(Hypergraph { vertices, edges }) => {
                writeln!(f, "p hs {vertices} {}", edges.len())?;
                edges.iter().try_for_each(|edge| writeln!(f, "{}", spaced(edge).trim_end()))
            }
            Board::Domination(graph) => write!(f, "{graph}"),
            Board::HGame(host, h) | Board::Ramsey(host, h) => write!(f, "{host}c pattern\n{h}"),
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

fn spaced(numbers: impl IntoIterator<Item: Display>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect()
}
