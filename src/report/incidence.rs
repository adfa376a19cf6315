//! A hypergraph as a grid: a column for each vertex, and a string of beads for each edge.

use maud::{Markup, html};

const COLUMN: usize = 23;
const ROW: usize = 16;
const HEADER: usize = 20;
const MARGIN: usize = 20;

pub(super) struct Column<'a> {
    pub name: &'a str,
    /// A letter under the name, and the CSS class of the column's stripe.
    pub mark: Option<(&'static str, &'static str)>,
}

pub(super) struct Edge {
    pub columns: Vec<usize>,
    pub label: &'static str,
    pub class: &'static str,
}

pub(super) fn draw(columns: &[Column], edges: &[Edge], description: &str) -> Markup {
    let left = if edges.iter().all(|edge| edge.label.is_empty()) { 0 } else { MARGIN };
    let top = HEADER * (1 + usize::from(columns.iter().any(|column| column.mark.is_some())));
    let (width, height) = (left + COLUMN * columns.len(), top + ROW * edges.len() + 4);
    let x = |column: usize| left + COLUMN * column + COLUMN / 2;
    html! {
        svg.incidence viewBox={ "0 0 " (width) " " (height) } width=(width) role="img" aria-label=(description) {
            @for (number, Column { name, mark }) in columns.iter().enumerate() {
                @let stripe = mark.map_or(["even", "odd"][number % 2], |(_, class)| class);
                rect class=(stripe) x=(x(number) + 1 - COLUMN / 2) width=(COLUMN - 2) height=(height) rx="4" {}
                text x=(x(number)) y=(HEADER / 2 + 1) { (name) }
                @if let Some((letter, _)) = mark { text.mark x=(x(number)) y=(HEADER * 3 / 2 - 2) { (letter) } }
            }
            @for (number, Edge { columns, label, class }) in edges.iter().enumerate() {
                @let y = top + ROW * number + ROW / 2;
                g class={ "beads " (class) } {
                    text.mark x=(MARGIN / 2) y=(y) { (label) }
                    @if let (Some(&first), Some(&last)) = (columns.iter().min(), columns.iter().max()) {
                        line x1=(x(first)) x2=(x(last)) y1=(y) y2=(y) {}
                    }
                    @for &column in columns { circle cx=(x(column)) cy=(y) r="4.5" {} }
                }
            }
        }
    }
}
