//! JSON Lines: a whole hypergraph or graph on each line.
//!
//! No text that reads as one game may be taken for a stream. Flat lists on several lines are the
//! sets of one hypergraph, and lists of lists are too if a `vertices:` line says so.

use super::format::Format;
use super::plain::Field;
use super::text::{Line, Text};
use crate::runtime::error::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Any JSON list. It takes no memory, however long it is.
#[derive(Deserialize)]
#[serde(from = "Vec<IgnoredAny>")]
struct List;

impl From<Vec<IgnoredAny>> for List {
    fn from(_: Vec<IgnoredAny>) -> List {
        List
    }
}

enum Shape {
    /// To which no other line can add.
    Object,
    ListOfLists,
    /// `[]`: no sets, or the empty set.
    Empty,
}

fn shape(content: &str) -> Option<Shape> {
    if content.starts_with('{') && content.contains(':') {
        return serde_json::from_str::<IgnoredAny>(content).ok().map(|_| Shape::Object);
    }
    let lists: Vec<List> = serde_json::from_str(content).ok()?;
    Some(if lists.is_empty() { Shape::Empty } else { Shape::ListOfLists })
}

fn is_label(line: Line) -> bool {
    line.content.split_once(':').is_some_and(|(word, _)| Field::named(word.trim_end()).is_some())
}

/// Whether the options leave room for a stream. With another `--format`, lists can be vertices.
fn is_allowed(text: &Text) -> bool {
    matches!(text.options.format, None | Some(Format::Named | Format::Json))
}

/// Whether the text is JSON Lines. `None` if that depends on what follows, unless it `is_whole`.
pub(super) fn begins(text: &Text, is_whole: bool) -> Option<bool> {
    if !is_allowed(text) {
        return Some(false);
    }
    let filled = || text.lines().filter(|line| line.has_words());
    let mut lines = filled().enumerate();
    while let Some((earlier, line)) = lines.next() {
        match shape(line.content) {
            None => return Some(false),
            Some(Shape::Object) => return Some(true),
            Some(Shape::Empty) => {}
            Some(Shape::ListOfLists) => {
                let next = lines.next().map(|(_, next)| !is_label(next));
                return next.or((is_whole || earlier > 0).then_some(true));
            }
        }
    }
    is_whole.then(|| filled().count() == 1)
}

/// Whether at least half of these lines would be inputs of a stream.
pub(super) fn are_most(text: &Text, sample: &[Line]) -> bool {
    let is_whole_game = |line: &&Line| !matches!(shape(line.content), None | Some(Shape::Empty));
    is_allowed(text)
        && 2 * sample.iter().filter(is_whole_game).count() >= sample.len()
        && !text.lines().any(is_label)
}

/// Refuses a line that would mean one thing alone, and another among others.
pub(super) fn check(line: Line) -> Result<()> {
    if shape(line.content).is_some() {
        return Ok(());
    }
    Err(line.error(match serde_json::from_str::<IgnoredAny>(line.content) {
        _ if is_label(line) => "a label cannot stand in JSON Lines, where each line is a game of \
            its own; if the lines are the sets of one game, put this one first"
            .into(),
        Ok(_) => "in JSON Lines each line is a list of lists, or an object".into(),
        Err(fault) if fault.is_eof() => "the line is cut off".into(),
        Err(fault) => format!("the line is not JSON, from column {}", fault.column()),
    }))
}
