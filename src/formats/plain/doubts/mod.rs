//! The other things that rows of vertices may be. Each test looks for one second reading, and any
//! second reading is a refusal.

mod columns;
mod names;
mod rows;
mod table;

use super::document::Document;
use crate::formats::format::Format;
use crate::runtime::error::Result;
use table::{Doubt, Table};

type Test = for<'t> fn(&Table<'t>) -> Option<Doubt<'t>>;

/// The more that the user and the file have said, the fewer doubts are left.
pub(super) fn check(document: &Document, are_edges: bool) -> Result<()> {
    let (table, given) = (Table::of(document, are_edges), document.text.options.format);
    match given {
        Some(Format::Named) => return Ok(()),
        // That the rows are edges says nothing of a row of titles above them.
        Some(Format::EdgeList) => {
            let doubt = rows::titles(&table).filter(|_| !document.is_confirmed);
            let Some((row, other)) = doubt else { return Ok(()) };
            let advice = "if it is an edge, begin with the line `edges:`";
            return Err(document.at(row).error(format!("ambiguous: {other}; {advice}")));
        }
        _ => {}
    }
    let are_names_open = !document.lists_every_vertex;
    let are_columns_open = document.meaning.is_none();
    let are_rows_open = are_columns_open && !document.is_confirmed;
    let is_bare = are_rows_open && !document.has_labels();
    let tests: [(bool, Test); 14] = [
        (is_bare, rows::header),
        (are_names_open, names::missing_value),
        (are_names_open && are_columns_open, names::odd_name),
        (are_names_open, names::lookalikes),
        (is_bare, rows::titles),
        (is_bare, rows::matrix),
        (are_columns_open && !are_edges, names::repeated_name),
        (are_names_open && are_columns_open, columns::fractions),
        (is_bare, rows::neighbours),
        (document.has_labels(), rows::labels),
        (is_bare, columns::counts),
        (is_bare, rows::flat_collection),
        (is_bare && !document.is_table, names::split_name),
        (are_names_open && (are_rows_open || document.is_table), columns::other_sort),
    ];
    table.refuse(tests.iter().filter(|(applies, _)| *applies).find_map(|(_, test)| test(&table)))
}
