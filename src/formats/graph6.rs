//! McKay's graph6 and sparse6: one graph on each line, in characters that hold six bits each.

use super::instance::{Instance, Parsed, names_from_zero, simple, warn_of_loops};
use super::limit::Limit;
use super::text::{Line, Text, quoted, trimmed, words_of};
use crate::runtime::error::Result;
use avoidcert_check::Vertex;
use std::ops::RangeInclusive;

const DIGITS: RangeInclusive<char> = '?'..='~';
const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];
/// How sparse6, incremental sparse6 and digraph6 begin a line.
const MARKS: [char; 3] = [':', ';', '&'];

type Edges = Vec<(Vertex, Vertex)>;

/// The input that a line of a stream holds, if any. `>A` and `>Z` begin the remarks of nauty's programs.
pub(super) fn payload(line: &str) -> Option<&str> {
    let line = trimmed(line);
    let bare = HEADERS.iter().find_map(|header| line.strip_prefix(header)).unwrap_or(line);
    let is_remark = bare.starts_with(">A") || bare.starts_with(">Z");
    (words_of(bare).next().is_some() && !is_remark).then_some(bare)
}

pub(super) fn graph_lines<'a>(text: &'a Text) -> impl Iterator<Item = Line<'a>> {
    text.lines().filter_map(|line| Some(Line { content: payload(line.content)?, ..line }))
}

/// Whether the first graph, or a mark of nauty's before it, shows a stream whatever follows.
pub(super) fn begins(text: &Text) -> bool {
    let Some(first) = text.lines().find(|line| line.has_words()) else { return false };
    let is_encoded = |digits: &str| digits.chars().all(|c| DIGITS.contains(&c));
    payload(first.content) != Some(first.content)
        || first.content.strip_prefix(MARKS).is_some_and(is_encoded)
        || decode(first).is_ok()
}

/// Whether there is a graph among these lines, and at least half of them are.
pub(super) fn are_most(sample: &[Line]) -> bool {
    2 * sample.iter().filter(|&&line| decode(line).is_ok()).count() >= sample.len().max(1)
}

/// The text is one line of a stream.
pub(super) fn read(text: &Text) -> Result<Parsed> {
    let line = graph_lines(text).next().expect("a record holds an input");
    let (vertices, mut edges) = decode(line)?;
    warn_of_loops(line, &edges);
    edges.sort_unstable();
    edges.shrink_to_fit();
    let instance = Instance::Graph(simple(vertices as u32, edges));
    Ok(Parsed { instance, names: names_from_zero(vertices as u32), line: line.number })
}

fn decode(line: Line) -> Result<(usize, Edges)> {
    let sparse = line.content.strip_prefix(':');
    let digits = sparse.unwrap_or(line.content);
    if let Some(stray) = digits.chars().find(|c| !DIGITS.contains(c)) {
        return Err(line.error(match stray {
            '&' if line.content.starts_with('&') => {
                "this is digraph6; graphs must be undirected".into()
            }
            ';' if line.content.starts_with(';') => {
                "this is incremental sparse6; convert it with nauty's `copyg -s`".into()
            }
            _ => format!("{} cannot occur in graph6 or sparse6", quoted(&stray.to_string())),
        }));
    }
    let (width, digits) = match digits.as_bytes() {
        [b'~', b'~', rest @ ..] => (36, rest),
        [b'~', rest @ ..] => (18, rest),
        all => (6, all),
    };
    let mut bits = Bits { digits, next: 0 };
    let vertices = bits.take(width).ok_or_else(|| line.error("the line is cut off"))?;
    line.within(Limit::VERTICES, vertices)?;
    let read_edges = if sparse.is_some() { sparse6 } else { graph6 };
    Ok((vertices, read_edges(line, vertices, bits)?))
}

fn graph6(line: Line, vertices: usize, mut bits: Bits) -> Result<Edges> {
    let needed = (vertices * vertices.saturating_sub(1) / 2).div_ceil(6);
    let found = bits.digits.len() - bits.next / 6;
    if found != needed {
        let fault = if found < needed { "cut off" } else { "too long" };
        return Err(line.error(format!(
            "the line is {fault}: in graph6 the edges on {vertices} vertices take {needed} \
             characters, not {found}"
        )));
    }
    let mut edges = Vec::new();
    for b in 0..vertices as u32 {
        edges.extend((0..b).filter(|_| bits.take(1) == Some(1)).map(|a| (Vertex(a), Vertex(b))));
        line.within(Limit::GRAPH_EDGES, edges.len())?;
    }
    Ok(edges)
}

fn sparse6(line: Line, vertices: usize, mut bits: Bits) -> Result<Edges> {
    let width = (usize::BITS - vertices.saturating_sub(1).leading_zeros()) as usize;
    let (mut edges, mut current) = (Vec::new(), 0);
    loop {
        let left = 6 * bits.digits.len() - bits.next;
        let pair = bits.take(1).zip(bits.take(width));
        match pair.map(|(step, other)| (current + step, other)) {
            Some((stepped, other)) if stepped.max(other) < vertices => {
                current = stepped.max(other);
                if other <= stepped {
                    edges.push((Vertex(other as u32), Vertex(current as u32)));
                    line.within(Limit::GRAPH_EDGES, edges.len())?;
                }
            }
            // Padding only fills the last character.
            _ if left < 6 => return Ok(edges),
            None => return Err(line.error("the line is cut off inside an edge")),
            Some(_) => return Err(line.error("an edge has an end past the last vertex")),
        }
    }
}

struct Bits<'a> {
    digits: &'a [u8],
    next: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<usize> {
        let places = self.next..self.next + count;
        self.next = places.end.min(6 * self.digits.len());
        places.into_iter().try_fold(0_usize, |value, place| {
            let digit = self.digits.get(place / 6)? - b'?';
            Some(value.saturating_mul(2) | usize::from(digit >> (5 - place % 6) & 1))
        })
    }
}
