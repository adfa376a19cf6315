//! Inputs that come one on each line, read as they arrive.

use super::format::{Format, ReadOptions};
use super::read::{self, Reading, cannot_read, too_long};
use super::text::{MAX_INPUT_BYTES, Text, lines_of};
use super::{detect, graph6, json_lines};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::off_the_clock;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

/// How many lines are looked at to tell a stream from a file with one game.
const OPENING_LINES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Framing {
    Graph6,
    JsonLines,
}

pub(crate) enum Opened {
    Whole(Reading),
    Lines(Lines),
}

/// One input of a stream, which may yet prove to be malformed.
pub(crate) struct Record {
    pub line: usize,
    /// Without padding or a header. `None` if it is too long to keep.
    pub text: Option<String>,
    framing: Framing,
}

impl Record {
    pub(crate) fn read(&self, origin: &str, options: ReadOptions) -> Result<Reading> {
        match &self.text {
            Some(text) => read::read_line(origin, self.line, text, self.framing, options),
            None => Err(too_long(&format!("{origin}, line {}", self.line))),
        }
    }
}

/// Reads a file, or standard input for `-`: a stream as far as it takes to tell, and all of any other.
pub(crate) fn open(path: &Path, options: ReadOptions) -> Result<Opened> {
    let origin = read::origin(path);
    let source = off_the_clock(|| read::open(path)).map_err(cannot_read(&origin))?;
    let mut source =
        BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source));
    let mut bytes = Vec::new();
    let mut framing = off_the_clock(|| opening(&origin, &mut source, &mut bytes, options))?;
    if framing.is_none() {
        read::read_rest(path, &mut source, &mut bytes)?;
        match read::read_from(path, &bytes, options) {
            Ok(reading) => return Ok(Opened::Whole(reading)),
            Err(error @ Error::Input(_)) => {
                framing = Some(damaged_at_start(&origin, &bytes, options).ok_or(error)?);
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Opened::Lines(Lines {
        source: Box::new(Cursor::new(bytes).chain(source)),
        framing: framing.expect("any other input has been read whole"),
        origin,
        count: 0,
        ready: VecDeque::new(),
    }))
}

/// Reads into `bytes` until they show whether this is a stream.
fn opening(
    origin: &str,
    source: &mut impl BufRead,
    bytes: &mut Vec<u8>,
    options: ReadOptions,
) -> Result<Option<Framing>> {
    let mut lines = 0;
    while lines < OPENING_LINES && bytes.len() <= MAX_INPUT_BYTES {
        let (start, room) = (bytes.len(), (MAX_INPUT_BYTES + 1 - bytes.len()) as u64);
        let taken = source.by_ref().take(room).read_until(b'\n', bytes);
        let is_whole = taken.map_err(cannot_read(origin))? == 0;
        let holds_input = |line| graph6::payload(line).is_some();
        if !is_whole && !lines_of(&String::from_utf8_lossy(&bytes[start..])).any(holds_input) {
            continue;
        }
        lines += 1;
        let Ok(text) = Text::decode(origin, bytes, options) else { break };
        let is_graph6 = match options.format {
            Some(format) => format == Format::Graph6,
            None => graph6::begins(&text) && matches!(detect::format(&text), Ok(Format::Graph6)),
        };
        if is_graph6 {
            return Ok(Some(Framing::Graph6));
        }
        if let Some(is_json) = json_lines::begins(&text, is_whole) {
            return Ok(is_json.then_some(Framing::JsonLines));
        }
    }
    Ok(None)
}

/// A text that cannot be read whole is still a stream if half of its first lines are good inputs.
fn damaged_at_start(origin: &str, bytes: &[u8], options: ReadOptions) -> Option<Framing> {
    let text = Text::decode(origin, bytes, options).ok()?;
    let sample: Vec<_> = graph6::graph_lines(&text).take(OPENING_LINES).collect();
    if sample.len() < 2 {
        None
    } else if options.format.is_none() && graph6::are_most(&sample) {
        Some(Framing::Graph6)
    } else {
        json_lines::are_most(&text, &sample).then_some(Framing::JsonLines)
    }
}

/// The records of a stream. An error is one of reading, after which nothing more can be had.
pub(crate) struct Lines {
    pub framing: Framing,
    source: Box<dyn BufRead + Send>,
    origin: String,
    count: usize,
    /// Lines that end in CR alone come together.
    ready: VecDeque<Record>,
}

impl Lines {
    /// Reads to the next LF. Tells whether there was anything to read.
    fn advance(&mut self) -> io::Result<bool> {
        let (mut bytes, framing) = (Vec::new(), self.framing);
        self.source.by_ref().take(MAX_INPUT_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        if bytes.len() > MAX_INPUT_BYTES {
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

impl Iterator for Lines {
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
