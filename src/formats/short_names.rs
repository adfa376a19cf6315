//! Graphs given by a short name, such as `K3`, `P4`, `C5`, `I6`, `K3,3` or the join `K2+I6`.

use super::text::{Limit, is_digits};
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Graph, Vertex};

/// `None` if the text is not such a name.
pub(crate) fn graph(name: &str) -> Option<Result<Graph>> {
    let mut parts = Vec::new();
    for term in name.split('+') {
        let (family, orders) = term.split_at_checked(1)?;
        match (family, orders.contains(',')) {
            ("K", true) => parts.extend(orders.split(',').map(|order| ("I", order))),
            ("K" | "P" | "C" | "I", false) => parts.push((family, orders)),
            _ => return None,
        }
    }
    let named = parts.iter().all(|(_, order)| is_digits(order));
    named.then(|| join(&parts).map_err(|error| error.about(name)))
}

fn join(parts: &[(&str, &str)]) -> Result<Graph> {
    let (mut vertices, mut edges) = (0, Vec::new());
    for &(family, order) in parts {
        let (first, order) = (vertices, order.parse().unwrap_or(usize::MAX));
        vertices = order.saturating_add(first);
        Limit::VERTICES.check(vertices)?;
        if family == "C" && order < 3 {
            return Err(Error::Input("a cycle needs at least 3 vertices".into()));
        }
        let inside = if family == "K" { order * order.saturating_sub(1) / 2 } else { order };
        Limit::GRAPH_EDGES.check(edges.len() + first * order + inside)?;
        for b in first..vertices {
            let earlier = match family {
                "K" => first..b,
                "P" | "C" if b > first => b - 1..b,
                _ => b..b,
            };
            let closing = (family == "C" && b + 1 == vertices).then_some(first);
            let neighbours = (0..first).chain(earlier).chain(closing);
            edges.extend(neighbours.map(|a| (Vertex(a as u32), Vertex(b as u32))));
        }
    }
    edges.sort_unstable();
    Ok(Graph { vertices: vertices as u32, edges })
}
