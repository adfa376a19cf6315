//! Text on its way to a person.

/// Where the library sends a warning or a line of progress. Only `cli` makes one that prints.
pub(crate) type Sink = fn(&str);

/// Users' text on one line, so that it can forge no other, and with nothing that a terminal obeys.
pub(crate) fn one_line(text: impl std::fmt::Display) -> String {
    let breaks_out = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.to_string().replace(breaks_out, "\u{fffd}")
}

/// A phrase as the start of a sentence.
pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
