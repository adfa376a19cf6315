//! Words that may be no vertices.

use super::table::{Doubt, Table};
use crate::formats::limit::Limit;
use crate::formats::plain::name::{EXACT_BELOW, plain_number};
use crate::formats::plain::term::{Kind, Sort, Term};
use crate::formats::text::{is_digits, quoted};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

/// Between names these are arithmetic, logic, a range or an ellipsis.
const SIGNS: &str = "\u{2013}\u{2014}\u{2212}\u{2026}\u{d7}\u{b7}\u{2227}\u{2228}\u{222a}\u{ac}";

/// A mark of a missing value, a spreadsheet's error, or a cell that ends in a comment.
pub(super) fn missing_value<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let is_mark = |text: &str| text.bytes().all(|byte| b"-?.".contains(&byte));
    let is_error = |name: &Term| {
        matches!(name.kind, Kind::Word | Kind::Cell)
            && (name.text.starts_with('#') || name.text.contains(" #") || is_mark(&name.text))
    };
    let name = table.names().find(|name| name.is_missing() || is_error(name))?;
    let other = "may stand for a missing value: give --padded if such marks only fill up the ends \
                 of rows, or --format edge-list if they are the data of edges";
    Some(match &*name.text {
        "" => (
            name,
            "an empty cell is a missing value, or padding, for --padded, or the corner of \
                  titles, for --titles"
                .into(),
        ),
        mark => (name, format!("{} {other}", quoted(mark))),
    })
}

/// A bare word that is not a plain name may be a product, a range, an edge or a piece of syntax.
pub(super) fn odd_name<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let is_bare = |name: &Term| matches!(name.kind, Kind::Word | Kind::Cell);
    let are_all_joined = table.names().all(|name| is_bare(name) && name.text.contains('-'));
    let is_odd = |name: &&Term| match name.kind {
        Kind::List | Kind::Set => !table.document.is_confirmed && !table.are_edges,
        _ => is_bare(name) && (are_all_joined || !is_plain(name)),
    };
    let name = table.names().find(is_odd)?;
    let other = "is no plain name, and may be another notation for several vertices or for none";
    Some((name, format!("{} {other}", quoted(&name.text))))
}

/// Letters and digits, and single hyphens, dots or spaces between such, unless all are digits.
fn is_plain(name: &Term) -> bool {
    if name.is_number() {
        return !name.text.starts_with(['-', '+']);
    }
    let is_letter = |c: char| !c.is_ascii_punctuation() && !SIGNS.contains(c) || "_'~".contains(c);
    let is_part = |part: &str| part.chars().all(is_letter) && part.chars().any(|c| c != '\'');
    let mut parts = name.text.split([' ', '-']).flat_map(|word| word.split('.'));
    parts.clone().all(is_part) && !parts.all(is_digits)
}

/// Two names that may be one, such as `1` and `01`, or `Oslo` and `oslo.`, but not `x1` and `X1`.
pub(super) fn lookalikes<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let likeness = |name: &Term| match name.number().filter(|value| value.abs() < EXACT_BELOW) {
        Some(value) if name.kind != Kind::Quoted => value.to_string(),
        _ => {
            let plain: String = name.text.trim().trim_end_matches('.').nfkc().collect();
            let is_word = plain.chars().filter(|c| c.is_alphabetic()).count() > 2;
            if is_word { plain.to_lowercase() } else { plain }
        }
    };
    let names = table.names().filter(|name| name.is_atom()).unique_by(|name| &name.text);
    let mut seen = FxHashMap::default();
    names.take(2 * Limit::VERTICES.0).find_map(|name| {
        let earlier: &Term = seen.entry(likeness(name)).or_insert(name);
        let [a, b] = [earlier, name].map(|name| quoted(&name.text));
        let differ = !plain_number(earlier).nfc().eq(plain_number(name).nfc());
        differ.then(|| (name, format!("{a} and {b} may be one vertex")))
    })
}

/// No one lists a vertex twice in a set, but matrices, weights and padding repeat numbers.
pub(super) fn repeated_name<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let mut seen = FxHashSet::default();
    let repeat = |row: &&'t [Term<'t>]| {
        seen.clear();
        row.iter().take(Limit::VERTICES.0 + 1).find(|name| !seen.insert(plain_number(name)))
    };
    let name = table.rows.iter().find_map(repeat)?;
    let other = "is repeated, as in a loop or a weighted edge, for --format edge-list, or in a \
                 matrix: only adjacency matrices are read, with --format matrix";
    Some((name, format!("{} {other}", quoted(&name.text))))
}

/// Two capitalised words that recur, and only ever together, may be one name.
pub(super) fn split_name<'t>(table: &Table<'t>) -> Option<Doubt<'t>> {
    let is_capitalised = |word: &Term| {
        let mut letters = word.text.chars();
        let is_bare = word.kind == Kind::Word && word.sort() == Sort::Word;
        is_bare && letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
    };
    let pairs = table.rows.iter().flat_map(|row| row.iter().tuple_windows());
    let mut pairs = pairs.filter(|(a, b)| is_capitalised(a) && is_capitalised(b)).peekable();
    pairs.peek()?;
    let uses = table.names().map(|name| &name.text).counts();
    let joint_uses = pairs.clone().map(|(a, b)| (&a.text, &b.text)).counts();
    let (first, second) = pairs.find(|(a, b)| {
        let together = joint_uses[&(&a.text, &b.text)];
        together > 1 && uses[&a.text] == together && uses[&b.text] == together
    })?;
    let name = quoted(&format!("{} {}", first.text, second.text));
    Some((first, format!("{name} may be one name, for quotes, or for commas and --spaced-names")))
}
