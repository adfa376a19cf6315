//! Rows that may hold no sets.

use super::table::{Doubt, Table, numbers};
use crate::formats::counted::{hypergraphs, metis};
use crate::formats::plain::adjacency::one_way_arc;
use crate::formats::plain::term::{Kind, Sort, Term};
use crate::formats::plain::{matrix, titles};
use crate::formats::text::quoted;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// The first line fits as counts of vertices and edges, in either order, of this file or of one
/// that it is the start of.
pub(super) fn header<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let (text, rows) = (table.document.text, &table.document.rows);
    let first = rows.first().filter(|row| row.kind == Kind::Line && rows.len() > 1)?;
    // The two counts may have a line each.
    let lines =
        if rows.len() > 2 && rows[..2].iter().all(|row| row.items.len() == 1) { 2 } else { 1 };
    let counts = rows[..lines].iter().map(|row| numbers(&row.items)).collect::<Option<Vec<_>>>()?;
    let body = &rows[lines..];
    // What follows the first two numbers of a line may be a weight.
    let ends = body.iter().flat_map(|row| row.items.iter().take(2));
    let highest = ends.filter_map(Term::count).max().unwrap_or(0);
    let may_be_cut = !table.document.is_table;
    let fits = |order: usize, size: usize| {
        order >= highest && (size == body.len() || may_be_cut && size > body.len())
    };
    // Comments in the style of hMETIS and METIS make even a wrong count a likely one.
    let has_their_comments = text.lines().any(|line| line.content.starts_with('%'));
    let is_header = match counts.concat()[..] {
        _ if text.has_extension(&["edgelist"]) => false,
        [a, b] if has_their_comments && a.max(b) >= highest => true,
        [_, _, 0 | 1 | 10 | 11] if has_their_comments => true,
        [count] => count == body.len() || count >= highest,
        [a, b] => fits(a, b) || fits(b, a) || text.reads_as(metis::read),
        _ => text.reads_as(hypergraphs::read_hmetis) || text.reads_as(metis::read),
    };
    let other = "may be a header that counts the vertices or the edges: give --format hmetis or \
                 metis, or write it as `p hs VERTICES EDGES` and number the vertices from 1";
    is_header.then(|| (first, format!("{} {other}", quoted(&first.text))))
}

/// A first line of words that never recur, or one that counts the columns as pandas does.
pub(super) fn titles<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let (first, others) = table.document.rows.split_first()?;
    let width = others.iter().map(|row| row.items.len()).max()?;
    let recurs = |titles: &[Term]| {
        let own: FxHashSet<&str> = titles.iter().map(|title| &*title.text).collect();
        others.iter().flat_map(|row| &row.items).any(|name| own.contains(&*name.text))
    };
    let is_word = |name: &Term| name.sort() == Sort::Word && name.text != "None";
    let are_titles = match numbers(&first.items) {
        _ if first.kind != Kind::Line => false,
        None => first.items.iter().all(is_word) && !recurs(&first.items),
        Some(own) if !own.iter().copied().eq(0..own.len()) => false,
        // Printed, the table has its row numbers in a column with no title.
        Some(own) if own.len() < width => others
            .iter()
            .zip(0..)
            .all(|(row, number)| row.items.first().and_then(Term::count) == Some(number)),
        // Too many lists of edges begin `0,1` for that alone to be a doubt.
        Some(_) => {
            let is_unused = || !recurs(&first.items[..1]) && !table.is_path();
            table.document.is_table && (width > 2 || is_unused())
        }
    };
    let other = "may hold the titles of columns, for --titles";
    are_titles.then(|| (first, format!("{} {other}", quoted(&first.text))))
}

/// A square of numbers that is symmetric.
pub(super) fn matrix<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let rows = &table.document.rows;
    let entry = |i: usize, j: usize| matrix::entry(&rows[i].items[j]);
    let is_matrix = rows.len() > 1
        && rows.iter().all(|row| row.is_ordered() && row.items.len() == rows.len())
        && (0..rows.len()).all(|i| entry(i, i) == Some(0.0))
        && (0..rows.len()).tuple_combinations().all(|(i, j)| entry(i, j) == entry(j, i));
    let other = "the rows may be an adjacency matrix, for --format matrix";
    is_matrix.then(|| (&rows[0], other.into()))
}

/// Each row may be a vertex and its neighbours, or the neighbours of the vertex with its number.
pub(super) fn neighbours<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let rows = &table.document.rows;
    let by_head = || {
        let heads = rows.iter().map(|row| Some(&*row.items.first()?.text));
        let places: FxHashMap<&str, usize> = heads.while_some().zip(0..).collect();
        let arcs = arcs(rows, 1, |name| places.get(&*name.text).copied())?;
        // networkx lists each edge at its first end, and others list it at both.
        let agree = arcs.iter().all(|(from, to)| from < to) || one_way_arc(&arcs).is_none();
        (places.len() == rows.len() && agree && rows.iter().any(|row| row.items.len() != 2))
            .then_some("each row may be a vertex and its neighbours, for --format adjacency-list")
    };
    let by_number = |start: usize| {
        let place = |name: &Term| name.count()?.checked_sub(start).filter(|&it| it < rows.len());
        let other = "row number i may list the neighbours of vertex i: begin each with `i:`, or \
                     write a dictionary, and give --format adjacency-list";
        one_way_arc(&arcs(rows, 0, place)?).is_none().then_some(other)
    };
    let other = by_head().or_else(|| by_number(0)).or_else(|| by_number(1))?;
    Some((&rows[0], other.into()))
}

/// From each row to the places of its names after the skipped ones, if all have one and any exist.
fn arcs(
    rows: &[Term],
    skipped: usize,
    place: impl Fn(&Term) -> Option<usize>,
) -> Option<Vec<(usize, usize)>> {
    let names = rows
        .iter()
        .enumerate()
        .flat_map(|(from, row)| row.items.iter().skip(skipped).map(move |name| (from, name)));
    let arcs = names.map(|(from, name)| Some((from, place(name)?))).collect::<Option<Vec<_>>>()?;
    (!arcs.is_empty()).then_some(arcs)
}

/// Labels that look like the vertices may be vertices with their neighbours, and others may label
/// columns or fields.
pub(super) fn labels<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let rows = &table.document.rows;
    let labels = rows.iter().map(|row| &*row.items[0].text).collect_vec();
    let places: FxHashMap<&str, usize> = labels.iter().copied().zip(0..).collect();
    if titles::ends(&labels).is_some() || labels == ["V", "E"] || places.len() < labels.len() {
        let other = "these labels may be the titles of columns or fields, or of several inputs";
        return Some((&rows[0], format!("{other}: give one list of sets instead")));
    }
    let place = |name: &Term| places.get(&*name.text).copied();
    let may_be_vertices = match rows.iter().flat_map(|row| &row.items).all(Term::is_number) {
        // Under a key such as `edges`, numbers are the usual labels.
        true if table.document.is_confirmed => one_way_arc(&arcs(rows, 1, place)?).is_none(),
        are_numbers => {
            are_numbers
                || table.names().chain(&table.document.vertices).any(|it| place(it).is_some())
        }
    };
    // No vertex is its own neighbour.
    let lists_itself = |row: &Term| row.members().iter().any(|it| it.text == row.items[0].text);
    let other = "each label may be a vertex, with its neighbours, for --format adjacency-list";
    (may_be_vertices && !rows.iter().any(lists_itself)).then(|| (&rows[0], other.into()))
}

/// One line of long words may be sets such as `127 246`, and lone words may list the vertices.
pub(super) fn flat_collection<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let first = table.document.rows.first().filter(|row| row.kind == Kind::Line)?;
    let lone: FxHashSet<&str> =
        table.rows.iter().filter(|row| row.len() == 1).map(|row| &*row[0].text).collect();
    let is_short_form = |name: &Term| name.kind != Kind::Quoted && name.text.chars().count() > 1;
    let other = match &table.rows[..] {
        [only] if !table.are_edges && only.len() > 1 && only.iter().all(is_short_form) => {
            "each word of this one line may be a set: give each its own line, with spaces"
        }
        _ if !lone.is_empty() && table.names().all(|name| lone.contains(&*name.text)) => {
            "each word has a line to itself, so those lines may list the vertices, which \
             belong on one line after `vertices:`, or be damaged graph6, or sets without spaces"
        }
        _ => return None,
    };
    Some((first, other.into()))
}
