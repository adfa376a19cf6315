//! Sets that are given as pairs of a label and a vertex.

use super::document::Document;
use super::term::{Kind, Term};
use crate::formats::format::Format;
use crate::formats::text::quoted;
use crate::runtime::error::Result;
use indexmap::IndexMap;

/// Makes a row of each label, with the vertices that are paired with it.
pub(super) fn gather<'a>(
    document: &mut Document<'a>,
    pairs: Vec<(Term<'a>, Option<Term<'a>>)>,
) -> Result<()> {
    let mut rows: IndexMap<String, (Kind, Term)> = IndexMap::new();
    for (label, vertex) in pairs {
        let new = || (label.kind, label.with(Kind::Set, Vec::new()));
        let (kind, row) = rows.entry(label.text.to_string()).or_insert_with(new);
        if label.is_missing() || label.is_number() && *kind != label.kind {
            let cause = format!("ambiguous: {} does not name one set", quoted(&label.text));
            return Err(document.at(&label).error(cause));
        }
        if let Some(mark) = vertex.as_ref().filter(|it| it.kind != Kind::Quoted && it.is_missing())
        {
            return Err(document.at(mark).error("the vertex of this incidence is missing"));
        }
        row.items.extend(vertex);
    }
    document.rows = rows.into_values().map(|(_, row)| row).collect();
    document.meaning = Some(Format::Named);
    Ok(())
}
