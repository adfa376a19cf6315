//! Dictionaries as rows: sets with labels, node-link graphs, HIF, and other records with fields.

use super::document::Document;
use super::field::Field;
use super::incidences::gather;
use super::term::{Kind, Term};
use super::titles;
use crate::formats::format::Format;
use crate::formats::text::quoted;
use crate::runtime::error::Result;
use itertools::Itertools;

/// Keys whose values say nothing of the board, whatever they hold.
const REMARKS: [&str; 8] =
    ["graph", "metadata", "hypergraph-data", "edge-data", "tags", "weights", "labels", "authors"];
/// Keys that would change the game, and that only options can give.
const OPTIONS: [&str; 4] = ["rules", "first", "bias", "convention"];

fn entries<'t, 'a>(object: &'t Term<'a>) -> impl Iterator<Item = (&'t str, &'t Term<'a>)> {
    let entries = if object.kind == Kind::Dictionary { &object.items[..] } else { &[] };
    entries.iter().map(|entry| (&*entry.items[0].text, &entry.items[1]))
}

fn value<'t, 'a>(object: &'t Term<'a>, keys: &[&str]) -> Option<&'t Term<'a>> {
    entries(object).find(|(key, _)| keys.contains(key)).map(|(_, value)| value)
}

fn required<'a>(document: &Document, object: &Term<'a>, keys: &[&str]) -> Result<Term<'a>> {
    let lacking =
        || document.expected(&format!("an object with `{}`", keys.join("` or `")), object);
    value(object, keys).cloned().ok_or_else(lacking)
}

/// Whether the keys name fields, and are not the labels of sets.
pub(super) fn is_record(object: &Term) -> bool {
    entries(object).any(|(key, _)| key == "incidences" || Field::named(key).is_some())
}

/// Reads the fields of a record. Gives its sets, if they are in brackets that are still to be opened.
pub(super) fn unfold<'a>(
    document: &mut Document<'a>,
    record: Term<'a>,
) -> Result<Option<Term<'a>>> {
    check_keys(document, &record)?;
    let (line, mut sets, mut incidences) = (document.at(&record), None, None);
    document.is_confirmed = true;
    for (key, value) in record.items.into_iter().flat_map(|entry| entry.items).tuples() {
        let field = Field::named(&key.text);
        if field.is_none() && key.text != "incidences" {
            continue;
        }
        if !value.is_collection() && value.kind != Kind::Dictionary {
            return Err(document.expected("a list", &value));
        }
        match field {
            Some(Field::Vertices) => add_vertices(document, value)?,
            Some(Field::Sets) => sets = Some(value),
            None => incidences = Some(value),
        }
    }
    match (incidences, sets) {
        (Some(incidences), sets) => interchange(document, incidences, sets).map(|()| None),
        (None, Some(sets)) if sets.is_attributes() => label_rows(document, sets).map(|()| None),
        (None, Some(sets)) => match sets.items.iter().find(|set| set.is_atom()) {
            Some(name) => Err(document.expected("a set", name)),
            None => Ok(Some(sets)),
        },
        (None, None) => Err(line.error("expected an object with `edges`, `sets` or `incidences`")),
    }
}

/// A key that is not read must not hold more of the game.
fn check_keys(document: &Document, record: &Term) -> Result<()> {
    let fields = entries(record).filter_map(|(key, value)| Some((Field::named(key)?, value)));
    let repeated = entries(record).duplicates_by(|(key, _)| *key).map(|(_, value)| value);
    if let Some(again) =
        fields.duplicates_by(|(field, _)| *field).map(|it| it.1).chain(repeated).next()
    {
        return Err(document.at(again).error("this field is given twice"));
    }
    let lists_vertices = entries(record).any(|(key, _)| Field::named(key) == Some(Field::Vertices));
    for (key, value) in entries(record) {
        let is_order =
            ["n", "order"].contains(&key) || key.contains("vert") || key.contains("node");
        let cause = match key {
            "directed" if !value.text.eq_ignore_ascii_case("false") => "must be false",
            "network-type" if value.text != "undirected" => "must be `undirected`",
            _ if key == "incidences" || Field::named(key).is_some() || REMARKS.contains(&key) => {
                continue;
            }
            _ if OPTIONS.contains(&key) => "is not read; remove it, and give it as an option",
            _ if value.items.iter().any(holds_a_list) => {
                "may hold more sets; rename it or remove it"
            }
            _ if !lists_vertices && (value.is_collection() || is_order && value.is_number()) => {
                "may give more vertices; list all of them under `vertices`, or remove it"
            }
            _ => continue,
        };
        return Err(document.at(value).error(format!("the field {} {cause}", quoted(key))));
    }
    Ok(())
}

fn holds_a_list(term: &Term) -> bool {
    term.is_collection() && !term.items.is_empty() || term.items.iter().any(holds_a_list)
}

/// A list of names or of objects, or a dictionary of attributes.
fn add_vertices<'a>(document: &mut Document<'a>, list: Term<'a>) -> Result<()> {
    document.lists_every_vertex = true;
    for mut item in list.items {
        let name = match item.kind {
            Kind::Labelled => item.items.swap_remove(0),
            Kind::Dictionary => required(document, &item, &["id", "node"])?,
            _ => item,
        };
        document.vertices.push(name);
    }
    Ok(())
}

/// HIF, whose `nodes` and `edges` only add to those of the incidences.
fn interchange<'a>(
    document: &mut Document<'a>,
    incidences: Term<'a>,
    edges: Option<Term<'a>>,
) -> Result<()> {
    let mut pairs = Vec::new();
    for edge in edges.iter().flat_map(|edges| &edges.items) {
        pairs.push((required(document, edge, &["edge"])?, None));
    }
    for incidence in &incidences.items {
        if let Some(direction) = value(incidence, &["direction"]) {
            return Err(document.at(direction).error("the hypergraph must be undirected"));
        }
        let [edge, node] = ["edge", "node"].map(|key| required(document, incidence, &[key]));
        pairs.push((edge?, Some(node?)));
    }
    document.lists_every_vertex = false;
    gather(document, pairs)
}

/// `{label: [vertices]}`, or networkx's `{vertex: {neighbour: attributes}}`.
pub(super) fn label_rows<'a>(document: &mut Document<'a>, dictionary: Term<'a>) -> Result<()> {
    for (label, list) in dictionary.items.into_iter().flat_map(|entry| entry.items).tuples() {
        let mut row = label.with(Kind::Labelled, vec![label.clone()]);
        if list.is_collection() {
            row.items.extend(list.items);
        } else if list.kind == Kind::Dictionary && entries(&list).all(|it| it.1.is_attributes()) {
            row.items.extend(list.items.into_iter().map(|mut entry| entry.items.swap_remove(0)));
            document.meaning = (!document.is_confirmed).then_some(Format::AdjacencyList);
        } else {
            return Err(document.expected("a list of vertices", &list));
        }
        document.rows.push(row);
    }
    Ok(())
}

/// A row may be an object, with the two ends of an edge or the members of a set.
pub(super) fn flatten_rows(document: &mut Document) -> Result<()> {
    const MEMBERS: [&str; 4] = ["nodes", "vertices", "members", "elements"];
    let is_object = |row: &Term| row.kind == Kind::Dictionary;
    let (mut rows, mut are_edges) = (std::mem::take(&mut document.rows), true);
    let has_objects = rows.iter().any(is_object);
    for row in &mut rows {
        if has_objects && row.kind == Kind::Line {
            return Err(document.expected("an object", row));
        }
        let members = value(row, &MEMBERS).filter(|members| members.is_collection());
        if let Some(members) = members {
            *row = members.with(Kind::Set, members.items.clone());
        } else if is_object(row) {
            let keys: Vec<&str> = entries(row).map(|(key, _)| key).collect();
            let ends = titles::ends(&keys).map_or(["source", "target"], |at| at.map(|it| keys[it]));
            let [a, b] = ends.map(|key| required(document, row, &[key]));
            *row = row.with(Kind::Tuple, vec![a?, b?]);
            continue;
        }
        are_edges = false;
    }
    if has_objects {
        document.is_confirmed = true;
        document.meaning = are_edges.then_some(Format::EdgeList);
    }
    document.rows = rows;
    Ok(())
}
