//! Finds the format of a text, and passes the text to that format's reader.

use super::counted::{self, graphs, hypergraphs, metis, qdimacs};
use super::format::Format;
use super::instance::Parsed;
use super::reading::Reading;
use super::text::Text;
use super::{bipartite, foreign, graph6, pg, plain};
use crate::runtime::error::Result;

/// One file that is no stream, or one line of a stream.
pub(super) fn read_text(mut text: Text) -> Result<Reading> {
    text.options.wants_graph |= text.options.bipartite.is_some();
    let format = match text.options.format {
        Some(given) => Some(given),
        None => declared_format(&text)?,
    };
    let mut instances = match format {
        Some(Format::Qdimacs) => vec![qdimacs::read(&text)?],
        Some(Format::Hmetis) => vec![hypergraphs::read_hmetis(&text)?],
        Some(Format::PaceHypergraph) => vec![hypergraphs::read_pace(&text)?],
        Some(Format::PaceGraph | Format::DimacsGraph) => vec![graphs::read(&text)?],
        Some(Format::Metis) => vec![metis::read(&text)?],
        Some(Format::Pg) => vec![pg::read(&text)?],
        Some(Format::Graph6) => vec![graph6::read(&text)?],
        Some(Format::Named | Format::EdgeList | Format::AdjacencyList | Format::Matrix) => {
            plain::read(&text, format)?
        }
        Some(Format::Csv | Format::Json | Format::JsonLines) | None => plain::read(&text, None)?,
    };
    if let Some(vertices) = text.options.bipartite {
        let convert = |parsed: Parsed| {
            let line = text.at(parsed.line);
            bipartite::hypergraph(parsed, vertices).map_err(|error| line.locate(error))
        };
        instances = instances.into_iter().map(convert).collect::<Result<_>>()?;
    }
    Ok(Reading { instances, warnings: text.into_warnings() })
}

/// What the file says that it is, by a header or by its extension.
fn declared_format(text: &Text) -> Result<Option<Format>> {
    if text.has_extension(&["pg"]) || text.lines().any(pg::is_telltale) {
        return Ok(Some(Format::Pg));
    }
    if let Some(format) = counted::declared_format(text) {
        return Ok(Some(format));
    }
    foreign::check(text)?;
    // networkx begins an adjacency list with three comments, of which the second gives the time.
    let mut comments = text.lines().take_while(|line| !line.has_words());
    if text.has_extension(&["adjlist"]) || comments.any(|line| line.content.starts_with("# GMT ")) {
        return Ok(Some(Format::AdjacencyList));
    }
    Ok(text.has_extension(&["mat"]).then_some(Format::Matrix))
}
