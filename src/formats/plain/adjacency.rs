//! A graph as the neighbours of each vertex: networkx's lines `v a b`, House of Graphs' lines
//! `v: a b`, or a dictionary.

use super::document::Document;
use super::term::{Kind, Term};
use super::vertices::Vertices;
use crate::formats::format::Format;
use crate::formats::instance::Parsed;
use crate::formats::limit::Limit;
use crate::runtime::error::Result;
use avoidcert_check::Vertex;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

const SPACED: &str = "separate names that hold spaces with commas or tabs, and give --spaced-names";

pub(super) fn read(document: &Document) -> Result<Vec<Parsed>> {
    let rows = &document.rows[..];
    let has_head =
        |row: &&Term| matches!(row.kind, Kind::Line | Kind::Labelled) && !row.items.is_empty();
    if let Some(row) = rows.iter().find(|row| !has_head(row)) {
        let cause = "a list does not say whose neighbours it holds; write `dict(enumerate(...))`";
        return Err(document.at(row).error(cause));
    }
    if !document.has_labels() || document.lists_every_vertex {
        return Ok(vec![graph(document, rows)?]);
    }
    // Each graph of a collection starts again from the same vertex, after a blank line.
    let continues = |above: &Term, below: &Term| {
        below.line <= above.line + 1 || below.items[0].text != rows[0].items[0].text
    };
    document.first_line().within(Limit::GRAPHS, rows.chunk_by(continues).count())?;
    rows.chunk_by(continues).map(|rows| graph(document, rows)).collect()
}

fn graph(document: &Document, rows: &[Term]) -> Result<Parsed> {
    let mut vertices = Vertices::new(document)?;
    let (mut lines, mut arcs) = (HashMap::new(), Vec::new());
    for row in rows {
        let from = vertices.vertex(&row.items[0])?;
        if lines.insert(from, row.line).is_some() {
            let name = vertices.quoted(from);
            return Err(document.at(row).error(format!("{name} has a second list; {SPACED}")));
        }
        for neighbour in &row.items[1..] {
            arcs.push((from, vertices.vertex(neighbour)?));
        }
    }
    let at = |from: &Vertex| document.text.at(lines[from] as usize);
    // networkx gives every vertex a line, and lists an undirected edge only at its earlier end.
    let is_bare = !document.has_labels();
    let is_lost = |(_, to): &&(Vertex, Vertex)| !lines.contains_key(to);
    if let Some((from, to)) =
        arcs.iter().find(is_lost).filter(|_| is_bare && !document.lists_every_vertex)
    {
        let cause =
            format!("{} has no line of its own, so the file is cut off", vertices.quoted(*to));
        return Err(at(from).error(format!("{cause}; or else {SPACED}")));
    }
    let goes_on = |(from, to): &(Vertex, Vertex)| lines.get(to).is_none_or(|&it| it >= lines[from]);
    let may_list_once = document.text.options.format == Some(Format::AdjacencyList)
        || is_bare && arcs.iter().all(goes_on);
    if let Some((from, to)) = one_way_arc(&arcs).filter(|_| !may_list_once) {
        let listed = match from == to {
            true => "itself".into(),
            false => format!("{}, but not the reverse", vertices.quoted(to)),
        };
        return Err(at(&from).error(format!(
            "ambiguous: {} lists {listed}; for an undirected graph give --format adjacency-list, \
             and for sets with labels --format named",
            vertices.quoted(from)
        )));
    }
    Ok(vertices.graph(rows.first().map_or(document.first_line(), |row| document.at(row)), arcs))
}

/// A loop, or an arc without its reverse.
pub(super) fn one_way_arc<V: Copy + Eq + Hash>(arcs: &[(V, V)]) -> Option<(V, V)> {
    let all: HashSet<&(V, V)> = arcs.iter().collect();
    arcs.iter().copied().find(|&(from, to)| from == to || !all.contains(&(to, from)))
}
