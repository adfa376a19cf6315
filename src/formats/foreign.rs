//! Other programs' formats, known by name so that none is taken for a list of sets.

use super::text::{Line, Text};
use crate::runtime::error::{Error, Result};

/// A name, its extensions, and how one of its first lines begins, in lower case.
const TEXTS: [(&str, &[&str], &[&str]); 19] = [
    ("Matrix Market", &["mtx"], &["%%matrixmarket"]),
    ("GraphML, GEXF or other XML", &["graphml", "gexf", "xml"], &["<?xml", "<graphml", "<gexf"]),
    ("Pajek's format", &["net", "paj"], &["*vertices"]),
    ("GML", &["gml"], &["graph [", "creator \""]),
    ("Graphviz's DOT", &["dot", "gv"], &["graph {", "graph g {", "strict graph", "digraph "]),
    ("LEDA's format", &["gw", "leda"], &["leda.graph"]),
    ("UCINET's DL", &["dl"], &["dl n="]),
    ("the Large Graph Layout format", &["lgl"], &[]),
    ("the Trivial Graph Format", &["tgf"], &[]),
    ("Cytoscape's SIF", &["sif"], &[]),
    ("the format of Graphs.jl", &["lg"], &[]),
    ("the format of SimpleHypergraphs.jl", &["hgf"], &[]),
    ("PaToH's format", &["patoh"], &[]),
    ("YAML", &["yaml", "yml"], &["%yaml"]),
    ("QCIR", &["qcir"], &["#qcir"]),
    ("the input of nauty's dreadnaut", &["dre"], &[]),
    ("a listing by nauty's showg or listg", &[], &["graph 1, order "]),
    ("PACE's format for hypertree width", &[], &["p htd "]),
    ("DIMACS's format for shortest paths", &[], &["p sp "]),
];

/// A name, and the bytes that it begins with.
const BINARIES: [(&str, &[u8]); 7] = [
    ("compressed with gzip", b"\x1f\x8b"),
    ("compressed with xz", b"\xfd7zXZ"),
    ("compressed with zstd", b"\x28\xb5\x2f\xfd"),
    ("a spreadsheet or a zip archive", b"PK\x03\x04"),
    ("an old Excel workbook", b"\xd0\xcf\x11\xe0"),
    ("numpy's binary format", b"\x93NUMPY"),
    ("MATLAB's binary format", b"MATLAB 5.0"),
];

pub(super) fn check_bytes(origin: &str, bytes: &[u8]) -> Result<()> {
    match BINARIES.iter().find(|(_, start)| bytes.starts_with(start)) {
        Some((name, _)) => {
            Err(Error::input(format!("the file is {name}; unpack it, or save it as text"))
                .in_file(origin))
        }
        None => Ok(()),
    }
}

pub(super) fn check(text: &Text) -> Result<()> {
    const OPENING_LINES: usize = 100;
    if let Some((name, ..)) = TEXTS.iter().find(|(_, ends, _)| text.has_extension(ends)) {
        return Err(refusal(text.at(1), name));
    }
    text.lines().take(OPENING_LINES).try_for_each(check_line)
}

pub(super) fn check_line(line: Line) -> Result<()> {
    let begins = |start: &&str| {
        line.content.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
    };
    match TEXTS.iter().find(|(.., starts)| starts.iter().any(begins)) {
        Some((name, ..)) => Err(refusal(line, name)),
        // Lists of sets have this extension too, but write no `E1(a,b),`.
        None if line.content.ends_with("),") && line.text.has_extension(&["hg"]) => {
            Err(refusal(line, "HyperBench's format"))
        }
        None => Ok(()),
    }
}

fn refusal(line: Line, name: &str) -> Error {
    line.error(format!("this is {name}, which is not read; convert it to one that --format lists"))
}
