//! Arranges the terms of a text as a document's vertices and rows.

use super::document::Document;
use super::field::Field;
use super::term::{Kind, Term};
use super::{cells, json, links, literal, name, object, titles};
use crate::formats::format::Format;
use crate::formats::text::{Text, quoted};
use crate::runtime::error::Result;

impl<'a> Document<'a> {
    /// `given` is the meaning of the rows, if that is settled.
    pub fn parse(text: &'a Text, given: Option<Format>) -> Result<Document<'a>> {
        let (lines, is_table) = match (json::parse(text).transpose()?, cells::delimiter(text)) {
            (Some(value), _) => {
                let line = value.with(Kind::Line, Vec::new());
                (vec![Term { items: vec![value], ..line }], false)
            }
            (None, Some(delimiter)) => (cells::parse(text, delimiter)?, true),
            (None, None) => literal::parse(text)?,
        };
        if lines.is_empty() {
            return Err(text.error_at_end("the input holds nothing but comments"));
        }
        let mut document = Document {
            text,
            vertices: Vec::new(),
            lists_every_vertex: false,
            rows: Vec::new(),
            meaning: None,
            is_confirmed: false,
            is_table,
        };
        lines.into_iter().try_for_each(|line| document.add_line(line))?;
        document.open_brackets(given)?;
        object::flatten_rows(&mut document)?;
        links::separate(&mut document)?;
        document.check_labels()?;
        titles::remove(&mut document)?;
        if text.options.padded {
            document.rows.iter_mut().for_each(remove_padding);
        }
        Ok(document)
    }

    fn add_line(&mut self, mut line: Term<'a>) -> Result<()> {
        if line.items.get(1).is_some_and(|second| second.kind == Kind::Colon) {
            line.items.remove(1);
            let Some(field) = Field::named(&line.items[0].text) else {
                self.rows.push(labelled_row(line));
                return Ok(());
            };
            line.items.remove(0);
            self.is_confirmed = true;
            if field == Field::Vertices {
                self.lists_every_vertex = true;
                self.vertices.extend(inner_row(line).items);
                return Ok(());
            }
        }
        self.rows.extend((!line.items.is_empty()).then_some(line));
        Ok(())
    }

    /// Makes rows of what the brackets hold, if they are around all the rows or around each.
    fn open_brackets(&mut self, given: Option<Format>) -> Result<()> {
        if let [Term { kind: Kind::Line, items, .. }] = &mut self.rows[..]
            && let [sole] = &items[..]
            && !sole.is_atom()
            && !(sole.kind == Kind::Tuple && sole.ends_with_attributes())
        {
            let sole = items.remove(0);
            self.rows.clear();
            return self.open(sole, given);
        }
        if given == Some(Format::AdjacencyList) {
            return Ok(());
        }
        let has_tuples = self.vertices.iter().any(Term::is_collection)
            || given == Some(Format::EdgeList)
            || self.text.has_extension(&["edgelist"]);
        let is_only_line = self.rows.len() == 1;
        for line in std::mem::take(&mut self.rows) {
            let are_brackets =
                line.items.iter().all(|item| !item.is_atom() && item.kind != Kind::Link);
            let are_names = line.items.len() > 1 && line.items[..2].iter().all(Term::is_hashable);
            if line.kind != Kind::Line
                || !are_brackets
                || are_names && has_tuples
                || line.ends_with_attributes()
            {
                self.rows.push(line);
                continue;
            }
            let inner = line.items.iter().flat_map(|set| &set.items).find(|it| it.is_collection());
            let is_edge = are_names && (line.items.len() == 2 || !is_only_line);
            let is_nested = inner.is_some() && line.items.iter().any(|set| !set.is_hashable());
            if (is_edge || is_nested) && !has_tuples && given.is_none() {
                return Err(self.at(&line).error(format!(
                    "ambiguous: {} is a set, for --format named, or one vertex, for --format \
                     edge-list or a `vertices:` line; or else put all the sets in one list",
                    quoted(&inner.filter(|_| is_nested).unwrap_or(&line.items[0]).text)
                )));
            }
            self.rows.extend(line.items);
        }
        Ok(())
    }

    /// The brackets around the whole text, or around all its sets.
    fn open(&mut self, mut outer: Term<'a>, given: Option<Format>) -> Result<()> {
        let line = self.at(&outer);
        let holds_rows = outer.items.iter().all(|item| !item.is_atom() && item.kind != Kind::Link);
        let has_links = outer.items.iter().any(|item| item.kind == Kind::Link);
        self.is_table = false;
        match outer.kind {
            Kind::Dictionary if object::is_record(&outer) => {
                return match object::unfold(self, outer)? {
                    Some(sets) => self.open(sets, None),
                    None => Ok(()),
                };
            }
            Kind::Dictionary => return object::label_rows(self, outer),
            Kind::Call if outer.text.starts_with(['O', 'I']) && outer.text.contains("View(") => {
                return Err(
                    line.error("these edges are directed; write those of `G.to_undirected()`")
                );
            }
            Kind::Call
                if outer.text.starts_with("Graph[") && matches!(outer.items.len(), 1 | 2) =>
            {
                let edges = outer.items.pop().expect("there is an argument");
                self.lists_every_vertex = !outer.items.is_empty();
                self.vertices.extend(outer.items.into_iter().flat_map(|list| list.items));
                (self.is_confirmed, self.meaning) = (true, Some(Format::EdgeList));
                return self.open(edges, given);
            }
            _ if outer.is_empty_braces() => {
                let advice = "write `[]` for no sets, or `[[]]` for one empty set";
                return Err(line.error(format!("ambiguous: `{{}}`; {advice}")));
            }
            Kind::EdgeView => self.meaning = Some(Format::EdgeList),
            _ => {}
        }
        if outer.is_collection() && holds_rows {
            self.rows = outer.items;
        } else if outer.is_collection() && !has_links && !self.is_confirmed && given.is_none() {
            return Err(line.error(
                "ambiguous: these brackets hold one set, for --format named, or several sets in a \
                 short notation; put brackets around each of those",
            ));
        } else {
            self.rows = vec![outer];
        }
        Ok(())
    }

    /// Every row has a label, or none has. A call is no row.
    fn check_labels(&self) -> Result<()> {
        let fits = |row: &&Term| match row.kind {
            Kind::Labelled => self.has_labels(),
            _ => !self.has_labels() && (row.kind == Kind::Line || row.is_collection()),
        };
        let Some(row) = self.rows.iter().find(|row| !fits(row)) else { return Ok(()) };
        let expected = if self.has_labels() { "`label: vertices`" } else { "vertices alone" };
        Err(self.expected(expected, row))
    }
}

/// A line that holds only one pair of brackets stands for what is inside them.
fn inner_row(mut line: Term) -> Term {
    match &line.items[..] {
        [only] if only.is_collection() => line.items.remove(0),
        _ => line,
    }
}

/// In `(0, 0): (0, 1)` the brackets after the label are a name, and in `e1: (a, b)` they are not.
fn labelled_row(mut line: Term) -> Term {
    if let [label, only] = &mut line.items[..]
        && only.is_collection()
        && (label.is_atom() || !only.is_hashable())
    {
        let members = std::mem::take(&mut only.items);
        line.items.splice(1.., members);
    }
    Term { kind: Kind::Labelled, ..line }
}

/// Padding also makes pandas write `4` as `4.0`.
fn remove_padding(row: &mut Term) {
    while row.members().last().is_some_and(Term::is_missing) {
        row.items.pop();
    }
    for name in row.items.iter_mut().filter(|name| name.is_number()) {
        name.text = name::plain_number(name).into_owned().into();
    }
}
