//! What makes two names the same vertex, and how a name is typed in `play`.

use super::term::{Kind, Term};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, quoted};
use crate::runtime::error::Result;
use crate::runtime::text::is_invisible;
use std::borrow::Cow;
use std::cmp::Ordering;
use unicode_normalization::UnicodeNormalization;

const NAME_BYTES: Limit = Limit(1024, "the bytes of a name");
/// An `f64` tells apart all whole numbers below this.
pub(super) const EXACT_BELOW: f64 = 1e15;

/// Equal for one vertex however it is written: a string in NFC, a tuple as `(a,b)`, and a set as
/// `{a,b}` in order.
pub(super) fn identity(line: Line, term: &Term) -> Result<String> {
    line.within(NAME_BYTES, term.text.len())?;
    let (text, is_none) = (&*term.text, matches!(&*term.text, "None" | "null"));
    let why = match term.kind {
        Kind::Word if is_none => "; give --padded if it fills a row, or --format edge-list",
        _ if term.is_attributes() => "; if it is the data of an edge, give --format edge-list",
        _ if term.is_collection() => return joined(line, term),
        Kind::Call => " unless it is in quotes",
        _ if !term.is_atom() || text.chars().all(is_invisible) => "",
        Kind::Word if text.contains(char::is_control) => "",
        _ if text.contains(char::REPLACEMENT_CHARACTER) => {
            ": it has a byte that is not UTF-8; save the file as UTF-8"
        }
        _ if text.contains(reorders_text) => {
            ": it has a character that changes the direction of text"
        }
        _ if text.is_ascii() => return Ok(plain_number(term).into_owned()),
        _ => return Ok(text.nfc().collect()),
    };
    let name = if text.is_empty() { "an empty cell".into() } else { quoted(text) };
    Err(line.error(format!("{name} cannot be the name of a vertex{why}")))
}

/// `4.0` is `4`, as in Python. Any other atom stays as it is.
pub(super) fn plain_number<'t>(atom: &'t Term) -> Cow<'t, str> {
    let has_point = atom.kind != Kind::Quoted && atom.text.contains('.');
    match has_point.then(|| atom.number()).flatten() {
        Some(value) if value.fract() == 0.0 && value.abs() < EXACT_BELOW => {
            (value as i64).to_string().into()
        }
        _ => Cow::Borrowed(&atom.text),
    }
}

/// A part that could pass for a number, or for several parts, is marked with an invisible character.
fn joined(line: Line, collection: &Term) -> Result<String> {
    let part = |item: &Term| {
        let is_odd = item.kind == Kind::Quoted && (item.is_number() || item.text.contains(','));
        Ok(identity(line, item)? + if is_odd { "\u{200b}" } else { "" })
    };
    let mut parts = collection.items.iter().map(part).collect::<Result<Vec<String>>>()?;
    if collection.is_ordered() {
        return Ok(format!("({})", parts.join(",")));
    }
    parts.sort_by(|a, b| natural_order(a, b));
    Ok(format!("{{{}}}", parts.join(",")))
}

/// One visible word. Different identities may share it.
pub(crate) fn spelling(identity: &str) -> String {
    let typeable = |c: char| if c.is_whitespace() || c.is_control() { '_' } else { c };
    identity.chars().filter(|&c| !is_invisible(c)).map(typeable).nfc().collect()
}

/// The embeddings, overrides and isolates, with which one name can look like any other.
fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Runs of digits compare as numbers, so `v2` comes before `v10`. Only equal words tie.
pub(super) fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(word: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| {
            let significant = &run[run.iter().take_while(|&&byte| byte == b'0').count()..];
            let first = if run[0].is_ascii_digit() { b'0' } else { run[0] };
            (first, significant.len(), significant)
        })
    }
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}
