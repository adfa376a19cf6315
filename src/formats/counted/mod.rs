//! The formats that number their vertices, and whose header counts what follows.

mod dimacs;
pub(super) mod graphs;
pub(super) mod hypergraphs;
pub(super) mod metis;
pub(super) mod qdimacs;

use super::format::Format;
use super::text::{Text, is_digits};

/// By a `p` line, or else by an extension that goes with the first word.
pub(super) fn declared_format(text: &Text) -> Option<Format> {
    if let Some(format) = text.lines().find_map(dimacs::header_format) {
        return Some(format);
    }
    let first = text.lines().flat_map(dimacs::words).next().unwrap_or_default();
    let extensions: [(&[&str], bool, Format); 4] = [
        (&["hgr", "hmetis"], is_digits(first), Format::Hmetis),
        (&["graph", "metis"], is_digits(first), Format::Metis),
        (&["col", "clq"], first == "e", Format::DimacsGraph),
        (&["cnf", "qcnf", "qdimacs"], true, Format::Qdimacs),
    ];
    extensions.iter().find(|(ends, fits, _)| *fits && text.has_extension(ends)).map(|row| row.2)
}
