//! Texts that have no header: lines, tables, JSON, and the literals of Python and Mathematica.
//!
//! A parser (`literal`, `json` or `cells`) gives terms, and `arrange` makes them the rows of a
//! `document`. This file says what the rows mean, unless `doubts` finds that they could mean
//! something else.

mod adjacency;
mod arrange;
mod cells;
mod document;
mod doubts;
mod field;
mod incidences;
mod json;
mod links;
mod literal;
mod matrix;
mod name;
mod object;
mod term;
mod titles;
mod vertices;

use super::format::Format;
use super::instance::Parsed;
use super::limit::Limit;
use super::text::{Text, quoted};
use crate::runtime::error::Result;
use document::Document;
pub(super) use field::Field;
pub(crate) use name::spelling;
use term::{Kind, Sort, Term};
use vertices::Vertices;

/// `given` is the meaning of the rows, if the user or the file's name has settled it.
pub(super) fn read(text: &Text, given: Option<Format>) -> Result<Vec<Parsed>> {
    let mut document = Document::parse(text, given)?;
    if given.is_none() && document.rows.iter().any(Term::ends_with_attributes) {
        document.meaning = Some(Format::EdgeList);
    }
    // Only a dictionary of dictionaries may be something else than it seems: sets with labels.
    let evident = document.meaning.filter(|&own| own != Format::AdjacencyList);
    match evident.or(given).or(document.meaning).unwrap_or_else(|| meaning(&document)) {
        Format::Matrix => matrix::read(&document),
        Format::AdjacencyList => adjacency::read(&document),
        Format::EdgeList => Ok(vec![edges(&document)?]),
        _ => Ok(vec![sets(&document)?]),
    }
}

/// Each row is a set, unless it holds what no set can, or the game is played on a graph.
fn meaning(document: &Document) -> Format {
    let (rows, wants_graph) = (&document.rows, document.text.options.wants_graph);
    if document.has_labels() {
        let lists_neighbours = wants_graph || document.text.has_extension(&["lst"]);
        if lists_neighbours && !document.is_confirmed {
            Format::AdjacencyList
        } else {
            Format::Named
        }
    } else if !document.is_confirmed && matrix::are_bits(rows) {
        Format::Matrix
    } else if has_weights(rows, wants_graph)
        || wants_graph && rows.iter().all(|row| row.items.len() == 2)
    {
        Format::EdgeList
    } else {
        Format::Named
    }
}

/// Whether a third column is all Sage's `None`, or numbers that cannot be vertices here.
fn has_weights(rows: &[Term], wants_graph: bool) -> bool {
    let is_triple = |row: &Term| row.items.len() == 3 && row.is_ordered();
    if rows.is_empty() || !rows.iter().all(is_triple) {
        return false;
    }
    let mut thirds = rows.iter().map(|row| &row.items[2]);
    let is_fraction = |term: &Term| term.sort() == Sort::Fraction;
    let only_thirds_are_fractions = thirds.clone().any(is_fraction)
        && !rows.iter().flat_map(|row| &row.items[..2]).any(is_fraction);
    thirds.clone().all(|third| third.kind == Kind::Word && third.text == "None")
        || (wants_graph || only_thirds_are_fractions) && thirds.all(Term::is_number)
}

fn sets(document: &Document) -> Result<Parsed> {
    doubts::check(document, false)?;
    let (mut vertices, mut sets) = (Vertices::new(document)?, Vec::new());
    for row in &document.rows {
        document.at(row).within(Limit::SETS, sets.len() + 1)?;
        sets.push(row.members().iter().map(|name| vertices.vertex(name)).collect::<Result<_>>()?);
    }
    Ok(vertices.hypergraph(document.first_line(), sets))
}

/// The two ends of each edge and then its data, as networkx and Sage write them.
fn edges(document: &Document) -> Result<Parsed> {
    doubts::check(document, true)?;
    let (mut vertices, mut edges) = (Vertices::new(document)?, Vec::new());
    for row in &document.rows {
        let (line, found) = (document.at(row), || quoted(&row.text));
        let [a, b, data @ ..] = row.members() else {
            return Err(line.error(format!("expected the two ends of an edge, found {}", found())));
        };
        // After words and spaces, a further word may be part of a name, so it is no label.
        let is_spaced = row.kind == Kind::Line && !document.is_table;
        let is_word = |datum: &Term| datum.kind == Kind::Word && datum.sort() == Sort::Word;
        if is_spaced && !b.is_number() && data.iter().any(|it| is_word(it) && !it.is_missing()) {
            return Err(line.error(format!(
                "expected the two ends of an edge and its data, found {}; if names hold spaces, \
                 put them in quotes, or separate them with commas or tabs and give --spaced-names",
                found()
            )));
        }
        edges.push((vertices.vertex(a)?, vertices.vertex(b)?));
    }
    let is_datum = |term: &Term| !term.is_missing() && !term.is_empty_braces();
    if let Some(row) = document.rows.iter().find(|row| row.members()[2..].iter().any(is_datum)) {
        document.at(row).warn("what follows the two ends of an edge is ignored");
    }
    Ok(vertices.graph(document.first_line(), edges))
}
