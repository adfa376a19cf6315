//! A first row that holds the titles of a table's columns.

use super::document::Document;
use super::incidences;
use super::term::Term;
use crate::formats::format::{Format, ReadOptions};
use crate::formats::text::quoted;
use crate::runtime::error::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// The usual titles for the two ends of an edge.
const ENDS: [[&str; 2]; 6] = [
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["origin", "destination"],
];
/// Each is the title of a set's label, of its member, or with a number of one of several members.
const SETS: [&str; 3] = ["edge", "hyperedge", "set"];
const MEMBERS: [&str; 4] = ["node", "vertex", "member", "element"];
/// The usual titles of columns that hold no vertices.
const OTHERS: [&str; 9] = ["", "id", "index", "no", "name", "label", "weight", "cost", "length"];

/// `Source ID` and `source_node` are `source`.
fn plain(title: &str) -> String {
    let lower = title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let stem = lower.strip_suffix("id").filter(|stem| !stem.is_empty()).unwrap_or(&lower);
    let short = MEMBERS.iter().find_map(|noun| stem.strip_suffix(noun));
    short.filter(|short| !short.is_empty()).unwrap_or(stem).into()
}

fn place(titles: &[&str], wanted: &[&str]) -> Option<usize> {
    titles.iter().position(|title| wanted.contains(&plain(title).as_str()))
}

/// Which of these titles are those of the ends of an edge.
pub(super) fn ends(titles: &[&str]) -> Option<[usize; 2]> {
    ENDS.iter().find_map(|[a, b]| Some([place(titles, &[a])?, place(titles, &[b])?]))
}

fn is_numbered_member(title: &str) -> bool {
    let title = plain(title);
    let stem = title.trim_end_matches(|c: char| c.is_ascii_digit());
    stem != title && MEMBERS.contains(&stem)
}

/// Takes the titles away, with the columns that hold no vertices.
pub(super) fn remove(document: &mut Document) -> Result<()> {
    let ReadOptions { titles: is_asked, format, .. } = document.text.options;
    let Some(first) = document.rows.first().filter(|row| row.is_ordered()).cloned() else {
        return Ok(());
    };
    let titles: Vec<&str> = first.items.iter().map(|title| &*title.text).collect();
    let columns =
        |is_wanted: fn(&str) -> bool| titles.iter().positions(|it| is_wanted(it)).collect_vec();
    let ends = ends(&titles).map(Vec::from);
    let incidence = place(&titles, &SETS).zip(place(&titles, &MEMBERS));
    // `node1 node2` is as likely an edge, unless the table is one of cells.
    let members = Some(columns(is_numbered_member)).filter(|it| it.len() > 1 && document.is_table);
    let usual = ends.clone().or(incidence.map(|(set, member)| vec![set, member])).or(members);
    let is_vertex = |title: &str| {
        document.rows[1..].iter().flat_map(|row| &row.items).any(|name| name.text == title)
    };
    let kept = match usual {
        _ if !is_asked && document.is_confirmed => return Ok(()),
        Some(kept) if is_asked || !kept.iter().any(|&column| is_vertex(titles[column])) => kept,
        Some(_) if ends.is_some() && format != Some(Format::Named) => {
            return Err(document.at(&first).error(
                "ambiguous: these are titles, for --titles, but a later row has one too; if every \
                 row is a set, give --format named",
            ));
        }
        None if is_asked => columns(|title| !OTHERS.contains(&plain(title).as_str())),
        _ => return Ok(()),
    };
    let is_evident = ends.is_some() || incidence.is_some();
    let mut rows = document.rows.split_off(1);
    if rows.is_empty() {
        return Err(document.at(&first).error("the table is cut off after its titles"));
    }
    if let Some(column) = more_vertices(&rows, &kept).filter(|_| !is_asked) {
        return Err(document.at(&first).error(format!(
            "ambiguous: the column {} holds names of vertices; give --titles to ignore it, or \
             remove the titles if each row is a set",
            quoted(titles.get(column).unwrap_or(&""))
        )));
    }
    for row in &mut rows {
        check_row(document, &first, row, if is_evident { &kept } else { &[] })?;
        row.items = kept.iter().filter_map(|&column| row.items.get(column).cloned()).collect();
    }
    if let Some(column) = (0..titles.len()).find(|column| !kept.contains(column)) {
        let title =
            if titles[column].is_empty() { "with no title".into() } else { quoted(titles[column]) };
        let others = if kept.len() + 1 < titles.len() { " and others are" } else { " is" };
        document.at(&first).warn(format!("the column {title}{others} ignored"));
    }
    document.is_confirmed = true;
    if ends.is_none() && incidence.is_some() {
        let pairs = rows.into_iter().flat_map(|row| row.items).tuples();
        return incidences::gather(
            document,
            pairs.map(|(set, member)| (set, Some(member))).collect(),
        );
    }
    document.rows = rows;
    document.meaning = ends.map(|_| Format::EdgeList);
    Ok(())
}

/// A column that would be ignored, though each of its cells is a word that a kept one has too.
fn more_vertices(rows: &[Term], kept: &[usize]) -> Option<usize> {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.items.get(column));
    let names: FxHashSet<&str> =
        kept.iter().flat_map(|&it| cells(it)).map(|it| &*it.text).collect();
    let is_vertex = |cell: &Term| !cell.is_number() && names.contains(&*cell.text);
    (0..rows[0].items.len()).find(|column| !kept.contains(column) && cells(*column).all(is_vertex))
}

fn check_row(document: &Document, titles: &Term, row: &Term, needed: &[usize]) -> Result<()> {
    let cause = if row.items.len() > titles.items.len() {
        "this row has more cells than there are titles"
    } else if needed.iter().any(|&column| column >= row.items.len()) {
        "this row is cut off, or has an empty cell"
    } else if row.items.iter().any(|cell| cell.text.eq_ignore_ascii_case("directed")) {
        "this edge is directed, and graphs must be undirected"
    } else if row.items.iter().map(|cell| &cell.text).eq(titles.items.iter().map(|it| &it.text)) {
        "the titles are repeated; give each table its own file"
    } else {
        return Ok(());
    };
    Err(document.at(row).error(cause))
}
