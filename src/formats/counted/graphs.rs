//! PACE and DIMACS graphs, which differ only in the `e` before each edge.

use super::dimacs::{self, Header};
use crate::formats::format::Format;
use crate::formats::instance::{Instance, Parsed, simple, warn_of_loops};
use crate::formats::limit::Limit;
use crate::formats::text::{Text, quoted};
use crate::runtime::error::Result;

pub(in crate::formats) fn read(text: &Text) -> Result<Parsed> {
    let mut lines = text.lines().filter(|&line| dimacs::has_data(line)).peekable();
    let headless = lines.peek().copied().filter(|line| line.words().next() == Some("e"));
    let header = match headless {
        Some(line) => Header { line, order: Limit::VERTICES.0, size: 0 },
        None => {
            lines.next();
            Header::read(text, Format::PaceGraph)?
        }
    };
    let mut edges = Vec::new();
    for line in lines {
        match dimacs::words(line).take(5).collect::<Vec<_>>()[..] {
            // The weight of a vertex, and how a geometric graph was generated.
            ["n", _, _] | ["d" | "v" | "x", _, _, ..] => {}
            ["e" | "E", a, b] | ["e" | "E", a, b, _] | [a, b] if a != "e" => {
                edges.push((header.vertex(line, a)?, header.vertex(line, b)?));
                line.within(Limit::GRAPH_EDGES, edges.len())?;
            }
            _ => {
                let found = quoted(line.content);
                return Err(line.error(format!("expected the two ends of an edge, found {found}")));
            }
        }
    }
    let (listed, highest) = (edges.len(), edges.iter().map(|&(a, b)| a.max(b).0 + 1).max());
    let vertices = if headless.is_some() { highest.unwrap_or(0) } else { header.order as u32 };
    warn_of_loops(header.line, &edges);
    let graph = simple(vertices, edges);
    if headless.is_some() {
        header.line.warn(format!("there is no `p` line, so the vertices are 1 to {vertices}"));
    } else if listed != header.size {
        // An edge that is listed in both directions may be counted once.
        header.compare_size(graph.edges.len(), "edges")?;
    }
    Ok(Parsed { instance: Instance::Graph(graph), names: Vec::new(), line: header.line.number })
}
