//! The terms of a text, arranged as vertices and rows.

use super::term::{Kind, Term};
use crate::formats::format::Format;
use crate::formats::text::{Line, Text, quoted};
use crate::runtime::error::Error;

pub(super) struct Document<'a> {
    pub text: &'a Text<'a>,
    /// The vertices that are named outside the rows.
    pub vertices: Vec<Term<'a>>,
    /// Whether those are all the vertices, in order.
    pub lists_every_vertex: bool,
    pub rows: Vec<Term<'a>>,
    /// What the text itself shows its rows to be.
    pub meaning: Option<Format>,
    /// Whether a label or a key says that every row is a set or an edge, and none a header.
    pub is_confirmed: bool,
    /// Whether the rows are lines with more than spaces between their cells.
    pub is_table: bool,
}

impl<'a> Document<'a> {
    pub fn has_labels(&self) -> bool {
        self.rows.first().is_some_and(|row| row.kind == Kind::Labelled)
    }

    /// The line of a term, for a message.
    pub fn at(&self, term: &Term) -> Line<'a> {
        self.text.at(term.line as usize)
    }

    pub fn expected(&self, what: &str, found: &Term) -> Error {
        self.at(found).error(format!("expected {what}, found {}", quoted(&found.text)))
    }

    pub fn first_line(&self) -> Line<'a> {
        self.rows.first().map_or(self.text.at(1), |row| self.at(row))
    }
}
