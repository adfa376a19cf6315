//! The two formats that share the extension `.hgr`: PACE's and hMETIS's.

use super::dimacs::{self, Header};
use crate::formats::format::Format;
use crate::formats::instance::{Instance, Parsed};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text};
use crate::runtime::error::Result;
use avoidcert_check::{Hypergraph, Vertex};

/// Begins a file of ours with an empty set, which would otherwise look cut off.
pub(crate) const EMPTY_SET_REMARK: &str = "c a blank line is the empty set\n";

pub(in crate::formats) fn read_pace(text: &Text) -> Result<Parsed> {
    let header = Header::read(text, Format::PaceHypergraph)?;
    let lines = header.body().filter(|&line| !dimacs::is_comment(line));
    let needs_blank_lines = lines.clone().count() == header.size && !text.options.assume_complete;
    let Some(blank) = lines.clone().find(|&line| needs_blank_lines && !dimacs::has_data(line))
    else {
        return finish(header, edges(header, lines.filter(|&line| dimacs::has_data(line)), false)?);
    };
    if text.options.format.is_none() && !text.content.starts_with(EMPTY_SET_REMARK) {
        return Err(blank.error(
            "ambiguous: the header's count is met only if this blank line is an empty set, for \
             --format pace-hypergraph; otherwise the file is cut off, or needs --assume-complete",
        ));
    }
    finish(header, edges(header, lines, false)?)
}

/// Only its count tells this header from an edge, so no line may be left over.
pub(in crate::formats) fn read_hmetis(text: &Text) -> Result<Parsed> {
    let form = "EDGES VERTICES [0|1|10|11]";
    let line = dimacs::header_line(text, form)?;
    let (size, order, code) = match dimacs::words(line).take(4).collect::<Vec<_>>()[..] {
        [size, order] => (size, order, "0"),
        [size, order, code @ ("0" | "00" | "1" | "01" | "10" | "11")] => (size, order, code),
        _ => return Err(dimacs::wrong_header(line, form)),
    };
    if let Some(comment) = text.lines().find(|line| line.content.starts_with(['c', 'C'])) {
        return Err(
            comment.error("only PACE's format has such comments, and its `p` line is missing")
        );
    }
    let (size, order) = (line.count(size, Limit::SETS)?, line.count(order, Limit::VERTICES)?);
    let header = Header { line, order, size };
    let weight_lines = if matches!(code, "10" | "11") { order } else { 0 };
    let lines = header.body().filter(|&line| dimacs::has_data(line));
    let found = lines.clone().count().saturating_sub(weight_lines);
    if found > size {
        let counts = header.miscount(found, "edges");
        return Err(line.error(format!("{counts}; if this line is a set, give --format named")));
    }
    let mut weights = lines.clone().skip(found).filter(|&line| dimacs::words(line).count() == 1);
    if weight_lines > 0 && (found < size || weights.nth(weight_lines - 1).is_none()) {
        return Err(text.error_at_end(format!(
            "the file is cut off or miscounted: the header asks for {size} lines of edges, and \
             then {weight_lines} with the weight of one vertex"
        )));
    }
    if code.contains('1') {
        line.warn("the weights are ignored");
    }
    finish(header, edges(header, lines.take(found), code.ends_with('1'))?)
}

fn edges<'a>(
    header: Header,
    lines: impl Iterator<Item = Line<'a>>,
    weighted: bool,
) -> Result<Vec<Vec<Vertex>>> {
    let (mut edges, mut members) = (Vec::new(), 0);
    for line in lines {
        line.within(Limit::SETS, edges.len() + 1)?;
        let mut edge = Vec::new();
        for word in dimacs::words(line).skip(usize::from(weighted)) {
            members += 1;
            line.within(Limit::MEMBERS, members)?;
            edge.push(header.vertex(line, word)?);
        }
        if weighted && edge.is_empty() {
            return Err(line.error("this edge has a weight but no vertices"));
        }
        edge.shrink_to_fit();
        edges.push(edge);
    }
    Ok(edges)
}

fn finish(header: Header, edges: Vec<Vec<Vertex>>) -> Result<Parsed> {
    header.compare_size(edges.len(), "edges")?;
    let instance = Instance::Hypergraph(Hypergraph { vertices: header.order as u32, edges });
    Ok(Parsed { instance, names: Vec::new(), line: header.line.number })
}
