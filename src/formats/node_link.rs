//! networkx's `node_link_data`, as JSON or as Python prints it.

use super::document::Document;
use super::instance::Parsed;
use super::term::{Kind, Term};
use super::text::{Text, quoted};
use super::vertices::Vertices;
use crate::runtime::error::Result;

const KEYS: [&str; 6] = ["directed", "multigraph", "graph", "nodes", "edges", "links"];

/// Whether the dictionary is a record with fields, rather than the neighbours of each vertex.
pub(super) fn resembles(dictionary: &Term) -> bool {
    let is_field = |key| matches!(key, "directed" | "nodes" | "edges" | "links");
    dictionary.entries().any(|(key, _)| is_field(key.unquoted()))
}

pub(super) fn read(text: &Text) -> Result<Parsed> {
    let document = Document::parse(text)?;
    let Some(graph) = document.dictionary().filter(|_| !document.is_labelled()) else {
        return Err(document.first_line().error("expected one object with `nodes` and `edges`"));
    };
    // An unknown field may hold more of the graph.
    if let Some((key, _)) = graph.entries().find(|(key, _)| !KEYS.contains(&key.unquoted())) {
        return Err(document.at(key).error(format!(
            "{} is not a field of node-link JSON; write the graph with `node_link_data`",
            quoted(key.unquoted())
        )));
    }
    if let Some(directed) = optional_field(&document, graph, &["directed"])?
        && directed.truth() != Some(false)
    {
        let cause = "the graph is directed; write `G.to_undirected()` instead";
        return Err(document.at(directed).error(cause));
    }
    let mut vertices = Vertices::new(&document)?;
    for (place, node) in list(&document, graph, &["nodes"])?.iter().enumerate() {
        let id = field(&document, node, &["id"])?;
        vertices.vertex(id)?;
        if vertices.count() == place {
            return Err(document.at(id).error(format!("a second node {}", quoted(id.source))));
        }
    }
    vertices.close();
    let mut edges = Vec::new();
    for edge in list(&document, graph, &["edges", "links"])? {
        let source = vertices.vertex(field(&document, edge, &["source"])?)?;
        let target = vertices.vertex(field(&document, edge, &["target"])?)?;
        edges.push((source, target));
    }
    vertices.graph(document.at(graph), edges)
}

/// The value under any of these keys, which are spellings of one field.
fn optional_field<'t, 'a>(
    document: &Document,
    object: &'t Term<'a>,
    keys: &[&str],
) -> Result<Option<&'t Term<'a>>> {
    let mut found = object.entries().filter(|(key, _)| keys.contains(&key.unquoted()));
    match (found.next(), found.next()) {
        (_, Some((key, _))) => {
            Err(document.at(key).error(format!("`{}` is given twice", keys.join("` or `"))))
        }
        (first, None) => Ok(first.map(|(_, value)| value)),
    }
}

fn field<'t, 'a>(document: &Document, object: &'t Term<'a>, keys: &[&str]) -> Result<&'t Term<'a>> {
    optional_field(document, object, keys)?.ok_or_else(|| {
        let (keys, found) = (keys.join("` or `"), quoted(object.source));
        document.at(object).error(format!("expected an object with `{keys}`, found {found}"))
    })
}

fn list<'t, 'a>(document: &Document, graph: &'t Term<'a>, keys: &[&str]) -> Result<&'t [Term<'a>]> {
    match field(document, graph, keys)? {
        list if list.kind == Kind::List => Ok(&list.items),
        other => Err(document
            .at(other)
            .error(format!("expected a list, found {}", quoted(other.source)))),
    }
}
