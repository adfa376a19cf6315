//! The rows as the tests for a second reading see them.

use crate::formats::plain::document::Document;
use crate::formats::plain::name;
use crate::formats::plain::term::Term;
use crate::runtime::error::Result;

/// Where the text has another reading, and what that is, with its option if it has one.
pub(super) type Doubt<'t> = (&'t Term<'t>, String);

/// A document's rows, without their labels, and without the data of edges.
pub(super) struct Table<'t> {
    pub document: &'t Document<'t>,
    pub rows: Vec<&'t [Term<'t>]>,
    pub are_edges: bool,
}

impl<'t> Table<'t> {
    pub fn of(document: &'t Document, are_edges: bool) -> Table<'t> {
        let names = |row: &'t Term| {
            let members = row.members();
            if are_edges { &members[..members.len().min(2)] } else { members }
        };
        Table { document, rows: document.rows.iter().map(names).collect(), are_edges }
    }

    pub fn names(&self) -> impl Iterator<Item = &'t Term<'t>> + Clone {
        self.rows.iter().copied().flatten()
    }

    /// Whether each row begins with the second name of the row before.
    pub fn is_path(&self) -> bool {
        let text = |name: Option<&'t Term>| name.map(|name| &name.text);
        self.rows.windows(2).all(|pair| text(pair[0].get(1)) == text(pair[1].first()))
    }

    pub fn refuse(&self, doubt: Option<Doubt>) -> Result<()> {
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

/// The numbers of a row, if it has nothing else.
pub(super) fn numbers(row: &[Term]) -> Option<Vec<usize>> {
    row.iter().map(Term::count).collect()
}
