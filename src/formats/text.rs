//! From bytes to numbered lines and words, and the messages that point back at them.

use super::format::ReadOptions;
use crate::runtime::error::{Error, Result};
use crate::runtime::text::is_invisible;
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;

/// How gzip, xz and zstd files begin.
const COMPRESSED: [&[u8]; 3] = [b"\x1f\x8b", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"];

pub(crate) const MAX_INPUT_BYTES: usize = 256 << 20;
/// A file or stream of many graphs can have the same flaw in each.
pub(crate) const MOST_WARNINGS: usize = 20;
const MAX_VERTICES: usize = avoidcert_check::Limit::VERTICES.0 as usize;
const MAX_EDGES: usize = avoidcert_check::Limit::EDGES.0 as usize;

/// The largest allowed count of something, and what it counts.
#[derive(Clone, Copy)]
pub(crate) struct Limit(pub usize, pub &'static str);

impl Limit {
    pub const VERTICES: Limit = Limit(MAX_VERTICES, "vertices");
    pub const VARIABLES: Limit = Limit(MAX_VERTICES, "variables");
    pub const LOSING_SETS: Limit = Limit(MAX_EDGES, "losing sets");
    pub const CLAUSES: Limit = Limit(MAX_EDGES, "clauses");
    pub const MEMBERS: Limit = Limit(1 << 26, "the total size of the sets or clauses");
    pub const GRAPH_EDGES: Limit = Limit(1 << 24, "edges of a graph");
    /// A text with names is held as a tree, at about 50 bytes for each term.
    pub const TERMS: Limit = Limit(1 << 23, "names, numbers, brackets and lines in a file");
    pub const GRAPHS: Limit = Limit(1 << 20, "matrices, adjacency lists or JSON lines in a file");

    pub fn check(self, count: usize) -> Result<()> {
        let Limit(most, things) = self;
        if count > most {
            return Err(Error::Limit(format!("past the limit on {things} ({most})")));
        }
        Ok(())
    }
}

#[derive(Debug)]
pub(crate) struct Text<'a> {
    pub options: ReadOptions,
    origin: &'a str,
    content: Cow<'a, str>,
    /// How many lines of its stream come before this text.
    lines_before: usize,
    warnings: RefCell<Vec<String>>,
}

impl<'a> Text<'a> {
    pub fn decode(origin: &'a str, bytes: &'a [u8], options: ReadOptions) -> Result<Text<'a>> {
        let refuse = |cause: &str| Err(Error::Input(format!("{origin}: {cause}")));
        if COMPRESSED.iter().any(|magic| bytes.starts_with(magic)) {
            return refuse("the file is compressed; unpack it first");
        }
        // An undecodable byte becomes U+FFFD, which no name or number may hold.
        let (mut content, _, _) = encoding_rs::UTF_8.decode(bytes);
        if content.len() > MAX_INPUT_BYTES {
            let cause = "past the limit on the size of an input (256 MiB) once it is UTF-8";
            return Err(Error::Limit(format!("{origin}: {cause}")));
        }
        if let Cow::Owned(copy) = &mut content {
            // The decoder leaves room for every byte to triple.
            copy.shrink_to_fit();
        }
        Text::new(origin, content, 0, options)
    }

    /// One line of a stream as a text of its own. Messages give its number in the stream.
    pub fn of_line(
        origin: &'a str,
        number: usize,
        content: &'a str,
        options: ReadOptions,
    ) -> Result<Text<'a>> {
        Text::new(origin, content.into(), number - 1, options)
    }

    fn new(
        origin: &'a str,
        content: Cow<'a, str>,
        lines_before: usize,
        options: ReadOptions,
    ) -> Result<Text<'a>> {
        let text = Text { options, origin, content, lines_before, warnings: RefCell::default() };
        let strays = [
            ('\0', "a zero byte: this is not text, or is UTF-16 without a byte-order mark"),
            ('\x1b', "a terminal's escape code; save the file without colours"),
        ];
        if let Some((stray, cause)) = strays.iter().find(|stray| text.content.contains(stray.0)) {
            let line = text.lines().find(|line| line.content.contains(*stray));
            return Err(line.expect("trimming removes neither character").error(cause));
        }
        Ok(text)
    }

    pub fn is_blank(&self) -> bool {
        self.lines().all(|line| line.content.is_empty())
    }

    /// Without the Ctrl-Z with which DOS editors end a file.
    pub fn content(&self) -> &str {
        self.content.trim_end_matches('\x1a')
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        lines_of(&self.content).zip(1..).map(|(content, number)| Line {
            text: self,
            number,
            content,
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
        last.expect("a blank text reaches no reader").error(cause)
    }

    /// Tries a reading without keeping its warnings.
    pub fn quietly<T>(&self, reading: impl FnOnce() -> T) -> T {
        let earlier = self.warnings.take();
        let outcome = reading();
        self.warnings.replace(earlier);
        outcome
    }

    pub fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner()
    }
}

/// Every line, trimmed. A line ends with LF, CR LF or CR.
pub(crate) fn lines_of(content: &str) -> impl Iterator<Item = &str> + Clone {
    // A second conversion to CR LF doubles the CR.
    let pieces = content.trim_end_matches('\x1a').split_inclusive('\n');
    let lines = pieces.flat_map(|piece| match piece.strip_suffix('\n') {
        Some(ended) => ended.trim_end_matches('\r').split('\r'),
        None => piece.strip_suffix('\r').unwrap_or(piece).split('\r'),
    });
    lines.map(|line| line.trim_matches(is_padding))
}

/// The words before any comment that begins with `#` or `%`.
pub(crate) fn words_of(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split_whitespace().map(|word| word.trim_matches(is_padding));
    words.filter(|word| !word.is_empty()).take_while(|word| !word.starts_with(['#', '%']))
}

/// What is trimmed from lines and words. Joining files leaves byte-order marks in the middle.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

pub(crate) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A part of the input for a message: on one line, shortened, and with nothing hidden.
pub(crate) fn quoted(word: &str) -> String {
    const LONGEST: usize = 32;
    let shown = |c: char| match c {
        '\t' | '\r' | '\n' => " ".into(),
        _ if is_invisible(c) || c.is_control() => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    let start: String = word.chars().take(LONGEST).map(shown).collect();
    let rest = if word.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{start}{rest}`")
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub text: &'a Text<'a>,
    pub number: usize,
    pub content: &'a str,
}

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        words_of(self.content)
    }

    pub fn has_words(self) -> bool {
        self.words().next().is_some()
    }

    pub fn place(self) -> String {
        format!("{}, line {}", self.text.origin, self.text.lines_before + self.number)
    }

    pub fn error(self, cause: impl Display) -> Error {
        Error::Input(cause.to_string()).about(self.place())
    }

    pub fn warn(self, cause: impl Display) {
        let mut warnings = self.text.warnings.borrow_mut();
        if warnings.len() < MOST_WARNINGS {
            warnings.push(format!("{}: {cause}", self.place()));
        } else if warnings.len() == MOST_WARNINGS {
            warnings.push(format!("{}: further warnings are left out", self.place()));
        }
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
