//! CSV and its relatives as terms.

use super::field::Field;
use super::term::{Kind, Term};
use crate::formats::format::Format;
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text, trimmed};
use crate::runtime::error::Result;

/// In order: a table that uses one of these may have a later one inside its cells.
const DELIMITERS: [u8; 3] = *b"\t;,";

/// `#N/A` and `#REF!` begin rows of spreadsheets.
pub(super) fn is_comment(content: &str) -> bool {
    const ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];
    content.starts_with(['#', '%']) && !ERRORS.iter().any(|error| content.starts_with(error))
}

/// Excel may name its delimiter on a line `sep=;`.
fn holds_cells(line: &Line) -> bool {
    !line.content.is_empty() && !is_comment(line.content) && !line.content.starts_with("sep=")
}

/// The delimiter, if the text is a table by its name, and not something else by its content.
pub(super) fn delimiter(text: &Text) -> Option<u8> {
    let is_table = text.options.format == Some(Format::Csv) || text.has_extension(&["csv", "tsv"]);
    let mut lines = text.lines().filter(holds_cells);
    let first = lines.clone().next().filter(|_| is_table)?.content;
    let label = first.split_once(':').and_then(|(word, _)| Field::named(word));
    if label.is_some() || first.starts_with(['(', '[', '{']) {
        return None;
    }
    lines.find_map(|line| {
        let unquoted: String = line.content.split('"').step_by(2).collect();
        DELIMITERS.into_iter().find(|&mark| unquoted.contains(char::from(mark)))
    })
}

/// A term for each row that is not blank.
pub(super) fn parse<'a>(text: &'a Text, delimiter: u8) -> Result<Vec<Term<'a>>> {
    let marks = text.content.bytes().filter(|&byte| byte == delimiter || byte == b'\n');
    text.at(1).within(Limit::TERMS, marks.count())?;
    // Trimming a line would lose an empty cell before a tab.
    let lines = || text.lines().zip(text.content.lines()).filter(|(line, _)| holds_cells(line));
    let table: String = lines().flat_map(|(_, whole)| [whole, "\n"]).collect();
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for ((line, _), record) in lines().zip(builder.from_reader(table.as_bytes()).records()) {
        let (record, number) = (record.map_err(|cause| line.error(cause))?, line.number as u32);
        if record.as_slice().contains('\n') {
            return Err(line.error("a quote is still open at the end of this line"));
        }
        let cell = |cell: &str| Term::atom(Kind::Cell, bare(cell).to_owned(), number);
        let mut items: Vec<Term> = record.iter().map(cell).collect();
        // Spreadsheets fill up short sets with empty cells, but `a,` may be an edge that lacks an end.
        let filled = items.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |at| at + 1);
        if (filled, items.len()) != (1, 2) {
            items.truncate(filled);
        }
        if !items.is_empty() {
            rows.push(Term { items, ..Term::atom(Kind::Line, line.content, number) });
        }
    }
    Ok(rows)
}

/// CSV takes quotes after a space, and single quotes, for part of the cell.
fn bare(cell: &str) -> &str {
    let cell = trimmed(cell);
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell)
}
