//! Lines of names, and the literals of Python and Mathematica that they may hold, as terms.
//!
//! ```text
//! line  = terms
//! terms = { term }, with one kind of gap between the names
//! term  = string | word | word "(" terms ")" | "(" terms ")" | "[" terms "]" | "{" terms "}"
//!       | ":" | "--" | "<->"
//! ```
//!
//! Spaces may separate items, as numpy prints them.

use super::cells::is_comment;
use super::field::Field;
use super::term::{Kind, Term};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text, quoted};
use crate::runtime::error::Result;
use itertools::Itertools;
use std::borrow::Cow;

const LINKS: [&str; 5] = ["--", "<->", "\u{2194}", "\\[UndirectedEdge]", "\u{f3d4}"];
const ARROWS: [&str; 5] = ["->", "-->", "\u{2192}", "\\[DirectedEdge]", "\u{f3d5}"];
/// Each is a link if it stands alone.
const DASHES: [&str; 3] = ["-", "\u{2013}", "\u{2014}"];

/// What separates two terms. Of several characters, the one listed last counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Spaces,
    Tabs,
    LineEnd,
    Commas,
    Semicolons,
}

struct Parser<'a> {
    text: &'a Text<'a>,
    rest: &'a str,
    line: u32,
    depth: usize,
    terms: usize,
    is_table: bool,
}

/// A term for each line that holds any, and whether more than spaces separate the names on a line.
pub(super) fn parse<'a>(text: &'a Text) -> Result<(Vec<Term<'a>>, bool)> {
    let mut parser =
        Parser { text, rest: &text.content, line: 1, depth: 0, terms: 0, is_table: false };
    let mut lines = Vec::new();
    while !parser.rest.is_empty() {
        let (start, line) = (parser.rest, parser.line);
        let items = parser.terms()?;
        if !items.is_empty() {
            lines.push(parser.finished(Kind::Line, start, line, items)?);
        }
        if parser.rest.starts_with([')', ']', '}']) {
            return Err(parser.here().error("a bracket closes that was never opened"));
        }
        parser.take_char();
    }
    Ok((lines, parser.is_table))
}

impl<'a> Parser<'a> {
    fn here(&self) -> Line<'a> {
        self.text.at(self.line as usize)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn take_char(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.take(next.len_utf8());
        self.line += u32::from(next == '\n');
        Some(next)
    }

    /// The term that runs from `start` to here.
    fn finished(
        &mut self,
        kind: Kind,
        start: &'a str,
        line: u32,
        items: Vec<Term<'a>>,
    ) -> Result<Term<'a>> {
        self.terms += 1;
        self.here().within(Limit::TERMS, self.terms)?;
        let text = start[..start.len() - self.rest.len()].trim().into();
        Ok(Term { kind, text, items, line })
    }

    /// Up to a closing bracket or the end of the line. An empty field is an empty word.
    fn terms(&mut self) -> Result<Vec<Term<'a>>> {
        let (mut terms, mut separator) = (Vec::<Term>::new(), None);
        loop {
            let (gap, commas) = self.gap(terms.last())?;
            if self.rest.is_empty() || self.rest.starts_with(['\n', ')', ']', '}']) {
                // Shrinking in place would leave holes that are too small to be used again.
                let mut exact = Vec::with_capacity(terms.len());
                exact.append(&mut terms);
                return Ok(exact);
            }
            if commas > usize::from(!terms.is_empty()) {
                terms.push(self.finished(Kind::Word, self.rest, self.line, Vec::new())?);
            }
            let term = self.term()?;
            let is_mark = |term: &Term| matches!(term.kind, Kind::Colon | Kind::Link);
            match terms.last() {
                Some(left) if is_mark(left) || is_mark(&term) || gap == Gap::LineEnd => {}
                Some(left) if left.is_atom() || term.is_atom() => {
                    self.check_gap(left, &term, gap, *separator.get_or_insert(gap))?;
                }
                _ => {}
            }
            terms.push(term);
        }
    }

    /// In `New York, Boston` the space may be part of a name, so one list has one separator.
    fn check_gap(&mut self, left: &Term, right: &Term, gap: Gap, usual: Gap) -> Result<()> {
        self.is_table |= self.depth == 0 && gap > Gap::Spaces;
        let name = |gap: Gap| match gap {
            Gap::Semicolons => "semicolons",
            Gap::Commas => "commas",
            Gap::Tabs => "tabs",
            Gap::None | Gap::Spaces | Gap::LineEnd => "spaces",
        };
        if gap == Gap::None {
            let [left, right] = [left, right].map(|term| quoted(&term.text));
            let advice = "put a name with brackets in quotes";
            return Err(self
                .here()
                .error(format!("nothing separates {left} from {right}; {advice}")));
        }
        if gap != usual {
            return Err(self.here().error(format!(
                "ambiguous: both {} and {} separate names here; use one of them, or give \
                 --spaced-names if names hold spaces",
                name(gap.min(usual)),
                name(gap.max(usual))
            )));
        }
        Ok(())
    }

    /// Also counts the commas and semicolons. A gap crosses lines inside brackets, and after `),`.
    fn gap(&mut self, previous: Option<&Term>) -> Result<(Gap, usize)> {
        let (mut gap, mut commas) = (Gap::None, 0);
        let mut begins_line = previous.is_none() && self.depth == 0;
        loop {
            let goes_on = self.depth > 0 || commas > 0 && previous.is_some_and(Term::is_collection);
            let part = match self.rest.chars().next() {
                Some('#' | '%') if begins_line && is_comment(self.rest) => self.comment(),
                Some('#') if is_comment(self.rest) => {
                    let attached = previous.filter(|term| gap == Gap::None && term.is_atom());
                    self.check_comment(attached, self.depth == 0 && commas > 0 && !goes_on)?;
                    self.comment()
                }
                Some('\n') if goes_on => Gap::LineEnd,
                Some(',') => Gap::Commas,
                Some(';') => Gap::Semicolons,
                Some('\t') => Gap::Tabs,
                Some(c) if c != '\n' && c.is_whitespace() => Gap::Spaces,
                _ => return Ok((gap, commas)),
            };
            if part != Gap::None {
                self.take_char();
            }
            begins_line = part == Gap::LineEnd || begins_line && part < Gap::Commas;
            commas += usize::from(part >= Gap::Commas);
            gap = gap.max(part);
        }
    }

    /// Skips to the end of the line.
    fn comment(&mut self) -> Gap {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
        Gap::None
    }

    /// `room#1`, `room #1` and `a,#b` may each hold a name with a `#`.
    fn check_comment(&self, attached: Option<&Term>, is_cell: bool) -> Result<()> {
        let word = self.rest.split(char::is_whitespace).next().unwrap_or_default();
        let is_numbered = word[1..].starts_with(|c: char| c.is_ascii_digit());
        if attached.is_none() && !is_numbered && (!is_cell || word == "#") {
            return Ok(());
        }
        let whole = quoted(&format!("{}{word}", attached.map_or("", |term| &term.text)));
        Err(self.here().error(format!(
            "ambiguous: the `#` of {whole} belongs to a name, or begins a comment; put the name in \
             quotes, or spaces around the `#`"
        )))
    }

    fn term(&mut self) -> Result<Term<'a>> {
        let (start, line) = (self.rest, self.line);
        if ARROWS.iter().any(|arrow| start.starts_with(arrow)) {
            let cause = "an arrow: graphs must be undirected, so write an edge as `a -- b`";
            return Err(self.here().error(cause));
        }
        if let Some(link) = LINKS.iter().find(|link| start.starts_with(*link)) {
            self.take(link.len());
            return self.finished(Kind::Link, start, line, Vec::new());
        }
        let (kind, items) = match start.chars().next() {
            Some('(') => (Kind::Tuple, self.bracketed(')')?),
            Some('[') => (Kind::List, self.bracketed(']')?),
            Some('{') => self.braces()?,
            Some(quote @ ('"' | '\'')) => return self.string(quote),
            Some(':') => {
                self.take_char();
                (Kind::Colon, Vec::new())
            }
            _ => return self.word_or_call(),
        };
        self.finished(kind, start, line, items)
    }

    fn bracketed(&mut self, closing: char) -> Result<Vec<Term<'a>>> {
        let (opening, line) = (self.take(1), self.line);
        self.depth += 1;
        self.here().within(Limit::DEPTH, self.depth)?;
        let items = self.terms()?;
        self.depth -= 1;
        let opening = format!("the `{opening}` of line {line}");
        match self.take_char() {
            Some(found) if found == closing => Ok(items),
            Some(found) => Err(self.here().error(format!("`{found}` closes {opening}"))),
            None => Err(self.text.error_at_end(format!("the file is cut off: {opening} is open"))),
        }
    }

    fn braces(&mut self) -> Result<(Kind, Vec<Term<'a>>)> {
        let items = self.bracketed('}')?;
        let is_colon = |item: &Term| item.kind == Kind::Colon;
        if !items.iter().any(is_colon) {
            return Ok((Kind::Set, items));
        }
        if !items.chunks(3).all(|entry| entry.iter().map(is_colon).eq([false, true, false])) {
            return Err(self.here().error("in a dictionary, each entry is `key: value`"));
        }
        let entries = items.into_iter().tuples().map(|(key, _, value)| Term::entry(key, value));
        Ok((Kind::Dictionary, entries.collect()))
    }

    fn string(&mut self, quote: char) -> Result<Term<'a>> {
        let (start, line, place) = (self.rest, self.line, self.here());
        let mut content = String::new();
        self.take_char();
        loop {
            match self.take_char() {
                Some(found) if found == quote => break,
                Some('\\') => content.push(self.escape().ok_or_else(|| {
                    place.error("a string has an unknown escape; write a backslash as `\\\\`")
                })?),
                Some('\n') | None => {
                    return Err(
                        place.error(format!("the line is cut off: a quote ({quote}) is open"))
                    );
                }
                Some(other) => content.push(other),
            }
        }
        Ok(Term {
            text: Cow::Owned(content),
            ..self.finished(Kind::Quoted, start, line, Vec::new())?
        })
    }

    /// The escapes are those that Python's `repr` writes.
    fn escape(&mut self) -> Option<char> {
        let digits = match self.take_char()? {
            same @ ('\\' | '\'' | '"' | '/') => return Some(same),
            'n' => return Some('\n'),
            'r' => return Some('\r'),
            't' => return Some('\t'),
            'x' => 2,
            'u' => 4,
            'U' => 8,
            _ => return None,
        };
        let code = u32::from_str_radix(self.rest.get(..digits)?, 16).ok()?;
        self.take(digits);
        char::from_u32(code)
    }

    /// A word also holds the colons, and on request the spaces, that more of it follows.
    fn ends_word(&self, (word, rest): (&str, &str)) -> bool {
        let stops = |rest: &str| {
            rest.starts_with(|c: char| c.is_whitespace() || "()[]{},;:#\"".contains(c))
                || LINKS.iter().chain(&ARROWS).any(|mark| rest.starts_with(mark))
        };
        match rest.chars().next() {
            Some(c) if c.is_ascii_alphanumeric() => false,
            Some(':') => {
                stops(&rest[1..]) || rest[1..].starts_with('\'') || Field::named(word).is_some()
            }
            Some(' ') if self.text.options.spaced_names => {
                stops(&rest[1..]) || rest[1..].starts_with("- ")
            }
            _ => stops(rest),
        }
    }

    fn word_or_call(&mut self) -> Result<Term<'a>> {
        let (start, line) = (self.rest, self.line);
        let mut places = start.char_indices().skip(1).map(|(place, _)| place);
        let length = places.find(|&place| self.ends_word(start.split_at(place)));
        let word = self.take(length.unwrap_or(start.len()));
        let closing = match self.rest.chars().next() {
            _ if DASHES.contains(&word) => {
                return self.finished(Kind::Link, start, line, Vec::new());
            }
            Some('(') => ')',
            Some('[') if matches!(word, "Graph" | "UndirectedEdge") => ']',
            _ => return self.finished(Kind::Word, start, line, Vec::new()),
        };
        let arguments = self.bracketed(closing)?;
        Ok(unwrapped(word, self.finished(Kind::Call, start, line, arguments)?))
    }
}

/// What a call stands for, if it is one that is printed around a value.
fn unwrapped<'a>(function: &str, mut call: Term<'a>) -> Term<'a> {
    let is_scalar = ["np.int", "np.uint", "np.float", "np.str_"].map(|t| function.starts_with(t));
    let is_keyword = |argument: &Term| argument.is_atom() && argument.text.contains('=');
    let has_one_value = call.items.iter().skip(1).all(is_keyword);
    let holds_items = has_one_value && call.items.first().is_none_or(Term::is_collection);
    let kind = match (function, &call.items[..]) {
        (_, [only]) if is_scalar.contains(&true) && only.is_atom() => return call.items.remove(0),
        ("AdjacencyView", [_]) => return call.items.remove(0),
        ("UndirectedEdge", [_, _]) => return Term { kind: Kind::Tuple, ..call },
        _ if !holds_items => return call,
        ("set", _) => Kind::Set,
        ("frozenset", _) => Kind::FrozenSet,
        ("array" | "matrix" | "NodeView", _) => Kind::List,
        ("EdgeView" | "EdgeDataView" | "MultiEdgeView" | "MultiEdgeDataView", _) => Kind::EdgeView,
        _ => return call,
    };
    let items = call.items.drain(..).next().map(|value| value.items).unwrap_or_default();
    Term { kind, items, ..call }
}
