//! Tells the formats apart by their content.

use super::format::Format;
use super::hypergraphs::HmetisHeader;
use super::text::{Line, Text, is_digits, quoted};
use super::{dimacs, graph6, named};
use crate::runtime::error::{Error, Result};

pub(super) fn format(text: &Text) -> Result<Format> {
    if let Some(format) = text.lines().find_map(declared_format) {
        return Ok(format);
    }
    let data = text.lines().filter(|&line| dimacs::has_data(line));
    let first = data.clone().next();
    if first.is_some_and(|line| line.words().all(is_digits))
        && (text.has_extension("hgr") || data.clone().flat_map(dimacs::words).all(is_digits))
    {
        return format_of_numbers(text);
    }
    if graph6::resembles(text) {
        return Ok(Format::Graph6);
    }
    if named::is_marked(text) {
        return Ok(Format::Named);
    }
    let Some(first) = first else {
        return Err(text.error_at_end("the input holds nothing but comments"));
    };
    let numbered = |line: Line, skipped| line.words().skip(skipped).all(is_digits);
    if dimacs::header_kind(first).is_some() && numbered(first, 2) && first.words().count() > 2 {
        let header = quoted(first.content);
        return Err(first.error(format!("unknown kind of header {header}; see --format")));
    }
    if data.clone().all(ends_like_a_clause) {
        return Err(missing_header(first));
    }
    if data.clone().all(|line| line.words().next() == Some("e") && numbered(line, 1)) {
        return Ok(Format::DimacsGraph);
    }
    if named::resembles(text) {
        // A title or a `c` comment would become an edge, so the guess is not silent.
        first.warn("every line is read as an edge; begin with the line `edges:` to confirm that");
        return Ok(Format::Named);
    }
    Err(first.error(
        "the format is not recognised; for a list of edges with named vertices, \
         begin with the line `edges:` or give --format named",
    ))
}

fn declared_format(line: Line) -> Option<Format> {
    match dimacs::header_kind(line)?.as_str() {
        "cnf" => Some(Format::Qdimacs),
        "hs" => Some(Format::PaceHypergraph),
        "ds" | "tw" | "td" | "vc" | "cep" | "tww" => Some(Format::PaceGraph),
        "edge" | "edges" | "col" | "clq" => Some(Format::DimacsGraph),
        _ => None,
    }
}

fn ends_like_a_clause(line: Line) -> bool {
    let literal = |word: &str| is_digits(word.trim_start_matches('-'));
    line.words().last() == Some("0") && line.words().skip(1).all(literal)
}

fn missing_header(first: Line) -> Error {
    first.error("the `p` line is missing; for a plain list of edges give --format named")
}

/// Lines of numbers are hMETIS, a plain list of edges, or a file that has lost its `p` line.
fn format_of_numbers(text: &Text) -> Result<Format> {
    let mut data = text.lines().filter(|&line| dimacs::has_data(line));
    let first = data.clone().next().expect("there is a line of numbers");
    let commented = |mark: char| text.lines().any(|line| line.content.starts_with(mark));
    if text.has_extension("hgr") && !commented('c') || commented('%') {
        return Ok(Format::Hmetis);
    }
    if data.nth(1).is_some_and(ends_like_a_clause) && data.all(ends_like_a_clause) {
        return Err(missing_header(first));
    }
    let header = HmetisHeader::read(text);
    if header.as_ref().is_ok_and(HmetisHeader::counts_the_lines) {
        first.warn("this line is read as an hMETIS header; if it is an edge, give --format named");
        return Ok(Format::Hmetis);
    }
    if commented('c') || commented('C') {
        return Err(missing_header(first));
    }
    match header {
        Err(Error::Input(_)) if first.words().count() > 1 => Ok(Format::Named),
        Err(limit @ Error::Limit(_)) => Err(limit),
        _ => Err(first.error(
            "ambiguous: this is an edge, or the header of an hMETIS file that is cut off or \
             miscounted; give --format named or --format hmetis",
        )),
    }
}
