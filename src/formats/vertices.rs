//! The named vertices of one instance: their numbers, and the words that stand for them.

use super::document::Document;
use super::graphs;
use super::instance::{Instance, Parsed, simple};
use super::name::{self, natural_order};
use super::term::{Kind, Term};
use super::text::{Limit, Line, Text, quoted};
use crate::runtime::error::Result;
use crate::runtime::text::is_invisible;
use avoidcert_check::{Hypergraph, Vertex};
use std::collections::HashMap;

/// A vertex has a provisional number until `graph` or `hypergraph` puts all of them in order.
pub(super) struct Vertices<'a> {
    text: &'a Text<'a>,
    numbers: HashMap<String, Vertex>,
    list: Vec<Named<'a>>,
    /// Once the file has listed its vertices, a new name is more likely a slip than a vertex.
    declared: bool,
    /// In Python and JSON `1` and `"1"` differ. Elsewhere the quotes may be a spreadsheet's.
    quotes_matter: bool,
}

struct Named<'a> {
    identity: String,
    spelling: String,
    /// Where it first appears.
    source: &'a str,
    line: u32,
}

impl<'a> Vertices<'a> {
    /// Starts with those of the `vertices:` lines.
    pub fn new(document: &Document<'a>) -> Result<Vertices<'a>> {
        let mut vertices = Vertices {
            text: document.text,
            numbers: HashMap::new(),
            list: Vec::new(),
            declared: false,
            quotes_matter: document.sole().is_some(),
        };
        for term in document.declared_vertices() {
            vertices.insert(term)?;
        }
        vertices.declared = document.declares_vertices();
        Ok(vertices)
    }

    /// Fixes the vertices, and their order, as those seen so far.
    pub fn close(&mut self) {
        self.declared = true;
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The name as the file first wrote it, for a message.
    pub fn quoted(&self, vertex: Vertex) -> String {
        quoted(self.list[vertex.index()].source)
    }

    pub fn vertex(&mut self, term: &Term<'a>) -> Result<Vertex> {
        let is_sign = term.source.starts_with('%')
            || term.source.bytes().all(|byte| byte.is_ascii_punctuation() && byte != b'_');
        if term.kind == Kind::Word && is_sign && !self.declared {
            return Err(self.text.at(term.line as usize).error(format!(
                "ambiguous: {} is a name, or punctuation; put a name in quotes, and begin a \
                 comment with `#`",
                quoted(term.source)
            )));
        }
        self.insert(term)
    }

    fn insert(&mut self, term: &Term<'a>) -> Result<Vertex> {
        let line = self.text.at(term.line as usize);
        let identity = name::identity(line, term)?;
        if let Some(&vertex) = self.numbers.get(&identity) {
            return Ok(vertex);
        }
        if self.declared {
            let name = quoted(term.source);
            return Err(line.error(format!("{name} is not in the list of vertices")));
        }
        line.within(Limit::VERTICES, self.list.len() + 1)?;
        let vertex = Vertex(self.list.len() as u32);
        self.numbers.insert(identity.clone(), vertex);
        let spelling = name::spelling(term);
        self.list.push(Named { identity, spelling, source: term.source, line: term.line });
        Ok(vertex)
    }

    pub fn graph(self, line: Line, mut edges: Vec<(Vertex, Vertex)>) -> Result<Parsed> {
        graphs::warn_of_loops(line, &edges);
        let declared = self.declared;
        let (names, numbers) = self.finish()?;
        for (a, b) in &mut edges {
            (*a, *b) = (numbers[a.index()], numbers[b.index()]);
        }
        let mut graph = simple(names.len() as u32, edges);
        if !declared {
            graph.edges.sort_unstable();
        }
        Ok(Parsed { instance: Instance::Graph(graph), names, line: line.number })
    }

    pub fn hypergraph(self, line: Line, mut edges: Vec<Vec<Vertex>>) -> Result<Parsed> {
        let declared = self.declared;
        let (names, numbers) = self.finish()?;
        edges.iter_mut().flatten().for_each(|vertex| *vertex = numbers[vertex.index()]);
        if !declared {
            edges.iter_mut().for_each(|edge| edge.sort_unstable());
            edges.sort_unstable();
        }
        let instance = Instance::Hypergraph(Hypergraph { vertices: names.len() as u32, edges });
        Ok(Parsed { instance, names, line: line.number })
    }

    /// The names in order, and the final number for each provisional one.
    fn finish(self) -> Result<(Vec<String>, Vec<Vertex>)> {
        self.warn_of_equal_numbers();
        let mut sorted: Vec<_> = (0..self.list.len()).collect();
        sorted.sort_by(|&a, &b| self.list[a].order(&self.list[b]));
        let mut words = self.distinct_words(&sorted)?;
        if self.declared {
            sorted.sort_unstable();
        }
        let mut numbers = vec![Vertex(0); sorted.len()];
        for (&provisional, number) in sorted.iter().zip(0..) {
            numbers[provisional] = Vertex(number);
        }
        Ok((sorted.iter().map(|&place| std::mem::take(&mut words[place])).collect(), numbers))
    }

    /// Of vertices with one spelling the first keeps it, and the others get `~2`, `~3`, ...
    fn distinct_words(&self, sorted: &[usize]) -> Result<Vec<String>> {
        let mut words: Vec<_> = self.list.iter().map(|named| named.spelling.clone()).collect();
        let spelled = |word: &String| {
            let search = |&place: &usize| natural_order(&self.list[place].spelling, word);
            sorted.binary_search_by(search).is_ok()
        };
        let mut warning = None;
        for alike in sorted.chunk_by(|&a, &b| self.list[a].spelling == self.list[b].spelling) {
            let first = &self.list[alike[0]];
            let spare = (2..).map(|n| format!("{}~{n}", first.spelling)).filter(|w| !spelled(w));
            for (&place, word) in alike[1..].iter().zip(spare) {
                let other = &self.list[place];
                let (line, both) = self.check_difference(first, other)?;
                let called = quoted(&word);
                let cause = format!("{both} are different vertices; the second is called {called}");
                warning.get_or_insert((line, cause));
                words[place] = word;
            }
        }
        if let Some((line, cause)) = warning {
            line.warn(cause);
        }
        Ok(words)
    }

    /// Refuses two names that may well be meant as one. Otherwise gives the start of a message.
    fn check_difference(&self, a: &Named, b: &Named) -> Result<(Line<'a>, String)> {
        let (line, both) = self.both(a, b);
        if a.identity.contains(is_invisible) || b.identity.contains(is_invisible) {
            let cause = "look the same but differ in invisible characters; remove those";
            return Err(line.error(format!("ambiguous: {both} {cause}")));
        }
        if !self.quotes_matter && a.identity.trim_matches('\'') == b.identity.trim_matches('\'') {
            let cause = "are one vertex or two; quote both or neither, or rename one";
            return Err(line.error(format!("ambiguous: {both} {cause}")));
        }
        Ok((line, both))
    }

    /// `1` and `1.0` are one vertex to Python, but `1.1` and `1.10` may be two sections.
    fn warn_of_equal_numbers(&self) {
        let mut seen = HashMap::new();
        for named in &self.list {
            let Some(value) = name::value(&named.identity) else { continue };
            if let Some(earlier) = seen.insert(value.to_bits(), named) {
                let (line, both) = self.both(earlier, named);
                return line.warn(format!("{both} are read as different vertices"));
            }
        }
    }

    fn both(&self, a: &Named, b: &Named) -> (Line<'a>, String) {
        let line = self.text.at(a.line.max(b.line) as usize);
        (line, format!("{} and {}", quoted(a.source), quoted(b.source)))
    }
}

impl Named<'_> {
    /// Of two with one spelling, the one that is nearer to it comes first.
    fn order(&self, other: &Named) -> std::cmp::Ordering {
        natural_order(&self.spelling, &other.spelling).then_with(|| self.rank().cmp(&other.rank()))
    }

    fn rank(&self) -> (bool, usize, &str) {
        (!self.identity.contains(&self.spelling), self.identity.len(), &self.identity)
    }
}
