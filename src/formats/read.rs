//! From a file to the instances that it holds.

use super::counted::{self, graphs, hypergraphs, metis, qdimacs};
use super::format::{Format, ReadOptions};
use super::instance::Parsed;
use super::limit::Limit;
use super::stream::{self, Opened};
use super::text::{MOST_WARNINGS, Text};
use super::{bipartite, foreign, graph6, pg, plain};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use crate::runtime::text::Sink;
use std::path::Path;

/// The contents of one file: one instance, or any number in a stream or collection of graphs.
#[derive(Debug)]
pub(crate) struct Reading {
    pub instances: Vec<Parsed>,
    pub warnings: Vec<String>,
}

impl Reading {
    /// Sends the warnings, and gives the instances.
    pub fn warn(self, sink: Sink) -> Vec<Parsed> {
        for warning in self.warnings.iter().take(MOST_WARNINGS) {
            sink(&format!("warning: {warning}"));
        }
        if self.warnings.len() > MOST_WARNINGS {
            sink("warning: further warnings are left out");
        }
        self.instances
    }

    /// Sends the warnings, and refuses a stream.
    pub fn only(self, origin: &str, sink: Sink) -> Result<Parsed> {
        match self.instances.len() {
            0 => Err(empty(origin)),
            1 => Ok(self.warn(sink).remove(0)),
            count => Err(Error::Input(format!(
                "{origin}, line {}: a second graph; expected one graph, found {count}",
                self.instances[1].line
            ))),
        }
    }
}

/// Reads all of a file, or of standard input for `-`.
pub(crate) fn read_path(path: &Path, options: ReadOptions) -> Result<Reading> {
    whole(&origin(path), stream::open(path, options)?, options)
}

/// `origin` names the input in messages.
pub(crate) fn read(origin: &str, bytes: &[u8], options: ReadOptions) -> Result<Reading> {
    whole(origin, stream::begin(origin, bytes, false, options)?, options)
}

fn whole(origin: &str, opened: Opened, options: ReadOptions) -> Result<Reading> {
    let lines = match opened {
        Opened::Whole(reading) => return Ok(reading),
        Opened::Lines(lines) => lines,
    };
    let (mut all, mut bytes) = (Reading { instances: Vec::new(), warnings: Vec::new() }, 0);
    for record in lines {
        let record = record?;
        let read = || record.read(origin, options);
        // A time limit is for each graph, so a long stream must not use it up.
        let one = if all.instances.is_empty() { read() } else { off_the_clock(read) }?;
        bytes += one.instances[0].memory();
        let place = |error: Error| error.about(format!("{origin}, line {}", record.line));
        Limit::STREAM_MIB.check(bytes >> 20).map_err(place)?;
        all.instances.extend(one.instances);
        all.warnings.extend(one.warnings);
        all.warnings.truncate(MOST_WARNINGS + 1);
    }
    Ok(all)
}

/// One file that is no stream, or one line of a stream.
pub(super) fn read_text(mut text: Text) -> Result<Reading> {
    text.options.wants_graph |= text.options.bipartite.is_some();
    let format = match text.options.format {
        Some(given) => Some(given),
        None => declared_format(&text)?,
    };
    let mut instances = match format {
        Some(Format::Qdimacs) => vec![qdimacs::read(&text)?],
        Some(Format::Hmetis) => vec![hypergraphs::read_hmetis(&text)?],
        Some(Format::PaceHypergraph) => vec![hypergraphs::read_pace(&text)?],
        Some(Format::PaceGraph | Format::DimacsGraph) => vec![graphs::read(&text)?],
        Some(Format::Metis) => vec![metis::read(&text)?],
        Some(Format::Pg) => vec![pg::read(&text)?],
        Some(Format::Graph6) => vec![graph6::read(&text)?],
        Some(Format::Named | Format::EdgeList | Format::AdjacencyList | Format::Matrix) => {
            plain::read(&text, format)?
        }
        Some(Format::Csv | Format::Json | Format::JsonLines) | None => plain::read(&text, None)?,
    };
    if let Some(vertices) = text.options.bipartite {
        let convert = |parsed: Parsed| {
            let line = text.at(parsed.line);
            bipartite::hypergraph(parsed, vertices).map_err(|error| error.about(line.place()))
        };
        instances = instances.into_iter().map(convert).collect::<Result<_>>()?;
    }
    Ok(Reading { instances, warnings: text.into_warnings() })
}

/// What the file says that it is, by a header or by its extension.
fn declared_format(text: &Text) -> Result<Option<Format>> {
    if text.has_extension(&["pg"]) || text.lines().any(pg::is_telltale) {
        return Ok(Some(Format::Pg));
    }
    if let Some(format) = counted::declared_format(text) {
        return Ok(Some(format));
    }
    foreign::check(text)?;
    // networkx begins an adjacency list with three comments, of which the second gives the time.
    let mut comments = text.lines().take_while(|line| !line.has_words());
    if text.has_extension(&["adjlist"]) || comments.any(|line| line.content.starts_with("# GMT ")) {
        return Ok(Some(Format::AdjacencyList));
    }
    Ok(text.has_extension(&["mat"]).then_some(Format::Matrix))
}

/// What messages call this input.
pub(crate) fn origin(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub(super) fn empty(origin: &str) -> Error {
    Error::Input(format!("{origin}: the input is empty"))
}

/// Reads the bytes in every way, and panics unless each board or formula is written and read back
/// unchanged.
#[cfg(any(test, fuzzing))]
pub(crate) fn fuzz(bytes: &[u8]) {
    use super::Instance;
    let plain = ReadOptions::default();
    let unusual = [
        ReadOptions { wants_graph: true, ..plain },
        ReadOptions { assume_complete: true, spaced_names: true, ..plain },
        ReadOptions { titles: true, padded: true, ..plain },
        ReadOptions { bipartite: Some(2), ..plain },
    ];
    let ways = Format::ALL.into_iter().map(ReadOptions::from).chain([plain]).chain(unusual);
    for reading in ways.filter_map(|options| read("input", bytes, options).ok()) {
        for Parsed { instance, .. } in reading.instances {
            let format = match instance {
                Instance::Formula(_) => Format::Qdimacs,
                Instance::Hypergraph(_) => Format::PaceHypergraph,
                Instance::Graph(_) => Format::PaceGraph,
                Instance::Game(_) => continue,
            };
            let again = read("written", instance.to_string().as_bytes(), format.into());
            assert_eq!(again.expect("our own file is read").instances[0].instance, instance);
        }
    }
}
