//! A parsed text with named vertices: its `vertices:` lines, and its rows.

use super::literal::{self, Label};
use super::term::{Kind, Term};
use super::text::{Line, Text};
use crate::runtime::error::Result;

pub(super) struct Document<'a> {
    pub text: &'a Text<'a>,
    /// The `vertices:` lines.
    declarations: Vec<Term<'a>>,
    /// Every other line that holds a term.
    pub lines: Vec<Term<'a>>,
    /// The line of the last `edges:`.
    pub edges_label: Option<u32>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a Text) -> Result<Document<'a>> {
        let mut document =
            Document { text, declarations: Vec::new(), lines: Vec::new(), edges_label: None };
        literal::parse(text, |label, line| document.add(label, line))?;
        document.unfold_record();
        let is_directed = |term: &&Term| {
            let function = term.source.split('(').next().unwrap_or_default();
            function.starts_with(['O', 'I']) && function.ends_with("View")
        };
        if let Some(view) = document.sole().filter(|t| t.kind == Kind::Call).filter(is_directed) {
            let cause = "these edges are directed; write those of `G.to_undirected()`";
            return Err(document.at(view).error(cause));
        }
        Ok(document)
    }

    fn add(&mut self, label: Option<Label>, line: Term<'a>) {
        if label == Some(Label::Edges) {
            self.edges_label = Some(line.line);
        }
        if label == Some(Label::Vertices) {
            self.declarations.push(line);
        } else if !line.items.is_empty() {
            self.lines.push(line);
        }
    }

    /// `{"vertices": [...], "edges": [[...], ...]}` says the same as the two labelled lines.
    fn unfold_record(&mut self) {
        let label = |key: &Term, value: &Term| match key.unquoted() {
            _ if value.kind != Kind::List => None,
            "vertices" => Some(Label::Vertices),
            "edges" if value.items.iter().all(Term::is_collection) => Some(Label::Edges),
            _ => None,
        };
        let Some(record) = self.dictionary().filter(|_| !self.is_labelled()) else { return };
        let labels: Vec<_> = record.entries().map(|(key, value)| label(key, value)).collect();
        let (edges, vertices) = (Some(Label::Edges), Some(Label::Vertices));
        if labels != [edges] && labels != [vertices, edges] && labels != [edges, vertices] {
            return;
        }
        let record = self.lines.remove(0).items.into_vec().remove(0);
        let values = record.items.into_iter().skip(2).step_by(3);
        for (label, value) in labels.into_iter().zip(values) {
            let line = Term { kind: Kind::Line, items: Box::default(), ..value };
            self.add(label, Term { items: Box::new([value]), ..line });
        }
    }

    /// The line of a term, for a message.
    pub fn at(&self, term: &Term) -> Line<'a> {
        self.text.at(term.line as usize)
    }

    pub fn first_line(&self) -> Line<'a> {
        self.lines.first().map_or(self.text.at(1), |line| self.at(line))
    }

    pub fn declares_vertices(&self) -> bool {
        !self.declarations.is_empty()
    }

    pub fn is_labelled(&self) -> bool {
        self.declares_vertices() || self.edges_label.is_some()
    }

    pub fn declared_vertices(&self) -> impl Iterator<Item = &Term<'a>> {
        self.declarations.iter().flat_map(|line| &row(line).items)
    }

    /// The term that is the whole text, apart from labels and vertices.
    pub fn sole(&self) -> Option<&Term<'a>> {
        match &self.lines[..] {
            [line] if line.items.len() == 1 => line.items.first(),
            _ => None,
        }
    }

    pub fn dictionary(&self) -> Option<&Term<'a>> {
        self.sole().filter(|term| term.is_dictionary())
    }

    /// The brackets around all the rows, if there are such. `{}` is a row: the empty set.
    pub fn outer(&self) -> Option<&Term<'a>> {
        let sole = self.sole().filter(|term| term.is_collection() && !term.is_empty_braces())?;
        // `((0, 0), (0, 1), {})` is one edge of a grid.
        let is_edge =
            sole.kind == Kind::Tuple && sole.items.get(2).is_some_and(Term::is_attributes);
        (!is_edge && sole.items.iter().all(Term::is_collection)).then_some(sole)
    }

    /// The items of the outer brackets, or else the lines. A row's items are its names and numbers.
    pub fn rows(&self) -> impl Iterator<Item = &Term<'a>> + Clone {
        self.outer().map_or(&self.lines[..], |outer| &outer.items).iter().map(row)
    }

    pub fn has_links(&self) -> bool {
        self.lines.iter().flat_map(|line| &line.items).any(|item| item.kind == Kind::Link)
    }
}

/// A line that holds only one pair of brackets stands for what is inside them.
fn row<'t, 'a>(term: &'t Term<'a>) -> &'t Term<'a> {
    match &term.items[..] {
        [only] if term.kind == Kind::Line && only.is_collection() => only,
        _ => term,
    }
}

/// Whether a line comes between two rows that each take one line.
pub(super) fn are_apart(above: &Term, below: &Term) -> bool {
    below.line > above.line + 1
}
