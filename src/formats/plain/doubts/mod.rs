//! The other things that rows of vertices may be. Each test looks for one second reading, and any
//! second reading is a refusal.

mod columns;
mod names;
mod rows;

use super::document::Document;
use super::name;
use super::term::Term;
use crate::formats::format::Format;
use crate::runtime::error::Result;

/// Where the text has another reading, and what that is, with its option if it has one.
type Doubt<'t> = (&'t Term<'t>, String);

type Test = for<'t> fn(&Table<'t>) -> Option<Doubt<'t>>;

/// A document's rows, without their labels, and without the data of edges.
struct Table<'t> {
    document: &'t Document<'t>,
    rows: Vec<&'t [Term<'t>]>,
    are_edges: bool,
}

impl<'t> Table<'t> {
    fn of(document: &'t Document, are_edges: bool) -> Table<'t> {
        let names = |row: &'t Term| {
            let members = row.members();
            if are_edges { &members[..members.len().min(2)] } else { members }
        };
        Table { document, rows: document.rows.iter().map(names).collect(), are_edges }
    }

    fn names(&self) -> impl Iterator<Item = &'t Term<'t>> + Clone {
        self.rows.iter().copied().flatten()
    }

    /// Whether each row begins with the second name of the row before.
    fn is_path(&self) -> bool {
        let text = |name: Option<&'t Term>| name.map(|name| &name.text);
        self.rows.windows(2).all(|pair| text(pair[0].get(1)) == text(pair[1].first()))
    }

    fn refuse(&self, doubt: Option<Doubt>) -> Result<()> {
        let Some((term, other)) = doubt else { return Ok(()) };
        // Bytes that are not UTF-8 all look alike, which is no cause to report.
        if term.is_atom() && !term.is_missing() {
            name::identity(self.document.at(term), term)?;
        }
        let has_data = self.document.rows.iter().any(|row| row.members().len() > 2);
        let (rows, format) = match self.are_edges && has_data {
            true => ("an edge with its data", "edge-list"),
            false => ("a set of vertices", "named"),
        };
        let advice = format!("if every row is {rows}, as it stands, give --format {format}");
        Err(self.document.at(term).error(format!("ambiguous: {other}; {advice}")))
    }
}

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

/// The numbers of a row, if it has nothing else.
fn numbers(row: &[Term]) -> Option<Vec<usize>> {
    row.iter().map(Term::count).collect()
}
