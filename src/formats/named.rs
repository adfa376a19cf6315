//! The form that a person types: named vertices, and one edge on each line or in each bracket.

use super::graphs;
use super::instance::{Instance, Parsed, simple};
use super::text::{Limit, Line, Text, is_space, quoted};
use crate::runtime::error::Result;
use avoidcert_check::{Hypergraph, Vertex};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Name(&'a str),
    Open,
    Close,
    /// `--`, or a dash between spaces.
    Link,
}

fn tokens(line: Line<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_mark = |c: char| "{}[]()".contains(c);
    let separates = |c: char| is_space(c) || c == ',' || c == ';';
    let mut rest = line.content;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(separates);
        let ends_name =
            |&(at, c): &(usize, char)| is_mark(c) || separates(c) || rest[at..].starts_with("--");
        let end = match rest.char_indices().find(ends_name) {
            Some((0, '-')) => 2,
            Some((0, _)) => 1,
            Some((at, _)) => at,
            None => rest.len(),
        };
        let word;
        (word, rest) = rest.split_at(end);
        match word {
            "" => None,
            "{" | "[" | "(" => Some(Token::Open),
            "}" | "]" | ")" => Some(Token::Close),
            "--" | "-" | "\u{2013}" | "\u{2014}" => Some(Token::Link),
            _ => Some(Token::Name(unquoted(word))),
        }
    })
}

fn unquoted(word: &str) -> &str {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(word)
}

fn uncommented<'a>(text: &'a Text) -> impl Iterator<Item = Line<'a>> + Clone {
    let code = |line: Line<'a>| line.content.split('#').next().unwrap_or_default();
    text.lines()
        .filter(|line| line.has_words())
        .map(move |line| Line { content: code(line), ..line })
}

/// What follows `LABEL:` at the start of the line.
fn after_label<'a>(line: Line<'a>, label: &str) -> Option<Line<'a>> {
    let (start, content) = line.content.split_once(':')?;
    start.trim_end().eq_ignore_ascii_case(label).then_some(Line { content, ..line })
}

fn edge_lines<'a>(text: &'a Text) -> impl Iterator<Item = Line<'a>> + Clone {
    let lines = uncommented(text).filter(|&line| after_label(line, "vertices").is_none());
    let lines = lines.map(|line| after_label(line, "edges").unwrap_or(line));
    lines.filter(|&line| tokens(line).next().is_some())
}

/// Whether the text has a mark that only this form uses.
pub(super) fn is_marked(text: &Text) -> bool {
    let labelled = |line| after_label(line, "vertices").or(after_label(line, "edges")).is_some();
    uncommented(text).any(labelled)
        || edge_lines(text).next().is_some_and(|line| {
            let start: Vec<_> = tokens(line).take(2).collect();
            matches!(start[..], [Token::Open, ..] | [_, Token::Link])
        })
}

/// Whether unmarked lines look like edges rather than prose: plain names, one of them on two lines.
pub(super) fn resembles(text: &Text) -> bool {
    let plain = |name: &str| name.chars().all(|c| !c.is_ascii_punctuation() || "_-~'".contains(c));
    let (mut first_lines, mut shared) = (HashMap::new(), false);
    for line in edge_lines(text) {
        for token in tokens(line) {
            let Token::Name(name) = token else { continue };
            if !plain(name) {
                return false;
            }
            shared |= *first_lines.entry(name).or_insert(line.number) != line.number;
            if first_lines.len() > Limit::VERTICES.0 {
                return shared;
            }
        }
    }
    shared
}

pub(super) fn read(text: &Text) -> Result<Parsed> {
    let mut names = Names::default();
    for line in uncommented(text).filter_map(|line| after_label(line, "vertices")) {
        names.declare(line)?;
    }
    let lines = edge_lines(text);
    let line = lines.clone().next().map_or(1, |line| line.number);
    let instance = if lines.clone().flat_map(tokens).any(|token| token == Token::Link) {
        let mut edges = Vec::new();
        for line in lines.clone() {
            links(line, &mut names, &mut edges)?;
        }
        lines.take(1).for_each(|first| _ = graphs::warn_of_loops(first, &edges));
        Instance::Graph(simple(names.list.len() as u32, edges))
    } else {
        let edges = sets(text, &mut names)?;
        Instance::Hypergraph(Hypergraph { vertices: names.list.len() as u32, edges })
    };
    Ok(Parsed { instance, names: names.list, line })
}

/// Reads paths `a -- b -- c`, and lone vertices, with commas between them.
fn links<'a>(
    line: Line<'a>,
    names: &mut Names<'a>,
    edges: &mut Vec<(Vertex, Vertex)>,
) -> Result<()> {
    let fault = || line.error("in a graph, write each edge as `a -- b`, with commas between edges");
    for path in line.content.split([',', ';']) {
        let (mut previous, mut linked) = (None, false);
        for token in tokens(Line { content: path, ..line }) {
            match token {
                Token::Link if previous.is_some() && !linked => linked = true,
                Token::Name(name) if previous.is_some() == linked => {
                    let vertex = names.vertex(line, name)?;
                    edges.extend(previous.replace(vertex).map(|previous| (previous, vertex)));
                    line.within(Limit::GRAPH_EDGES, edges.len())?;
                    linked = false;
                }
                _ => return Err(fault()),
            }
        }
        if linked {
            return Err(line.error("the last edge is cut off after its first end"));
        }
    }
    Ok(())
}

/// Each innermost pair of brackets is an edge, and so is each line outside all brackets.
fn sets<'a>(text: &'a Text, names: &mut Names<'a>) -> Result<Vec<Vec<Vertex>>> {
    let (mut edges, mut edge, mut depth, mut innermost) = (Vec::new(), Vec::new(), 0_usize, false);
    for line in edge_lines(text) {
        check_separators(line)?;
        let bare = depth == 0 && tokens(line).all(|token| matches!(token, Token::Name(_)));
        for token in tokens(line) {
            match token {
                Token::Name(name) if bare || innermost => edge.push(names.vertex(line, name)?),
                Token::Open if edge.is_empty() => (depth, innermost) = (depth + 1, true),
                Token::Close if depth > 0 => {
                    edges.extend(innermost.then(|| std::mem::take(&mut edge)));
                    (depth, innermost) = (depth - 1, false);
                }
                Token::Close => return Err(line.error("a bracket closes that was never opened")),
                _ => return Err(line.error("a name stands outside the brackets of an edge")),
            }
            line.within(Limit::LOSING_SETS, edges.len())?;
        }
        edges.extend(bare.then(|| std::mem::take(&mut edge)));
        line.within(Limit::LOSING_SETS, edges.len())?;
    }
    if depth > 0 {
        return Err(text.error_at_end("the file is cut off: a bracket is still open"));
    }
    let hyphenated =
        |edge: &Vec<Vertex>| matches!(edge[..], [v] if names.list[v.index()].contains('-'));
    if !names.declared && !edges.is_empty() && edges.iter().all(hyphenated) {
        return Err(text.error_at_end("ambiguous: `a-b` is one name; write an edge as `a -- b`"));
    }
    Ok(edges)
}

/// In `New York, Boston` the space may be part of a name.
fn check_separators(line: Line) -> Result<()> {
    let spaced = |content| {
        let named = tokens(Line { content, ..line }).map(|token| matches!(token, Token::Name(_)));
        named.clone().zip(named.skip(1)).any(|pair| pair == (true, true))
    };
    let bracketed = line.content.starts_with(['{', '[', '(']);
    if !bracketed && line.content.contains(',') && line.content.split(',').any(spaced) {
        return Err(line.error("ambiguous: both spaces and commas separate names on this line"));
    }
    Ok(())
}

/// The vertices, in order of first appearance.
#[derive(Default)]
struct Names<'a> {
    list: Vec<String>,
    vertices: HashMap<&'a str, Vertex>,
    /// After a `vertices:` line, a new name is more likely a typing slip than a vertex.
    declared: bool,
}

impl<'a> Names<'a> {
    fn declare(&mut self, line: Line<'a>) -> Result<()> {
        check_separators(line)?;
        self.declared = false;
        for token in tokens(line) {
            if let Token::Name(name) = token {
                self.vertex(line, name)?;
            }
        }
        self.declared = true;
        Ok(())
    }

    fn vertex(&mut self, line: Line, name: &'a str) -> Result<Vertex> {
        if let Some(&vertex) = self.vertices.get(name) {
            return Ok(vertex);
        }
        if name.is_empty()
            || name.ends_with(':')
            || name.contains(|c: char| c.is_control() || c == '"')
        {
            return Err(line.error(format!("{} cannot be the name of a vertex", quoted(name))));
        }
        if self.declared {
            return Err(line.error(format!("{} is not in the list of vertices", quoted(name))));
        }
        let vertex = Vertex(self.list.len() as u32);
        line.within(Limit::VERTICES, self.list.len() + 1)?;
        self.list.push(name.to_owned());
        self.vertices.insert(name, vertex);
        Ok(vertex)
    }
}
