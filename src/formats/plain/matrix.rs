//! Adjacency matrices: from numpy, Sage, a spreadsheet, or several from House of Graphs.

use super::document::Document;
use super::term::Term;
use crate::formats::instance::{Instance, Parsed, names_from_zero, simple, warn_of_loops};
use crate::formats::limit::Limit;
use crate::formats::text::quoted;
use crate::runtime::error::Result;
use avoidcert_check::Vertex;

pub(super) fn entry(term: &Term) -> Option<f64> {
    let truth = ["false", "true"].iter().position(|word| term.text.eq_ignore_ascii_case(word));
    term.number().or(truth.map(|truth| truth as f64))
}

fn is_bit(term: &Term) -> bool {
    entry(term).is_some_and(|entry| entry == 0.0 || entry == 1.0)
}

/// Whether there are only 0s and 1s, and more of them than the one edge `0 1` has.
pub(super) fn are_bits(rows: &[Term]) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.items.len() > 1 && row.items.iter().all(is_bit))
}

pub(super) fn read(document: &Document) -> Result<Vec<Parsed>> {
    if document.lists_every_vertex || document.has_labels() {
        let cause = "a matrix numbers its own vertices, so remove their names";
        return Err(document.first_line().error(cause));
    }
    let rows = &document.rows[..];
    let (mut graphs, mut rest) = (Vec::new(), rows);
    while let Some(first) = rest.first() {
        let order = first.items.len();
        document.at(first).within(Limit::GRAPHS, graphs.len() + 1)?;
        let (square, later) = rest.split_at(order.clamp(1, rest.len()));
        let last = &square[square.len() - 1];
        let ends = |next: &Term| next.line > last.line + 1;
        if square.len() != order || !later.first().is_none_or(ends) {
            let fault = if square.len() < order { "fewer" } else { "more" };
            return Err(document.at(later.first().unwrap_or(last)).error(format!(
                "the matrix is not square: it has {order} columns and {fault} rows; incidence \
                 matrices are not read, so list the vertices of each set"
            )));
        }
        graphs.push(graph(document, square)?);
        rest = later;
    }
    if graphs.is_empty() {
        return Err(document.text.error_at_end("the matrix has no rows"));
    }
    if let Some(weight) = rows.iter().flat_map(|row| &row.items).find(|term| !is_bit(term)) {
        document.at(weight).warn("every entry but 0 is an edge; the weights are ignored");
    }
    Ok(graphs)
}

fn graph(document: &Document, rows: &[Term]) -> Result<Parsed> {
    let (order, mut edges) = (rows.len(), Vec::new());
    for (i, row) in rows.iter().enumerate() {
        let (line, found) = (document.at(row), row.items.len());
        if found != order {
            return Err(line.error(format!("this row has {found} entries, not {order}")));
        }
        if let Some(term) = row.items.iter().find(|term| entry(term).is_none()) {
            return Err(line.error(format!("expected a number, found {}", quoted(&term.text))));
        }
        for (j, term) in row.items[..=i].iter().enumerate() {
            if entry(term) != entry(&rows[j].items[i]) {
                return Err(line.error(format!(
                    "the matrix is not symmetric between vertices {j} and {i}, and graphs must \
                     be undirected; incidence matrices are not read"
                )));
            }
            if entry(term) != Some(0.0) {
                edges.push((Vertex(j as u32), Vertex(i as u32)));
            }
        }
    }
    let line = document.at(&rows[0]);
    if document.text.options.format.is_none() && edges.iter().any(|(a, b)| a == b) {
        return Err(line.error(
            "ambiguous: this is an adjacency matrix with loops, for --format matrix, or an \
             incidence matrix, which is not read",
        ));
    }
    warn_of_loops(line, &edges);
    edges.sort_unstable();
    let instance = Instance::Graph(simple(order as u32, edges));
    let names = names_from_zero(order as u32);
    Ok(Parsed { instance, names, line: line.number })
}
