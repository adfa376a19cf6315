//! From bytes to numbered lines and words, and the messages that point back at them.

use super::format::ReadOptions;
use crate::runtime::error::{Error, Result};
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;

const MAX_VERTICES: usize = avoidcert_check::Limit::VERTICES.0 as usize;
const MAX_EDGES: usize = avoidcert_check::Limit::EDGES.0 as usize;

/// The largest allowed count of something, and what it counts.
#[derive(Clone, Copy)]
pub(super) struct Limit(pub usize, pub &'static str);

impl Limit {
    pub const VERTICES: Limit = Limit(MAX_VERTICES, "vertices");
    pub const VARIABLES: Limit = Limit(MAX_VERTICES, "variables");
    pub const LOSING_SETS: Limit = Limit(MAX_EDGES, "losing sets");
    pub const CLAUSES: Limit = Limit(MAX_EDGES, "clauses");
    pub const GRAPH_EDGES: Limit = Limit(1 << 24, "edges of a graph");

    pub fn check(self, count: usize) -> Result<()> {
        let Limit(most, things) = self;
        if count > most {
            return Err(Error::Limit(format!("past the limit on {things} ({most})")));
        }
        Ok(())
    }
}

pub(super) struct Text<'a> {
    pub options: ReadOptions,
    origin: &'a str,
    content: Cow<'a, str>,
    warnings: RefCell<Vec<String>>,
}

impl<'a> Text<'a> {
    pub fn decode(origin: &'a str, bytes: &'a [u8], options: ReadOptions) -> Result<Text<'a>> {
        let refuse = |cause: &str| Err(Error::Input(format!("{origin}: {cause}")));
        let content = match bytes {
            [0x1f, 0x8b, ..]
            | [0xfd, b'7', b'z', b'X', b'Z', ..]
            | [0x28, 0xb5, 0x2f, 0xfd, ..] => {
                return refuse("the file is compressed; unpack it first");
            }
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
            _ => Some(utf8_or_latin1(bytes)),
        };
        let Some(content) = content else {
            return refuse("the file is cut off inside a UTF-16 character");
        };
        let text = Text { options, origin, content, warnings: RefCell::default() };
        let strays = [
            ('\0', "a zero byte: this is not a text file"),
            ('\x1b', "a terminal's escape code; save the file without colours"),
        ];
        if let Some((stray, cause)) = strays.iter().find(|stray| text.content.contains(stray.0)) {
            let line = text.lines().find(|line| line.content.contains(*stray));
            return Err(line.expect("trimming removes neither character").error(cause));
        }
        if text.lines().all(|line| line.content.is_empty()) {
            return refuse("the input is empty");
        }
        Ok(text)
    }

    /// Every line, trimmed. A line ends with LF, CR LF or CR.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        // DOS editors end a file with Ctrl-Z, and a second conversion to CR LF doubles the CR.
        let pieces = self.content.trim_end_matches('\x1a').split_inclusive('\n');
        let lines = pieces.flat_map(|piece| match piece.strip_suffix('\n') {
            Some(ended) => ended.trim_end_matches('\r').split('\r'),
            None => piece.strip_suffix('\r').unwrap_or(piece).split('\r'),
        });
        lines.zip(1..).map(|(content, number)| Line {
            text: self,
            number,
            content: content.trim_matches(is_space),
        })
    }

    /// The line with this number, for a message.
    pub fn at(&self, number: usize) -> Line<'_> {
        Line { text: self, number, content: "" }
    }

    pub fn ends_inside_a_line(&self) -> bool {
        !self.content.trim_end_matches([' ', '\t', '\x1a']).ends_with(['\n', '\r'])
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.origin.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
    }

    /// A fault of the file as a whole, reported at its end.
    pub fn error_at_end(&self, cause: impl Display) -> Error {
        let last = self.lines().filter(|line| !line.content.is_empty()).last();
        last.expect("`decode` refuses an empty input").error(cause)
    }

    pub fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner()
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'_, str>> {
    let (pairs, odd) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    odd.is_empty().then(|| characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// Latin-1 gives each stray byte its own character, so names that differ stay different.
fn utf8_or_latin1(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let mut content = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            content.push_str(chunk.valid());
            content.extend(chunk.invalid().iter().copied().map(char::from));
        }
        Cow::Owned(content)
    })
}

/// Byte-order marks count as space, since joining files leaves them in the middle.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word of the input for a message, shortened if it is long.
pub(super) fn quoted(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("`{}...`", &word[..end]),
        None => format!("`{word}`"),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a Text<'a>,
    pub number: usize,
    pub content: &'a str,
}

impl<'a> Line<'a> {
    /// The words before any comment that begins with `#` or `%`.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        let words = self.content.split(is_space).filter(|word| !word.is_empty());
        words.take_while(|word| !word.starts_with(['#', '%']))
    }

    pub fn has_words(self) -> bool {
        self.words().next().is_some()
    }

    pub fn place(self) -> String {
        format!("{}, line {}", self.text.origin, self.number)
    }

    pub fn error(self, cause: impl Display) -> Error {
        Error::Input(cause.to_string()).about(self.place())
    }

    pub fn warn(self, cause: impl Display) {
        self.text.warnings.borrow_mut().push(format!("{}: {cause}", self.place()));
    }

    pub fn within(self, limit: Limit, count: usize) -> Result<()> {
        limit.check(count).map_err(|error| error.about(self.place()))
    }

    /// A whole number. One too large to hold is past every limit, so it saturates.
    pub fn number(self, word: &str, meaning: &str) -> Result<usize> {
        if !is_digits(word) {
            return Err(self.error(format!("expected {meaning}, found {}", quoted(word))));
        }
        Ok(word.parse().unwrap_or(usize::MAX))
    }

    /// A declared count of the things that the limit counts.
    pub fn count(self, word: &str, limit: Limit) -> Result<usize> {
        let count = self.number(word, "a count")?;
        self.within(limit, count).map(|()| count)
    }
}
