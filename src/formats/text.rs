//! A text as numbered lines and words, and the messages that point back at them.

use super::format::ReadOptions;
use super::limit::Limit;
use crate::runtime::error::{Error, Result};
use crate::runtime::text::is_invisible;
use std::cell::RefCell;
use std::fmt::Display;
use std::path::Path;

/// A file or stream of many graphs can have the same flaw in each.
pub(crate) const MOST_WARNINGS: usize = 20;
pub(crate) const FURTHER_WARNINGS: &str = "warning: further warnings are left out";

#[derive(Debug)]
pub(super) struct Text<'a> {
    pub options: ReadOptions,
    /// Every line ends with LF.
    pub content: String,
    origin: &'a str,
    /// How many lines of its stream come before this text.
    lines_before: usize,
    warnings: RefCell<Vec<String>>,
}

impl<'a> Text<'a> {
    /// `origin` names the input in messages, and `first_line` is the number of this text's.
    pub fn new(
        origin: &'a str,
        first_line: usize,
        raw: &str,
        options: ReadOptions,
    ) -> Result<Text<'a>> {
        let mut content = String::with_capacity(raw.len() + 1);
        content.extend(lines_of(raw).flat_map(|line| [line, "\n"]));
        let (lines_before, warnings) = (first_line - 1, RefCell::default());
        let text = Text { options, content, origin, lines_before, warnings };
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

    /// Every line, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let line = |(content, number)| Line { text: self, number, content };
        self.content.lines().map(trimmed).zip(1..).map(line)
    }

    /// The line with this number, for a message.
    pub fn at(&self, number: usize) -> Line<'_> {
        Line { text: self, number, content: "" }
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        has_extension(self.origin, extensions)
    }

    /// A fault of the file as a whole, reported at its end.
    pub fn error_at_end(&self, cause: impl Display) -> Error {
        let last = self.lines().filter(|line| !line.content.is_empty()).last();
        last.unwrap_or(self.at(1)).error(cause)
    }

    /// Whether the text can be read in this way. The attempt leaves no warning.
    pub fn reads_as<T>(&self, reader: fn(&Text) -> Result<T>) -> bool {
        let earlier = self.warnings.take();
        let is_read = reader(self).is_ok();
        self.warnings.replace(earlier);
        is_read
    }

    pub fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner()
    }
}

pub(super) fn has_extension(origin: &str, extensions: &[&str]) -> bool {
    let own = Path::new(origin).extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// A line ends with LF, CR LF or CR. DOS editors end a file with Ctrl-Z.
pub(super) fn lines_of(raw: &str) -> impl Iterator<Item = &str> {
    let pieces = raw.trim_end_matches('\x1a').split_inclusive('\n');
    let lines = pieces.flat_map(|piece| match piece.strip_suffix('\n') {
        // A second conversion to CR LF doubles the CR.
        Some(ended) => ended.trim_end_matches('\r').split('\r'),
        None => piece.strip_suffix('\r').unwrap_or(piece).split('\r'),
    });
    // Joining files leaves byte-order marks in the middle.
    lines.map(|line| line.trim_start_matches('\u{feff}'))
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}')
}

/// The words before any comment that begins with `#` or `%`.
pub(super) fn words_of(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split_whitespace().map(trimmed).filter(|word| !word.is_empty());
    words.take_while(|word| !word.starts_with(['#', '%']))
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
pub(super) struct Line<'a> {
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

    fn place(self) -> String {
        format!("{}, line {}", self.text.origin, self.text.lines_before + self.number)
    }

    /// Says that the error is on this line.
    pub fn locate(self, error: Error) -> Error {
        error.at_line(self.text.origin, self.text.lines_before + self.number)
    }

    pub fn error(self, cause: impl Display) -> Error {
        self.locate(Error::input(cause))
    }

    /// For what was read and then left out. A doubt about the meaning is an error instead.
    pub fn warn(self, cause: impl Display) {
        let mut warnings = self.text.warnings.borrow_mut();
        if warnings.len() <= MOST_WARNINGS {
            warnings.push(format!("{}: {cause}", self.place()));
        }
    }

    pub fn within(self, limit: Limit, count: usize) -> Result<()> {
        limit.check(count).map_err(|error| self.locate(error))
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
