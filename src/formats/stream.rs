//! Opening an input: a stream, whose lines are read as they arrive, or a file that is read whole.

use super::by_format::read_text;
use super::format::{Format, ReadOptions};
use super::reading::{self, Reading};
use super::text::{Text, has_extension, lines_of, trimmed};
use super::{foreign, graph6, json_lines};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

/// How many lines are looked at to tell a stream from a file with one game.
const OPENING_LINES: usize = 100;
/// Reading one byte past the limit shows that the input is too long.
const PAST_THE_LIMIT: usize = (256 << 20) + 1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Framing {
    Graph6,
    JsonLines,
}

pub(crate) enum Opened<'a> {
    Whole(Reading),
    Lines(Lines<'a>),
}

/// One input of a stream, which may yet prove to be malformed.
pub(crate) struct Record {
    pub line: usize,
    /// Without padding or a header. `None` if it is too long to keep.
    pub text: Option<String>,
    framing: Framing,
}

impl Record {
    /// The reading has one instance.
    pub fn read(&self, origin: &str, mut options: ReadOptions) -> Result<Reading> {
        let Some(content) = &self.text else {
            return Err(too_long().at_line(origin, self.line));
        };
        let format = if self.framing == Framing::Graph6 { Format::Graph6 } else { Format::Json };
        options.format.get_or_insert(format);
        let text = Text::new(origin, self.line, content, options)?;
        // A stray Ctrl-Z or a doubled header looks like an input until it stands alone.
        let Some(line) = graph6::graph_lines(&text).next() else {
            return Err(text.at(1).error("the line holds no input"));
        };
        if self.framing == Framing::JsonLines {
            json_lines::check(line)?;
        }
        let mut reading = read_text(text)?;
        reading.instances.iter_mut().for_each(|parsed| parsed.line = self.line);
        Ok(reading)
    }
}

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &Path, options: ReadOptions) -> Result<Opened<'static>> {
    let origin = reading::origin(path);
    if path == Path::new("-") {
        return begin(&origin, io::stdin(), true, options);
    }
    let file = off_the_clock(|| std::fs::File::open(path)).map_err(cannot_read(&origin))?;
    // As for `/dev/stdin`, or a shell's `<(...)`.
    let is_pipe = path.extension().is_none() && !path.is_file();
    begin(&origin, file, is_pipe, options)
}

/// Reads a stream as far as it takes to recognise it, and all of any other input.
pub(super) fn begin<'a>(
    origin: &str,
    source: impl Read + Send + 'a,
    is_pipe: bool,
    options: ReadOptions,
) -> Result<Opened<'a>> {
    let mut source =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source));
    let mut bytes = Vec::new();
    let framing = match declared_framing(origin, options) {
        Some(framing) => Some(framing),
        None => off_the_clock(|| opening(origin, &mut source, &mut bytes, options))?,
    };
    let framing = match framing {
        Some(framing) => framing,
        None => {
            let mut rest = source.by_ref().take((PAST_THE_LIMIT - bytes.len()) as u64);
            off_the_clock(|| rest.read_to_end(&mut bytes)).map_err(cannot_read(origin))?;
            // Growing may have left as much again unused, which a cap on address space counts.
            bytes.shrink_to_fit();
            match decode(origin, &bytes, options).and_then(|text| read_file(origin, text)) {
                Ok(reading) => return Ok(Opened::Whole(reading)),
                Err(error @ Error::Input(_)) => {
                    let text = decode(origin, &bytes, options)?;
                    late_framing(&text, is_pipe).ok_or(error)?
                }
                Err(error) => return Err(error),
            }
        }
    };
    let source = Box::new(Cursor::new(bytes).chain(source));
    let (origin, ready) = (origin.into(), VecDeque::new());
    Ok(Opened::Lines(Lines { framing, source, origin, count: 0, ready }))
}

/// An undecodable byte becomes U+FFFD, which no name or number may hold.
fn decode<'a>(origin: &'a str, bytes: &[u8], options: ReadOptions) -> Result<Text<'a>> {
    if bytes.len() >= PAST_THE_LIMIT {
        return Err(too_long().in_file(origin));
    }
    foreign::check_bytes(origin, bytes)?;
    Text::new(origin, 1, &String::from_utf8_lossy(bytes), options)
}

fn read_file(origin: &str, text: Text) -> Result<Reading> {
    if trimmed(&text.content).is_empty() { Err(reading::empty(origin)) } else { read_text(text) }
}

fn declared_framing(origin: &str, options: ReadOptions) -> Option<Framing> {
    match options.format {
        Some(Format::Graph6) => Some(Framing::Graph6),
        Some(Format::JsonLines) => Some(Framing::JsonLines),
        None if has_extension(origin, &["g6", "s6", "graph6", "sparse6"]) => Some(Framing::Graph6),
        _ => None,
    }
}

/// Reads into `bytes` until they show whether this is a stream.
fn opening(
    origin: &str,
    source: &mut impl BufRead,
    bytes: &mut Vec<u8>,
    options: ReadOptions,
) -> Result<Option<Framing>> {
    let mut lines = 0;
    while lines < OPENING_LINES && bytes.len() < PAST_THE_LIMIT {
        let start = bytes.len();
        let taken = source.by_ref().take((PAST_THE_LIMIT - start) as u64).read_until(b'\n', bytes);
        let is_whole = taken.map_err(cannot_read(origin))? == 0;
        let holds_input = |line| graph6::payload(line).is_some();
        if !is_whole && !lines_of(&String::from_utf8_lossy(&bytes[start..])).any(holds_input) {
            continue;
        }
        lines += 1;
        let text = decode(origin, bytes, options)?;
        if options.format.is_none() && graph6::begins(&text) {
            return Ok(Some(Framing::Graph6));
        }
        if let Some(is_json) = json_lines::begins(&text, is_whole) {
            return Ok(is_json.then_some(Framing::JsonLines));
        }
    }
    Ok(None)
}

/// A text that cannot be read whole is still a stream if half of its first lines are good inputs.
/// So is an empty pipe: a generator with nothing to list prints nothing.
fn late_framing(text: &Text, is_pipe: bool) -> Option<Framing> {
    let sample: Vec<_> = graph6::graph_lines(text).take(OPENING_LINES).collect();
    let is_nothing = is_pipe && trimmed(&text.content).is_empty();
    if text.options.format.is_none() && (is_nothing || graph6::are_most(&sample)) {
        return Some(Framing::Graph6);
    }
    let is_json = match sample.len() {
        0 => text.has_extension(&["jsonl", "ndjson"]),
        1 => false,
        _ => json_lines::are_most(text, &sample),
    };
    is_json.then_some(Framing::JsonLines)
}

fn cannot_read(origin: &str) -> impl Fn(io::Error) -> Error {
    move |cause| Error::input(format!("cannot read: {cause}")).in_file(origin)
}

fn too_long() -> Error {
    Error::too_large("past the limit on the size of an input (256 MiB)")
}

/// The records of a stream. An error is one of reading, after which nothing more can be had.
pub(crate) struct Lines<'a> {
    pub framing: Framing,
    source: Box<dyn BufRead + Send + 'a>,
    origin: String,
    count: usize,
    /// Lines that end in CR alone come together.
    ready: VecDeque<Record>,
}

impl Lines<'_> {
    /// Reads to the next LF. Tells whether there was anything to read.
    fn advance(&mut self) -> io::Result<bool> {
        let (mut bytes, framing) = (Vec::new(), self.framing);
        self.source.by_ref().take(PAST_THE_LIMIT as u64).read_until(b'\n', &mut bytes)?;
        if bytes.len() == PAST_THE_LIMIT {
            if !bytes.ends_with(b"\n") {
                self.source.skip_until(b'\n')?;
            }
            self.count += 1;
            self.ready.push_back(Record { line: self.count, text: None, framing });
            return Ok(true);
        }
        for content in lines_of(&String::from_utf8_lossy(&bytes)) {
            self.count += 1;
            if let Some(text) = graph6::payload(content) {
                self.ready.push_back(Record { line: self.count, text: Some(text.into()), framing });
            }
        }
        Ok(!bytes.is_empty())
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        while self.ready.is_empty() {
            match off_the_clock(|| self.advance()) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(cause) => return Some(Err(cannot_read(&self.origin)(cause))),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
