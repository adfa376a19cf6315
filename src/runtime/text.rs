//! Text on its way to a person.

use std::cell::RefCell;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Where a command's task sends a warning or a line of progress. Only `cli` makes one that prints.
pub(crate) type Sink = fn(&str);

/// Where the reading of a game sends its warnings and notes, to be printed or kept.
pub(crate) type Warn<'a> = &'a dyn Fn(&str);

/// Gives the task's result, and the warnings that it sent.
pub(crate) fn keeping_warnings<T>(task: impl FnOnce(Warn) -> T) -> (T, Vec<String>) {
    let warnings = RefCell::new(Vec::new());
    let result = task(&|warning| warnings.borrow_mut().push(warning.into()));
    (result, warnings.into_inner())
}

/// Users' text on one line, so that it can forge no other, and with nothing that a terminal obeys.
pub(crate) fn one_line(text: impl std::fmt::Display) -> String {
    let breaks_out = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.to_string().replace(breaks_out, "\u{fffd}")
}

/// Unicode's format characters, and its other default-ignorable ones: joiners, fillers and
/// variation selectors.
pub(crate) fn is_invisible(c: char) -> bool {
    let is_ignorable = matches!(
        c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}'
    );
    is_ignorable || !c.is_ascii() && c.general_category() == GeneralCategory::Format
}

/// A message that may quote the system's, without the number that means nothing to a reader.
pub(crate) fn without_error_number(error: impl std::fmt::Display) -> String {
    let message = error.to_string();
    match message.rsplit_once(" (os error ") {
        Some((words, number)) if number.trim_end_matches(')').parse::<i32>().is_ok() => {
            words.into()
        }
        _ => message,
    }
}

/// A phrase as the start of a sentence.
pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A count with its noun, as in "1 vertex" and "2 vertices".
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
