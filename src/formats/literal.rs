//! The grammar of Python and JSON literals, and of the lines of names that hold them.
//!
//! ```text
//! line   = [ "vertices:" | "edges:" ] terms
//! terms  = { term }, with one kind of gap between the names
//! term   = string | word | word "(" terms ")" | "(" terms ")" | "[" terms "]" | "{" terms "}"
//!        | ":" | "--"
//! ```
//!
//! Spaces may separate items, as numpy prints them. No rule backtracks over a line end or a term,
//! so the counts in `State` need no undoing.

use super::term::{Gap, Kind, Term};
use super::text::{Limit, Text, quoted};
use crate::runtime::error::{Error, Result};
use winnow::ascii::{Caseless, space0};
use winnow::combinator::{alt, delimited, eof, not, opt, peek, repeat, terminated};
use winnow::error::ParserError;
use winnow::token::{any, none_of, one_of, take_till, take_while};
use winnow::{Parser, Stateful};

/// This bounds the recursion of the parser and of everything that walks the tree.
const DEPTH: Limit = Limit(32, "brackets inside each other");

const LINE_ENDS: [char; 2] = ['\r', '\n'];
const DASHES: [char; 3] = ['-', '\u{2013}', '\u{2014}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Vertices,
    Edges,
}

#[derive(Debug)]
struct State<'a> {
    text: &'a Text<'a>,
    line: u32,
    depth: usize,
    terms: usize,
    warned_of_comment: bool,
}

type Input<'a> = Stateful<&'a str, State<'a>>;
type Outcome<T> = std::result::Result<T, Failure>;

enum Failure {
    /// Another rule may apply.
    NoMatch,
    Refused(Error),
}

impl ParserError<Input<'_>> for Failure {
    type Inner = Failure;

    fn from_input(_: &Input) -> Failure {
        Failure::NoMatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Failure::NoMatch)
    }

    fn into_inner(self) -> Outcome<Failure> {
        Ok(self)
    }
}

fn refuse<T>(input: &Input, cause: impl std::fmt::Display) -> Outcome<T> {
    let State { text, line, .. } = input.state;
    Err(Failure::Refused(text.at(line as usize).error(cause)))
}

fn within(input: &Input, limit: Limit, count: usize) -> Outcome<()> {
    let State { text, line, .. } = input.state;
    text.at(line as usize).within(limit, count).map_err(Failure::Refused)
}

/// Hands over each line that has a label or a term.
pub(super) fn parse<'a>(
    text: &'a Text,
    mut keep: impl FnMut(Option<Label>, Term<'a>),
) -> Result<()> {
    let state = State { text, line: 1, depth: 0, terms: 0, warned_of_comment: false };
    let mut input = Input { input: text.content(), state };
    lines(&mut input, &mut keep).map_err(|failure| match failure {
        Failure::Refused(error) => error,
        Failure::NoMatch => {
            let rest = input.input.split(LINE_ENDS).next().unwrap_or_default();
            text.at(input.state.line as usize).error(format!("cannot read {}", quoted(rest)))
        }
    })
}

fn lines<'a>(input: &mut Input<'a>, keep: &mut dyn FnMut(Option<Label>, Term<'a>)) -> Outcome<()> {
    indent(input)?;
    loop {
        let line = input.state.line;
        let label = opt(label).parse_next(input)?;
        let ((items, gap), source) = terms.with_taken().parse_next(input)?;
        if label.is_some() || !items.is_empty() {
            count_term(input)?;
            let kind = Kind::Line;
            keep(label, Term { kind, source, items, line, gap, follows_empty_field: false });
        }
        match input.chars().next() {
            None => return Ok(()),
            Some(')' | ']' | '}') => {
                return refuse(input, "a bracket closes that was never opened");
            }
            Some(_) => line_end(input)?,
        }
    }
}

fn label(input: &mut Input) -> Outcome<Label> {
    let word =
        alt((Caseless("vertices").value(Label::Vertices), Caseless("edges").value(Label::Edges)));
    terminated(word, (space0, ':')).parse_next(input)
}

/// Counts lines as `Text::lines` does.
fn line_end(input: &mut Input) -> Outcome<()> {
    let returns = take_while(0.., '\r').parse_next(input)?;
    input.state.line += match opt('\n').parse_next(input)? {
        Some(_) => 1,
        None if returns.is_empty() => return Err(Failure::NoMatch),
        None => returns.len() as u32,
    };
    indent(input)
}

/// Joining files leaves byte-order marks at the starts of lines. Only there is `%` a comment.
fn indent(input: &mut Input) -> Outcome<()> {
    let blanks = take_while(0.., |c| is_blank(c) || c == '\u{feff}');
    (blanks, opt(('%', take_till(0.., LINE_ENDS)))).void().parse_next(input)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && !LINE_ENDS.contains(&c)
}

fn count_term(input: &mut Input) -> Outcome<()> {
    input.state.terms += 1;
    within(input, Limit::TERMS, input.state.terms)
}

/// The terms up to a closing bracket or the end of the line, and the gap after the last.
fn terms<'a>(input: &mut Input<'a>) -> Outcome<(Box<[Term<'a>]>, Gap)> {
    let (mut terms, mut separator) = (Vec::<Term>::new(), None);
    loop {
        let (gap, commas) = gap(input, !terms.is_empty())?;
        let Some(term) = opt(term).parse_next(input)? else {
            // Shrinking in place would leave holes that are too small to be used again.
            let mut exact = Vec::with_capacity(terms.len());
            exact.append(&mut terms);
            return Ok((exact.into(), gap));
        };
        count_term(input)?;
        let follows_empty_field = commas > usize::from(!terms.is_empty());
        if follows_empty_field && input.state.depth > 0 {
            return refuse(input, format!("an item is missing before {}", quoted(term.source)));
        }
        let term = Term { gap, follows_empty_field, ..term };
        if let Some(previous) = terms.last() {
            check_gap(input, previous, &term, &mut separator)?;
        }
        terms.push(term);
    }
}

/// In `New York, Boston` the space may be part of a name, so one list has one separator.
fn check_gap(input: &Input, left: &Term, right: &Term, separator: &mut Option<Gap>) -> Outcome<()> {
    let is_mark = |term: &Term| matches!(term.kind, Kind::Colon | Kind::Link);
    if is_mark(left) || is_mark(right) || !left.is_atom() && !right.is_atom() {
        return Ok(());
    }
    match (right.gap, *separator) {
        (Gap::LineEnd, _) => Ok(()),
        (Gap::None, _) => {
            let [left, right] = [left.source, right.source].map(quoted);
            let advice = "put a name with brackets in quotes";
            refuse(input, format!("nothing separates {left} from {right}; {advice}"))
        }
        (gap, Some(earlier)) if gap != earlier => {
            let (weaker, stronger) = (gap.min(earlier), gap.max(earlier));
            let advice = match weaker {
                Gap::Space => "use one of them, or give --spaced-names if names hold spaces",
                _ => "use one of them",
            };
            let [weaker, stronger] = [weaker, stronger].map(gap_name);
            let cause = format!("both {weaker} and {stronger} separate names here");
            refuse(input, format!("ambiguous: {cause}; {advice}"))
        }
        (gap, _) => {
            *separator = Some(gap);
            Ok(())
        }
    }
}

fn gap_name(gap: Gap) -> &'static str {
    match gap {
        Gap::None | Gap::Space => "spaces",
        Gap::Tab => "tabs",
        Gap::LineEnd => "line ends",
        Gap::Comma => "commas",
        Gap::Semicolon => "semicolons",
    }
}

/// Also counts the commas and semicolons. Only inside brackets does a gap cross lines.
fn gap(input: &mut Input, follows_term: bool) -> Outcome<(Gap, usize)> {
    let (mut gap, mut commas) = (Gap::None, 0);
    loop {
        let part = match input.chars().next() {
            Some('#') => comment(input, follows_term).map(|()| Gap::Space),
            Some('\r' | '\n') if input.state.depth > 0 => line_end(input).map(|()| Gap::LineEnd),
            Some(',') => any.value(Gap::Comma).parse_next(input),
            Some(';') => any.value(Gap::Semicolon).parse_next(input),
            Some('\t') => any.value(Gap::Tab).parse_next(input),
            Some(c) if is_blank(c) => any.value(Gap::Space).parse_next(input),
            _ => return Ok((gap, commas)),
        }?;
        commas += usize::from(part >= Gap::Comma);
        gap = gap.max(part);
    }
}

fn comment(input: &mut Input, follows_term: bool) -> Outcome<()> {
    let comment = take_till(1.., LINE_ENDS).parse_next(input)?;
    let State { text, line, warned_of_comment, .. } = &mut input.state;
    let is_numbered = comment[1..].starts_with(|c: char| c.is_ascii_digit());
    if follows_term && is_numbered && !*warned_of_comment {
        *warned_of_comment = true;
        let cause = "is read as a comment; if it belongs to a name, put the name in quotes";
        text.at(*line as usize).warn(format!("{} {cause}", quoted(comment)));
    }
    Ok(())
}

fn term<'a>(input: &mut Input<'a>) -> Outcome<Term<'a>> {
    let (start, line) = (input.input, input.state.line);
    let (kind, items) = match input.chars().next() {
        Some('(') => (Kind::Tuple, bracketed(input, ')')?),
        Some('[') => (Kind::List, bracketed(input, ']')?),
        Some('{') => (Kind::Braces, braces(input)?),
        Some(quote @ ('"' | '\'')) => (string(input, quote)?, Box::default()),
        _ => match opt(mark).parse_next(input)? {
            Some(kind) => (kind, Box::default()),
            None => return word_or_call(input),
        },
    };
    Ok(finished(input, start, line, kind, items))
}

/// The term that runs from `start` to here.
fn finished<'a>(
    input: &Input,
    start: &'a str,
    line: u32,
    kind: Kind,
    items: Box<[Term<'a>]>,
) -> Term<'a> {
    let source = &start[..start.len() - input.len()];
    Term { kind, source, items, line, gap: Gap::None, follows_empty_field: false }
}

fn mark(input: &mut Input) -> Outcome<Kind> {
    if input.starts_with("->") || input.starts_with("-->") {
        return refuse(input, "an arrow: graphs must be undirected, so write an edge as `a -- b`");
    }
    alt((':'.value(Kind::Colon), link.value(Kind::Link))).parse_next(input)
}

fn link(input: &mut Input) -> Outcome<()> {
    let boundary = alt((eof.void(), one_of(|c| !is_word_character(c)).void()));
    alt(("--".void(), (one_of(DASHES), peek(boundary)).void())).parse_next(input)
}

fn bracketed<'a>(input: &mut Input<'a>, closing: char) -> Outcome<Box<[Term<'a>]>> {
    let (opening, line) = (any.parse_next(input)?, input.state.line);
    input.state.depth += 1;
    within(input, DEPTH, input.state.depth)?;
    let (items, _) = terms(input)?;
    input.state.depth -= 1;
    match opt(any).parse_next(input)? {
        Some(found) if found == closing => Ok(items),
        Some(found) => refuse(input, format!("`{found}` closes the `{opening}` of line {line}")),
        None => Err(Failure::Refused(input.state.text.error_at_end(format!(
            "the file is cut off: the `{opening}` of line {line} is still open"
        )))),
    }
}

fn braces<'a>(input: &mut Input<'a>) -> Outcome<Box<[Term<'a>]>> {
    let items = bracketed(input, '}')?;
    let is_colon = |item: &Term| item.kind == Kind::Colon;
    let is_entry = |entry: &[Term]| entry.iter().map(is_colon).eq([false, true, false]);
    if items.iter().any(is_colon) && !items.chunks(3).all(is_entry) {
        return refuse(input, "in a dictionary, each entry is `key: value`");
    }
    if !items.is_empty() && items.iter().all(|i| i.kind == Kind::Word && i.source.contains(':')) {
        let cause = "is a name, or an entry of a dictionary; put it in quotes, or space it";
        return refuse(input, format!("ambiguous: {} {cause}", quoted(items[0].source)));
    }
    Ok(items)
}

fn string(input: &mut Input, quote: char) -> Outcome<Kind> {
    let plain = take_till(1.., [quote, '\\', '\r', '\n']).void();
    let escape = ('\\', none_of(LINE_ENDS)).void();
    let content = repeat::<_, _, (), _, _>(0.., alt((plain, escape)));
    match opt(delimited(quote, content, quote)).parse_next(input)? {
        Some(()) => Ok(Kind::Quoted),
        None => refuse(input, format!("the line is cut off: a quote ({quote}) is still open")),
    }
}

/// A word also holds the dashes and colons that are not marks.
fn is_word_character(c: char) -> bool {
    !c.is_whitespace()
        && !matches!(c, '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | ':' | '#' | '"')
}

fn word<'a>(input: &mut Input<'a>) -> Outcome<&'a str> {
    let spaced = input.state.text.options.spaced_names;
    let plain = take_while(1.., |c| is_word_character(c) && c != '-');
    let hyphen = terminated("-", not(one_of(['-', '>'])));
    let continues = |c| is_word_character(c) && c != '\'';
    let colons = terminated(take_while(1.., ':'), peek(one_of(continues)));
    let spaces = take_while(1.., |c| spaced && is_blank(c) && c != '\t');
    let spaces = terminated(spaces, (not(link), peek(one_of(is_word_character))));
    repeat::<_, _, (), _, _>(1.., alt((plain, hyphen, colons, spaces))).take().parse_next(input)
}

fn word_or_call<'a>(input: &mut Input<'a>) -> Outcome<Term<'a>> {
    let (start, line) = (input.input, input.state.line);
    let word = word(input)?;
    if matches!(word, "..." | "\u{2026}") {
        return refuse(input, "`...` stands for items that are left out; write all of them");
    }
    if input.starts_with('#') {
        let whole = quoted(start.split(char::is_whitespace).next().unwrap_or_default());
        let advice = "put the name in quotes, or a space before the comment";
        let cause = format!("ambiguous: {whole} is one name, or a name and a comment; {advice}");
        return refuse(input, cause);
    }
    if !input.starts_with('(') {
        return Ok(finished(input, start, line, Kind::Word, Box::default()));
    }
    let arguments = bracketed(input, ')')?;
    Ok(unwrapped(word, finished(input, start, line, Kind::Call, arguments)))
}

/// What a call stands for, if it is one that `repr` puts around a value.
fn unwrapped<'a>(function: &str, mut call: Term<'a>) -> Term<'a> {
    let is_scalar = ["np.int", "np.uint", "np.float", "np.str_"].map(|t| function.starts_with(t));
    let is_keyword = |argument: &Term| argument.source.contains('=');
    let (first, others) = match &mut call.items[..] {
        [] if matches!(function, "set" | "frozenset") => return Term { kind: Kind::Set, ..call },
        [] => return call,
        [first, others @ ..] => (first, others),
    };
    if is_scalar.contains(&true) && first.is_atom() && others.is_empty() {
        return Term { kind: first.kind, source: first.source, items: Box::default(), ..call };
    }
    let kind = match function {
        _ if !others.iter().all(is_keyword) => return call,
        "AdjacencyView" if first.kind == Kind::Braces => Kind::Braces,
        _ if !first.is_collection() => return call,
        "set" | "frozenset" => Kind::Set,
        "array" | "matrix" => Kind::List,
        "NodeView" => Kind::Tuple,
        "EdgeView" | "EdgeDataView" | "MultiEdgeView" | "MultiEdgeDataView" => Kind::EdgeView,
        _ => return call,
    };
    Term { kind, items: std::mem::take(&mut first.items), ..call }
}

/// The text of a string. The escapes are those that Python's `repr` and JSON writers use.
pub(super) fn unescaped(mut content: &str) -> Option<String> {
    fn hex(digits: usize) -> impl FnMut(&mut &str) -> winnow::Result<u32> {
        move |rest| {
            let digits = take_while(digits, |c: char| c.is_ascii_hexdigit());
            digits.try_map(|digits| u32::from_str_radix(digits, 16)).parse_next(rest)
        }
    }
    // JSON writes a character past U+FFFF as two UTF-16 units.
    let pair = ('u', hex(4), "\\u", hex(4)).verify_map(|(_, high, _, low)| {
        char::decode_utf16([high as u16, low as u16]).next()?.ok().filter(|c| c.len_utf16() == 2)
    });
    let code = alt((('x', hex(2)), ('u', hex(4)), ('U', hex(8))));
    let letter = any.verify_map(|letter| match letter {
        '\\' | '\'' | '"' | '/' => Some(letter),
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        _ => None,
    });
    let escape = ('\\', alt((pair, code.verify_map(|(_, code)| char::from_u32(code)), letter)));
    let character = alt((none_of('\\'), escape.map(|(_, character)| character)));
    terminated(repeat(0.., character), eof).parse_next(&mut content).ok()
}
