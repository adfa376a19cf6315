//! A graph in two rows: an independent set above, and the other vertices below.
//!
//! In the graphs of Theorems 2 and 3 that puts the gadgets under the hypergraph's vertices.

use crate::play::Names;
use avoidcert_check::{Graph, Vertex};
use maud::{Markup, html};

const SPACING: usize = 38;
const TOP: usize = 18;
const BOTTOM: usize = 128;

pub(super) fn draw(graph: &Graph, names: &Names, description: &str) -> Markup {
    let mut rows = [Vec::new(), Vec::new()];
    for vertex in (0..graph.vertices).map(Vertex) {
        let below = graph.edges.iter().any(|(a, b)| *b == vertex && rows[0].contains(a));
        rows[usize::from(below)].push(vertex);
    }
    let width = SPACING * rows[0].len().max(rows[1].len()).max(3);
    let mut places = vec![(0, 0); graph.vertices as usize];
    for (row, y) in rows.iter().zip([TOP, BOTTOM]) {
        for (column, vertex) in row.iter().enumerate() {
            places[vertex.index()] = (width * (2 * column + 1) / (2 * row.len()), y);
        }
    }
    let ends = graph.edges.iter().map(|(a, b)| (places[a.index()], places[b.index()]));
    let sag = |((x1, y1), (x2, y2)): ((usize, usize), (usize, usize))| match y1 == y2 {
        true => 12 + x1.abs_diff(x2) / 8,
        false => 0,
    };
    let height = BOTTOM + TOP.max(ends.clone().map(sag).max().unwrap_or(0) + 4);
    html! {
        svg.graph viewBox={ "0 0 " (width) " " (height) } width=(width) role="img" aria-label=(description) {
            @for edge @ ((x1, y1), (x2, y2)) in ends {
                @let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2 + 2 * sag(edge));
                path d=(format!("M{x1} {y1}Q{x} {y} {x2} {y2}")) {}
            }
            @for (vertex, (x, y)) in (0..).map(Vertex).zip(places) {
                g.point.lower[y == BOTTOM] { circle cx=(x) cy=(y) r="14" {} text x=(x) y=(y) { (&names[vertex]) } }
            }
        }
    }
}
