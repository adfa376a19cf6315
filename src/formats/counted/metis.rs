//! METIS graphs: a header, and then the neighbours of each vertex on a line that may be blank.

use super::dimacs::{self, Header};
use crate::formats::instance::{Instance, Parsed, simple};
use crate::formats::limit::Limit;
use crate::formats::text::{Line, Text};
use crate::runtime::error::Result;
use avoidcert_check::Vertex;

/// Which numbers on a line are not neighbours.
struct Weights {
    /// How many begin the line: the vertex's size and its weights.
    leading: usize,
    after_each_neighbour: bool,
}

pub(in crate::formats) fn read(text: &Text) -> Result<Parsed> {
    let (header, weights) = header(text)?;
    let miscounted = |comparison: &str| header.line.error(header.miscount(comparison, "edges"));
    let mut lines = header.body().filter(|&line| !dimacs::is_comment(line));
    let (mut arcs, mut numbers) = (Vec::new(), Vec::new());
    for vertex in (0..header.order as u32).map(Vertex) {
        let Some(line) = lines.next() else {
            return Err(text.error_at_end(format!(
                "the file is cut off: a METIS graph has a line for each of its {} vertices, even \
                 a blank one, and this has {}",
                header.order, vertex.0
            )));
        };
        numbers.push(line.number);
        neighbours(header, &weights, line, |neighbour| {
            arcs.push((vertex, neighbour));
            match arcs.len() > 2 * header.size {
                true => Err(miscounted("more")),
                false => Ok(()),
            }
        })?;
    }
    if let Some(line) = lines.find(|&line| dimacs::has_data(line)) {
        let order = header.order;
        return Err(line.error(format!("a line too many for a METIS graph on {order} vertices")));
    }
    arcs.sort_unstable();
    if let Some((a, b)) =
        arcs.iter().find(|&&(a, b)| a == b || arcs.binary_search(&(b, a)).is_err())
    {
        let fault = if a == b { "itself".into() } else { format!("{b}, but not the reverse") };
        return Err(text.at(numbers[a.index()]).error(format!("vertex {a} lists {fault}")));
    }
    if arcs.len() < 2 * header.size {
        return Err(miscounted("fewer"));
    }
    if weights.leading > 0 || weights.after_each_neighbour {
        header.line.warn("the weights are ignored");
    }
    arcs.retain(|(a, b)| a < b);
    let instance = Instance::Graph(simple(header.order as u32, arcs));
    Ok(Parsed { instance, names: Vec::new(), line: header.line.number })
}

fn header<'a>(text: &'a Text) -> Result<(Header<'a>, Weights)> {
    let form = "VERTICES EDGES [CODE [WEIGHTS]]";
    let line = dimacs::header_line(text, form)?;
    let (order, size, code, count) = match dimacs::words(line).take(5).collect::<Vec<_>>()[..] {
        [order, size] => (order, size, "0", "1"),
        [order, size, code] => (order, size, code, "1"),
        [order, size, code, count] => (order, size, code, count),
        _ => return Err(dimacs::wrong_header(line, form)),
    };
    if code.len() > 3 || code.contains(|digit| digit != '0' && digit != '1') {
        return Err(dimacs::wrong_header(line, form));
    }
    let has = |place| code.chars().rev().nth(place) == Some('1');
    let of_vertex = if has(1) { line.number(count, "a count")?.max(1) } else { 0 };
    let leading = of_vertex.saturating_add(usize::from(has(2)));
    let order = line.count(order, Limit::VERTICES)?;
    let size = line.count(size, Limit::GRAPH_EDGES)?;
    Ok((Header { line, order, size }, Weights { leading, after_each_neighbour: has(0) }))
}

fn neighbours(
    header: Header,
    weights: &Weights,
    line: Line,
    mut keep: impl FnMut(Vertex) -> Result<()>,
) -> Result<()> {
    let mut words = dimacs::words(line);
    let weight = |word: Option<&str>| match word {
        Some(word) => line.number(word, "a weight"),
        None => Err(line.error("a weight is missing")),
    };
    for _ in 0..weights.leading {
        weight(words.next())?;
    }
    while let Some(word) = words.next() {
        keep(header.vertex(line, word)?)?;
        if weights.after_each_neighbour {
            weight(words.next())?;
        }
    }
    Ok(())
}
