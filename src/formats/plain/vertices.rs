//! The named vertices of one instance: their numbers, and the words that stand for them.

use super::document::Document;
use super::name::{self, natural_order};
use super::term::{Kind, Term};
use crate::formats::instance::{Instance, Parsed, simple, warn_of_loops};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text, quoted};
use crate::runtime::error::Result;
use avoidcert_check::{Hypergraph, Vertex};
use indexmap::IndexSet;
use std::collections::HashMap;

/// A vertex has a provisional number until `graph` or `hypergraph` puts all of them in order.
pub(super) struct Vertices<'a> {
    text: &'a Text<'a>,
    /// By identity. For a number, also whether it is in quotes, once that is known.
    numbers: HashMap<String, (Vertex, Option<bool>)>,
    words: IndexSet<String>,
    /// Once the file has listed its vertices, a new name is more likely a slip than a vertex.
    is_complete: bool,
}

impl<'a> Vertices<'a> {
    /// Starts with those that are named outside the rows.
    pub fn new(document: &Document<'a>) -> Result<Vertices<'a>> {
        let mut vertices = Vertices {
            text: document.text,
            numbers: HashMap::new(),
            words: IndexSet::new(),
            is_complete: false,
        };
        for name in &document.vertices {
            vertices.vertex(name)?;
        }
        vertices.is_complete = document.lists_every_vertex;
        Ok(vertices)
    }

    /// For a message.
    pub fn quoted(&self, vertex: Vertex) -> String {
        quoted(&self.words[vertex.index()])
    }

    pub fn vertex(&mut self, term: &Term) -> Result<Vertex> {
        let (line, name) = (self.text.at(term.line as usize), || quoted(&term.text));
        let identity = name::identity(line, term)?;
        let is_typed = term.kind != Kind::Cell && term.is_number();
        let in_quotes = is_typed.then_some(term.kind == Kind::Quoted);
        if let Some((vertex, earlier)) = self.numbers.get_mut(&identity) {
            if in_quotes.is_some_and(|now| *earlier.get_or_insert(now) != now) {
                let cause = "with and without quotes is one vertex, or two; quote both or neither";
                return Err(line.error(format!("ambiguous: {} {cause}", name())));
            }
            return Ok(*vertex);
        }
        if self.is_complete {
            return Err(line.error(format!("{} is not in the list of vertices", name())));
        }
        line.within(Limit::VERTICES, self.words.len() + 1)?;
        let (number, is_new) = self.words.insert_full(name::spelling(&identity));
        if !is_new {
            return Err(line.error(format!(
                "ambiguous: {} and an earlier name both show as {}, but differ in spaces, quotes \
                 or invisible characters; make them the same, or rename one",
                name(),
                quoted(&self.words[number])
            )));
        }
        self.numbers.insert(identity, (Vertex(number as u32), in_quotes));
        Ok(Vertex(number as u32))
    }

    pub fn graph(self, line: Line, mut edges: Vec<(Vertex, Vertex)>) -> Parsed {
        warn_of_loops(line, &edges);
        let (names, numbers) = self.in_order();
        for (a, b) in &mut edges {
            (*a, *b) = (numbers[a.index()], numbers[b.index()]);
        }
        let mut graph = simple(names.len() as u32, edges);
        if !self.is_complete {
            graph.edges.sort_unstable();
        }
        Parsed { instance: Instance::Graph(graph), names, line: line.number }
    }

    pub fn hypergraph(self, line: Line, mut edges: Vec<Vec<Vertex>>) -> Parsed {
        let (names, numbers) = self.in_order();
        edges.iter_mut().flatten().for_each(|vertex| *vertex = numbers[vertex.index()]);
        if !self.is_complete {
            edges.iter_mut().for_each(|edge| edge.sort_unstable());
            edges.sort_unstable();
        }
        let instance = Instance::Hypergraph(Hypergraph { vertices: names.len() as u32, edges });
        Parsed { instance, names, line: line.number }
    }

    /// The names in order, and the final number for each provisional one.
    fn in_order(&self) -> (Vec<String>, Vec<Vertex>) {
        let mut sorted: Vec<usize> = (0..self.words.len()).collect();
        if !self.is_complete {
            sorted.sort_by(|&a, &b| natural_order(&self.words[a], &self.words[b]));
        }
        let mut numbers = vec![Vertex(0); sorted.len()];
        for (&provisional, number) in sorted.iter().zip(0..) {
            numbers[provisional] = Vertex(number);
        }
        (sorted.iter().map(|&place| self.words[place].clone()).collect(), numbers)
    }
}
