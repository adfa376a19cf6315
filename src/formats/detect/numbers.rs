//! Lines of whole numbers: hMETIS, METIS, a file that has lost its `p` line, or plain rows.

use crate::formats::format::Format;
use crate::formats::hypergraphs::{self, HmetisHeader};
use crate::formats::text::{Line, Text, is_digits};
use crate::formats::{dimacs, metis};
use crate::runtime::error::{Error, Result};

/// `None` if the first line is no header, but a row like the others.
pub(super) fn format(text: &Text, first: Line) -> Result<Option<Format>> {
    let commented = |mark: char| text.lines().any(|line| line.content.starts_with(mark));
    let body = text.lines().skip(first.number).filter(|&line| dimacs::has_data(line));
    if text.has_extension("hgr") && !commented('c') {
        return Ok(Some(Format::Hmetis));
    }
    if text.has_extension("edgelist") || is_bit_table(first, body.clone()) {
        return Ok(None);
    }
    if is_metis(text, first, commented('%'))? {
        return Ok(Some(Format::Metis));
    }
    if commented('%') {
        return Ok(Some(Format::Hmetis));
    }
    if body.clone().next().is_some() && body.clone().all(ends_like_a_clause) {
        return Err(missing_header(first));
    }
    let is_counted = HmetisHeader::read(text).is_ok_and(|header| header.counts_the_lines());
    if is_counted && body.clone().next().is_some() && is_hmetis(text)? {
        first.warn("this line is read as an hMETIS header; if it is an edge, give --format named");
        return Ok(Some(Format::Hmetis));
    }
    if commented('c') || commented('C') {
        return Err(missing_header(first));
    }
    if is_counted || may_be_header(first, body) {
        return Err(match HmetisHeader::read(text) {
            Err(limit @ Error::Limit(_)) => limit,
            _ => first.error(
                "ambiguous: this is an edge, or a header that does not fit the file; give \
                 --format named for sets, --format edge-list for a graph, or --format hmetis",
            ),
        });
    }
    Ok(None)
}

/// Only 0s and 1s, with a 0 below the first line, where no numbered format has one.
fn is_bit_table<'a>(first: Line<'a>, body: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    let mut words = body.clone().flat_map(dimacs::words);
    first.words().chain(words.clone()).all(|word| word == "0" || word == "1")
        && words.any(|word| word == "0")
}

/// A METIS graph with as many edges as vertices or more is a valid hMETIS file too.
fn is_metis(text: &Text, first: Line, is_commented: bool) -> Result<bool> {
    let outcome = text.quietly(|| metis::read(text));
    if text.has_extension("graph") || text.has_extension("metis") {
        return outcome.map(|_| true).map_err(|error| match error {
            Error::Input(cause) => Error::Input(format!(
                "{cause}; if the extension misleads and this is not METIS, give --format"
            )),
            limit => limit,
        });
    }
    if outcome.is_err() || first.words().nth(1) == Some("0") {
        return Ok(false);
    }
    if is_hmetis(text)? {
        return Err(first.error(
            "ambiguous: this is a METIS graph and also an hMETIS hypergraph; give --format metis \
             or --format hmetis",
        ));
    }
    if !is_commented {
        first.warn("this line is read as a METIS header; if it is an edge, give --format named");
    }
    Ok(true)
}

fn is_hmetis(text: &Text) -> Result<bool> {
    match text.quietly(|| hypergraphs::read_hmetis(text)) {
        Err(limit @ Error::Limit(_)) => Err(limit),
        outcome => Ok(outcome.is_ok()),
    }
}

/// Whether the line could give the numbers of vertices and edges, in either order, of a file that
/// is damaged or in no format of ours.
fn may_be_header<'a>(first: Line, body: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    let number = |word: &str| word.parse().unwrap_or(usize::MAX);
    let counts: Vec<usize> = first.words().take(4).map(number).collect();
    // What follows the first two numbers of a line may be a weight.
    let mut later = body.clone().flat_map(|line| dimacs::words(line).take(2)).map(number);
    match counts[..] {
        [0, ..] => false,
        [_] | [_, _, 0 | 1 | 10 | 11] => true,
        [a, b] => a == body.count() || later.all(|vertex| vertex <= a.max(b)),
        _ => false,
    }
}

pub(super) fn ends_like_a_clause(line: Line) -> bool {
    let is_literal = |word: &str| is_digits(word.trim_start_matches('-'));
    let opens = |word: &str| is_literal(word) || matches!(word, "a" | "e" | "A" | "E");
    line.words().take(1).all(opens)
        && line.words().skip(1).all(is_literal)
        && line.words().last() == Some("0")
}

pub(super) fn missing_header(first: Line) -> Error {
    first.error("the `p` line is missing; for a plain list of edges give --format named")
}
