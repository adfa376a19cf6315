//! Text on its way to a person.

/// Where the library sends a warning or a line of progress. Only `cli` makes one that prints.
pub(crate) type Sink = fn(&str);

/// Users' text without the control characters that a terminal would obey.
pub(crate) fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// A phrase as the start of a sentence.
pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
