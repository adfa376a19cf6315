//! What the numbered formats share: `c` comments, the `p` line, vertex numbers and declared counts.

use crate::formats::foreign;
use crate::formats::format::Format;
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text, quoted};
use crate::runtime::error::{Error, Result};
use avoidcert_check::Vertex;
use std::fmt::Display;

/// Only the variables that occur count towards the checker's limit, whatever their numbers.
pub(super) const VARIABLE_NUMBERS: Limit = Limit(i32::MAX as usize, "the number of a variable");

pub(super) fn is_comment(line: Line) -> bool {
    line.content.starts_with(['c', 'C', '#', '%'])
}

/// The words of a line that come before any comment.
pub(super) fn words(line: Line<'_>) -> impl Iterator<Item = &str> + Clone {
    let commented = is_comment(line);
    line.words().take_while(move |&word| !commented && word != "c")
}

pub(super) fn has_data(line: Line) -> bool {
    words(line).next().is_some()
}

/// What a line `p KIND ...` announces.
pub(super) fn header_format(line: Line) -> Option<Format> {
    let mut words = line.words();
    words.next().filter(|first| first.eq_ignore_ascii_case("p"))?;
    match words.next()?.to_ascii_lowercase().as_str() {
        "cnf" => Some(Format::Qdimacs),
        "hs" => Some(Format::PaceHypergraph),
        "ds" | "tw" | "td" | "vc" | "cep" | "tww" => Some(Format::PaceGraph),
        "edge" | "edges" | "col" | "clq" => Some(Format::DimacsGraph),
        _ => None,
    }
}

/// The first line with data, where the header must be. `form` shows a header in messages.
pub(super) fn header_line<'a>(text: &'a Text, form: &str) -> Result<Line<'a>> {
    let first = text.lines().find(|&line| has_data(line));
    first.ok_or_else(|| text.error_at_end(format!("the file ends before the header `{form}`")))
}

pub(super) fn wrong_header(line: Line, form: &str) -> Error {
    line.error(format!("expected the header `{form}`, found {}", quoted(line.content)))
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub line: Line<'a>,
    /// The number of vertices or variables.
    pub order: usize,
    /// The number of edges or clauses.
    pub size: usize,
}

impl<'a> Header<'a> {
    /// Reads the `p` line, which must come first and announce nothing but this kind of instance.
    pub fn read(text: &'a Text, format: Format) -> Result<Header<'a>> {
        let (form, order, size) = match format {
            Format::Qdimacs => ("p cnf VARIABLES CLAUSES", VARIABLE_NUMBERS, Limit::CLAUSES),
            Format::PaceHypergraph => ("p hs VERTICES EDGES", Limit::VERTICES, Limit::SETS),
            _ => ("p KIND VERTICES EDGES", Limit::VERTICES, Limit::GRAPH_EDGES),
        };
        let line = header_line(text, form)?;
        foreign::check_line(line)?;
        // Graphs have a KIND for each problem that is posed on them.
        let announced = header_format(line).filter(|&own| own != Format::DimacsGraph);
        let header = match words(line).take(5).collect::<Vec<_>>()[..] {
            ["p" | "P", _, first, second] if announced.unwrap_or(Format::PaceGraph) == format => {
                Header { line, order: line.count(first, order)?, size: line.count(second, size)? }
            }
            _ => return Err(wrong_header(line, form)),
        };
        match header.body().find(|&line| header_format(line).is_some()) {
            Some(second) => Err(second.error("a second header; give each instance its own file")),
            None => Ok(header),
        }
    }

    /// Every later line, with the blank ones and the comments.
    pub fn body(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.line.text.lines().skip(self.line.number)
    }

    pub fn miscount(self, found: impl Display, things: &str) -> String {
        format!(
            "the header gives {} as the number of {things}, but the file has {found}",
            self.size
        )
    }

    /// A file that is cut at the end of a line shows it only by its count.
    pub fn compare_size(self, found: usize, things: &str) -> Result<()> {
        let (text, counts) = (self.line.text, self.miscount(found, things));
        if found < self.size && !text.options.assume_complete {
            return Err(text.error_at_end(format!(
                "the file is cut off: {counts}; if only the header is wrong, give --assume-complete"
            )));
        }
        if found != self.size {
            self.line.warn(format!("{counts}; the count is ignored"));
        }
        Ok(())
    }

    pub fn vertex(self, line: Line, word: &str) -> Result<Vertex> {
        match line.number(word, "a vertex number")? {
            0 => Err(line.error("there is no vertex 0: this format numbers vertices from 1")),
            number if number <= self.order => Ok(Vertex(number as u32 - 1)),
            _ => Err(line.error(format!(
                "vertex {} is out of range: the header gives {} as the number of vertices",
                quoted(word),
                self.order
            ))),
        }
    }
}
