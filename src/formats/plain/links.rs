//! A graph that is drawn with links: paths `a -- b -- c`, Mathematica's `a <-> b`, and lone vertices.

use super::document::Document;
use super::term::{Kind, Term};
use crate::formats::format::Format;
use crate::runtime::error::Result;

/// Makes a row of each edge, if there is a link anywhere.
pub(super) fn separate(document: &mut Document) -> Result<()> {
    let is_link = |term: &Term| term.kind == Kind::Link;
    if !document.rows.iter().flat_map(|row| &row.items).any(is_link) {
        return Ok(());
    }
    for row in std::mem::take(&mut document.rows) {
        let (line, has_commas) = (document.at(&row), row.text.contains([',', ';']));
        for path in row.items.chunk_by(|left, right| is_link(left) || is_link(right)) {
            if path.last().is_some_and(is_link) {
                return Err(line.error("the last edge is cut off after its first end"));
            }
            let fits = |(term, place): (&Term, usize)| match place % 2 {
                0 => term.is_hashable() || term.kind == Kind::Set && path.len() > 1,
                _ => is_link(term),
            };
            // After a space may come the rest of a name, and after a comma a weight.
            let is_lone_number = path.len() == 1 && path[0].is_number();
            let is_apart = path.len() == row.items.len() || has_commas && !is_lone_number;
            if !path.iter().zip(0..).all(fits) || !is_apart || row.kind == Kind::Labelled {
                return Err(line.error(
                    "in a graph, write each edge as `a -- b`, with commas between edges, and a lone \
                     vertex on its own line",
                ));
            }
            for ends in path.windows(3).step_by(2) {
                document.rows.push(Term {
                    items: vec![ends[0].clone(), ends[2].clone()],
                    ..Term::atom(Kind::Tuple, "", ends[0].line)
                });
            }
            if let [lone] = path {
                document.vertices.push(lone.clone());
            }
        }
    }
    document.is_confirmed = true;
    document.meaning = Some(Format::EdgeList);
    Ok(())
}
