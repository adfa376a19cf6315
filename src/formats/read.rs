//! From a file to the instances that it holds.

use super::format::{Format, ReadOptions};
use super::instance::Parsed;
use super::stream::Framing;
use super::text::{Limit, MAX_INPUT_BYTES, MOST_WARNINGS, Text};
use super::{adjacency, bipartite, detect, edge_list, graph6, graphs, hypergraphs};
use super::{json_lines, matrix, metis, named, node_link, pg, qdimacs};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use crate::runtime::text::Sink;
use std::io::{self, Read};
use std::path::Path;

/// The contents of one file: one instance, or any number in a stream or collection of graphs.
#[derive(Debug)]
pub(crate) struct Reading {
    pub instances: Vec<Parsed>,
    pub warnings: Vec<String>,
    origin: String,
}

impl Reading {
    /// Sends the warnings, and gives the instances.
    pub fn warn(self, sink: Sink) -> Vec<Parsed> {
        self.warnings.iter().for_each(|warning| sink(&format!("warning: {warning}")));
        self.instances
    }

    /// Sends the warnings, and refuses a stream.
    pub fn only(self, sink: Sink) -> Result<Parsed> {
        if let Some(Parsed { line, .. }) = self.instances.get(1) {
            let cause = "a second graph, where only one is expected";
            return Err(Error::Input(format!("{}, line {line}: {cause}", self.origin)));
        }
        if self.instances.is_empty() {
            return Err(empty(&self.origin));
        }
        Ok(self.warn(sink).remove(0))
    }
}

/// `origin` names the input in messages.
pub(crate) fn read(origin: &str, bytes: &[u8], options: ReadOptions) -> Result<Reading> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(too_long(origin));
    }
    let text = Text::decode(origin, bytes, options)?;
    if graph6::is_empty_stream(&text) {
        return Ok(Reading { instances: Vec::new(), warnings: Vec::new(), origin: origin.into() });
    }
    if text.is_blank() {
        return Err(empty(origin));
    }
    if json_lines::begins(&text, true) == Some(true) {
        return read_json_lines(origin, &text);
    }
    read_document(origin, text)
}

/// One line of a stream, with one instance.
pub(crate) fn read_line(
    origin: &str,
    number: usize,
    content: &str,
    framing: Framing,
    mut options: ReadOptions,
) -> Result<Reading> {
    options.format = match framing {
        Framing::Graph6 => Some(Format::Graph6),
        Framing::JsonLines => options.format.filter(|&format| format != Format::JsonLines),
    };
    let text = Text::of_line(origin, number, content, options)?;
    // A stray Ctrl-Z or a doubled header looks like an input until it stands alone.
    if graph6::graph_lines(&text).next().is_none() {
        return Err(text.at(1).error("the line holds no input"));
    }
    if framing == Framing::JsonLines {
        text.lines().try_for_each(json_lines::check)?;
    }
    let mut reading = read_document(origin, text)?;
    reading.instances.iter_mut().for_each(|parsed| parsed.line = number);
    Ok(reading)
}

fn read_json_lines(origin: &str, text: &Text) -> Result<Reading> {
    let mut all = Reading { instances: Vec::new(), warnings: Vec::new(), origin: origin.into() };
    let mut doubt = None;
    for line in json_lines::lines(text) {
        line.within(Limit::GRAPHS, all.instances.len() + 1)?;
        if !all.instances.is_empty() {
            doubt = doubt.or(json_lines::doubt(origin, line.content, text.options));
        }
        let one = read_line(origin, line.number, line.content, Framing::JsonLines, text.options)?;
        all.instances.extend(one.instances);
        all.warnings.extend(one.warnings);
        all.warnings.truncate(MOST_WARNINGS + 1);
    }
    if let Some(one_too_many) = all.warnings.get_mut(MOST_WARNINGS) {
        *one_too_many = format!("{origin}: further warnings are left out");
    }
    all.warnings.extend(doubt.map(|doubt| format!("{origin}: {doubt}")));
    Ok(all)
}

fn read_document(origin: &str, text: Text) -> Result<Reading> {
    let mut instances = match text.options.format.map_or_else(|| detect::format(&text), Ok)? {
        Format::Qdimacs => vec![qdimacs::read(&text)?],
        Format::Hmetis => vec![hypergraphs::read_hmetis(&text)?],
        Format::PaceHypergraph => vec![hypergraphs::read_pace(&text)?],
        Format::PaceGraph | Format::DimacsGraph => vec![graphs::read(&text)?],
        // A time limit is for each graph, so a long stream must not use it up.
        Format::Graph6 if graph6::is_stream(&text) => off_the_clock(|| graph6::read(&text))?,
        Format::Graph6 => graph6::read(&text)?,
        Format::JsonLines => unreachable!("JSON Lines are read one at a time"),
        Format::Named => vec![named::read(&text)?],
        Format::EdgeList => vec![edge_list::read(&text)?],
        Format::AdjacencyList => adjacency::read(&text)?,
        Format::Matrix => matrix::read(&text)?,
        Format::NodeLink => vec![node_link::read(&text)?],
        Format::Metis => vec![metis::read(&text)?],
        Format::Pg => vec![pg::read(&text)?],
    };
    if let Some(vertices) = text.options.bipartite {
        let convert = |parsed: Parsed| {
            let line = text.at(parsed.line);
            bipartite::hypergraph(parsed, vertices).map_err(|error| error.about(line.place()))
        };
        instances = instances.into_iter().map(convert).collect::<Result<_>>()?;
    }
    Ok(Reading { instances, warnings: text.into_warnings(), origin: origin.into() })
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read_path(path: &Path, options: ReadOptions) -> Result<Reading> {
    let mut bytes = Vec::new();
    let source = off_the_clock(|| open(path)).map_err(cannot_read(&origin(path)))?;
    read_rest(path, source, &mut bytes)?;
    read_from(path, &bytes, options)
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    })
}

/// Adds to `bytes` what is left of the input, up to just past the limit.
pub(crate) fn read_rest(path: &Path, source: impl Read, bytes: &mut Vec<u8>) -> Result<()> {
    let (origin, most) = (origin(path), MAX_INPUT_BYTES as u64);
    if path != Path::new("-") && path.metadata().is_ok_and(|file| file.len() > most) {
        return Err(too_long(&origin));
    }
    let room = (most + 1).saturating_sub(bytes.len() as u64);
    off_the_clock(|| source.take(room).read_to_end(bytes)).map_err(cannot_read(&origin))?;
    // Growing may have left as much again unused, which a cap on address space counts.
    bytes.shrink_to_fit();
    Ok(())
}

/// The instances in all the bytes of this input.
pub(crate) fn read_from(path: &Path, bytes: &[u8], mut options: ReadOptions) -> Result<Reading> {
    // A generator with nothing to list prints nothing, and its pipe has no extension to go by.
    if bytes.trim_ascii().is_empty() && is_pipe(path) {
        options.format.get_or_insert(Format::Graph6);
    }
    read(&origin(path), bytes, options)
}

pub(crate) fn cannot_read(origin: &str) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Input(format!("{origin}: cannot read: {cause}"))
}

/// Standard input, or the like of `/dev/stdin` and a shell's `<(...)`.
fn is_pipe(path: &Path) -> bool {
    path == Path::new("-") || (path.extension().is_none() && !path.is_file())
}

/// What messages call this input.
pub(crate) fn origin(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub(crate) fn empty(origin: &str) -> Error {
    Error::Input(format!("{origin}: the input is empty"))
}

pub(crate) fn too_long(origin: &str) -> Error {
    Error::Limit(format!("{origin}: past the limit on the size of an input (256 MiB)"))
}

/// Reads the bytes in every way, and panics unless each board or formula is written and read back
/// unchanged.
#[cfg(any(test, fuzzing))]
pub(crate) fn fuzz(bytes: &[u8]) {
    let plain = ReadOptions::default();
    let unusual = [
        ReadOptions { assume_complete: true, ..plain },
        ReadOptions { spaced_names: true, ..plain },
        ReadOptions { bipartite: Some(2), ..plain },
    ];
    for line in String::from_utf8_lossy(bytes).split(['\n', '\r']).take(3) {
        for framing in [Framing::Graph6, Framing::JsonLines] {
            let reading = read_line("stream", 1, line, framing, plain);
            assert!(reading.ok().is_none_or(|reading| reading.instances.len() == 1));
        }
    }
    let ways = Format::ALL.into_iter().map(ReadOptions::from).chain([plain]).chain(unusual);
    for reading in ways.filter_map(|options| read("input", bytes, options).ok()) {
        for Parsed { instance, .. } in reading.instances {
            if matches!(instance, super::Instance::Game(_)) {
                continue;
            }
            let written = instance.to_string();
            let again = read("written", written.as_bytes(), plain).expect("our own file is read");
            assert_eq!(again.instances[0].instance, instance);
        }
    }
}
