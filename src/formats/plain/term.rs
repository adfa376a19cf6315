//! The parts of a text with named vertices, before they are given a meaning.

use std::borrow::Cow;

/// How pandas, R, numpy, Julia, JSON and spreadsheets write that a value is missing.
const MISSING: [&str; 12] =
    ["", "NA", "<NA>", "N/A", "n/a", "nan", "NaN", "None", "null", "NULL", "missing", "#N/A"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name or a number without quotes.
    Word,
    Quoted,
    /// A cell of a table or a key of JSON, whose quotes say nothing of its type.
    Cell,
    Colon,
    /// `--`, `<->`, or a dash between spaces.
    Link,
    /// The terms of a line that are outside all brackets.
    Line,
    /// A label, and then what it labels: a line `e1: a b`, or an entry of a dictionary.
    Labelled,
    Tuple,
    List,
    /// `{...}` or `set(...)`.
    Set,
    /// The only set that can be a vertex in Python.
    FrozenSet,
    /// Its items are `Labelled`, each with a key and one value. `{}` is a `Set`.
    Dictionary,
    /// networkx's wrapper around the edges of an undirected graph.
    EdgeView,
    /// Any other `name(...)`.
    Call,
}

/// What a name looks like. A row or column of another sort than the rest may hold no vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Whole,
    /// Any number that is not written as a whole one, even `4.0`.
    Fraction,
    Word,
    Collection,
}

#[derive(Clone, Debug)]
pub(super) struct Term<'a> {
    pub kind: Kind,
    /// As it is written, but for a string's quotes and escapes.
    pub text: Cow<'a, str>,
    pub items: Vec<Term<'a>>,
    pub line: u32,
}

impl<'a> Term<'a> {
    pub fn atom(kind: Kind, text: impl Into<Cow<'a, str>>, line: u32) -> Term<'a> {
        Term { kind, text: text.into(), items: Vec::new(), line }
    }

    /// An entry of a dictionary, in the place of its key.
    pub fn entry(key: Term<'a>, value: Term<'a>) -> Term<'a> {
        let (text, line) = (key.text.clone(), key.line);
        Term { kind: Kind::Labelled, text, items: vec![key, value], line }
    }

    /// A row of these terms, in the place of this one.
    pub fn with(&self, kind: Kind, items: Vec<Term<'a>>) -> Term<'a> {
        Term { kind, text: self.text.clone(), items, line: self.line }
    }

    pub fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Cell)
    }

    pub fn is_collection(&self) -> bool {
        matches!(self.kind, Kind::Tuple | Kind::List | Kind::Set | Kind::FrozenSet | Kind::EdgeView)
    }

    /// Whether Python allows this as a vertex.
    pub fn is_hashable(&self) -> bool {
        self.is_atom() || matches!(self.kind, Kind::Tuple | Kind::FrozenSet)
    }

    /// Whether it makes sense to speak of this row's columns.
    pub fn is_ordered(&self) -> bool {
        matches!(self.kind, Kind::Line | Kind::Tuple | Kind::List)
    }

    /// The items of a row, without its label.
    pub fn members(&self) -> &[Term<'a>] {
        &self.items[usize::from(self.kind == Kind::Labelled)..]
    }

    pub fn is_empty_braces(&self) -> bool {
        self.kind == Kind::Set && self.items.is_empty() && self.text.starts_with('{')
    }

    /// A dictionary, even an empty one.
    pub fn is_attributes(&self) -> bool {
        self.kind == Kind::Dictionary || self.is_empty_braces()
    }

    /// As networkx writes an edge. In `{a, b} {b, c} {}` the last is the empty set instead.
    pub fn ends_with_attributes(&self) -> bool {
        let [a, b, .., last] = &self.items[..] else { return false };
        let are_ends = last.kind == Kind::Dictionary || a.is_hashable() && b.is_hashable();
        self.is_ordered() && last.is_attributes() && are_ends
    }

    pub fn is_missing(&self) -> bool {
        self.is_atom() && MISSING.contains(&&*self.text)
    }

    /// Rust also parses `inf` and `nan`, which are no numbers here.
    pub fn number(&self) -> Option<f64> {
        let may_be =
            self.is_atom() && self.text.ends_with(|c: char| c.is_ascii_digit() || c == '.');
        may_be.then(|| self.text.parse().ok())?
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    /// The value of a word of digits alone.
    pub fn count(&self) -> Option<usize> {
        self.text.parse().ok().filter(|_| self.is_atom())
    }

    pub fn sort(&self) -> Sort {
        match self.number() {
            Some(_) if self.text.contains(['.', 'e', 'E']) => Sort::Fraction,
            Some(_) => Sort::Whole,
            None if self.is_atom() => Sort::Word,
            None => Sort::Collection,
        }
    }
}
