//! Columns that may hold no vertices.

use super::table::{Doubt, Table, numbers};
use crate::formats::plain::term::{Kind, Sort, Term};
use crate::formats::text::quoted;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// The sort of a name, and where it stands.
#[derive(Clone, Copy)]
struct Cell {
    sort: Sort,
    row: usize,
    column: usize,
    ends_row: bool,
}

fn cells(table: &Table) -> impl Iterator<Item = Cell> {
    table.rows.iter().enumerate().flat_map(|(row, names)| {
        names.iter().enumerate().map(move |(column, name)| Cell {
            sort: name.sort(),
            row,
            column,
            ends_row: column + 1 == names.len(),
        })
    })
}

/// Names of two sorts, such as words and numbers, that keep to their own rows or columns.
pub(super) fn other_sort<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let last_row = table.rows.len().checked_sub(1)?;
    let usual = table.rows[last_row / 2..].iter().copied().flatten().next()?;
    let odd = table.names().find(|name| name.sort() != usual.sort())?;
    let keeps_apart = |group: fn(Cell) -> usize| {
        let mut sorts = FxHashMap::default();
        cells(table).all(|cell| *sorts.entry(group(cell)).or_insert(cell.sort) == cell.sort)
    };
    let is_only_in = |(name, row): (&Term, usize)| {
        cells(table).all(|cell| cell.sort != name.sort() || cell.row == row)
    };
    // The two ends of the edges of a bipartite graph may well be of two sorts.
    let are_columns_open = table.document.meaning.is_none();
    let is_apart = keeps_apart(|cell| cell.row)
        || are_columns_open && keeps_apart(|cell| cell.column)
        || are_columns_open && keeps_apart(|cell| usize::from(cell.ends_row))
        || [odd, usual].into_iter().cartesian_product([0, last_row]).any(is_only_in);
    let other = "so its row or column may hold titles, for --titles, the data of edges, for \
                 --format edge-list, or a remark";
    let [a, b] = [odd, usual].map(|name| quoted(&name.text));
    is_apart.then(|| (odd, format!("{a} is of another kind than {b}, {other}")))
}

/// Fractions that come only after the first two columns.
pub(super) fn fractions<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let is_fraction = |name: &&Term| name.sort() == Sort::Fraction;
    let name = table.names().find(is_fraction)?;
    let is_an_end = table.rows.iter().flat_map(|row| row.iter().take(2)).any(|it| is_fraction(&it));
    let other =
        "may be a weight, for --format edge-list, or a vertex in a padded table, for --padded";
    (!is_an_end).then(|| (name, format!("{} {other}", quoted(&name.text))))
}

/// A column that counts the rows, gives their lengths, or marks or ends them as DIMACS does.
pub(super) fn counts<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let (document, rows) = (table.document, &table.document.rows);
    let has_room = rows.iter().any(|row| row.items.len() > 2);
    if rows.len() < 2
        || !has_room
        || !rows.iter().all(|row| row.is_ordered() && row.items.len() > 1)
    {
        return None;
    }
    let first = &rows[0].items[0];
    let gives_length = |row: &Term| row.items[0].count() == Some(row.items.len() - 1);
    let names_weights = || {
        let mut comments = document.text.lines().filter(|line| !line.has_words());
        document.text.has_extension(&["edgelist"])
            || comments.any(|line| line.content.to_lowercase().contains("weight"))
    };
    let is_triple = |row: &Term| row.items.len() == 3 && row.items[2].is_number();
    let (term, other) = if counts_the_rows(table) {
        (first, "the first column may number the rows, and is then to be removed")
    } else if table.are_edges {
        return None;
    } else if rows.iter().all(gives_length) {
        (first, "each row may begin with its length, which is then to be removed")
    } else if rows.iter().all(|row| row.kind == Kind::Line && row.items[0].text == "c") {
        (first, "each line may be a comment, in a file that is cut off before its `p` line")
    } else if rows.iter().all(is_triple) && names_weights() {
        (&rows[0], "the third column may hold weights, for --format edge-list")
    } else {
        (
            closing_zero(&table.rows)?,
            "a last `0` may be padding, or end a clause that lacks its `p` line",
        )
    };
    Some((term, other.into()))
}

/// Sets in order, such as `1 2 5` and `2 3 6`, also begin 1, 2, ..., so that alone is too little.
fn counts_the_rows(table: &Table) -> bool {
    let rows = &table.document.rows;
    let stem = rows[0].items[0].text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = |row: &Term| row.items[0].text.strip_prefix(stem)?.parse::<usize>().ok();
    let Some(start @ (0 | 1)) = number(&rows[0]) else { return false };
    if !rows.iter().zip(start..).all(|(row, expected)| number(row) == Some(expected)) {
        return false;
    }
    // Beside a fraction, the first column is needed for the ends of the edges.
    if table.are_edges
        && rows.iter().any(|row| row.items.get(2).map(Term::sort) == Some(Sort::Fraction))
    {
        return false;
    }
    if !stem.is_empty() {
        let labels: FxHashSet<&str> = rows.iter().map(|row| &*row.items[0].text).collect();
        return !rows.iter().flat_map(|row| &row.items[1..]).any(|it| labels.contains(&*it.text));
    }
    let is_path = table.is_path();
    let is_sorted = |names: &[Term]| numbers(names).is_some_and(|numbers| numbers.is_sorted());
    match table.document.is_table {
        true if start == 0 => !is_path || !table.are_edges,
        true => !is_path && rows.len() > 2,
        false => {
            let spoils_order = rows.iter().all(|row| is_sorted(&row.items[1..]))
                && !rows.iter().all(|row| is_sorted(&row.items));
            spoils_order && !is_path && !table.are_edges
        }
    }
}

/// A 0 that ends every row, or that ends some and is all that keeps the rows from being in order.
fn closing_zero<'t>(rows: &[&'t [Term<'t>]]) -> Option<&'t Term<'t>> {
    let zeros = || rows.iter().filter_map(|row| row.last()).filter(|last| last.text == "0");
    let is_in_order = |row: &&[Term]| {
        let Some(numbers) = numbers(row) else { return false };
        let members = numbers.strip_suffix(&[0]).unwrap_or(&numbers);
        members.is_sorted() && members[0] > 0
    };
    zeros().next().filter(|_| zeros().count() == rows.len() || rows.iter().all(is_in_order))
}
