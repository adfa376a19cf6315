//! What each construction will cost, charged before it starts. No verdict depends on these estimates.

use avoidcert_core::error::{Limit, Result};
use avoidcert_core::graph::Graph;
use avoidcert_core::meter::{LIST_OVERHEAD, Meter, list_bytes};
use avoidcert_core::sets::Hypergraph;

/// An edge in a list that may double as it grows.
const EDGE_BYTES: usize = 16;

pub fn lemma7(source: &Hypergraph, meter: &Meter) -> Result<()> {
    let sizes = || source.edges.iter().map(Vec::len);
    let smallest = sizes().min().unwrap_or(0);
    meter.memory(2 * sizes().filter(|&size| size == smallest).count(), list_bytes(smallest))
}

/// Each edge doubles for every vertex that it lacks.
fn uniform_edges(source: &Hypergraph) -> usize {
    source.edges.iter().map(|edge| 1 << 6_usize.saturating_sub(edge.len())).sum()
}

pub fn corollary2(source: &Hypergraph, meter: &Meter) -> Result<()> {
    let edges = uniform_edges(source);
    Limit::Sets.admit(edges)?;
    meter.memory(2 * (edges - source.edges.len()), list_bytes(6))
}

pub fn theorem2(source: &Hypergraph, further_edges: usize, meter: &Meter) -> Result<()> {
    Limit::Vertices.admit(source.vertices as usize + 2 * source.edges.len())?;
    let joins: usize = source.edges.iter().map(|edge| 2 * edge.len()).sum();
    meter.memory(joins + further_edges, EDGE_BYTES)
}

pub fn theorem3(source: &Hypergraph, k: usize, h0: &Graph, meter: &Meter) -> Result<()> {
    let h0_order = h0.vertices as usize;
    Limit::PatternVertices.admit(k.saturating_add(h0_order))?;
    corollary2(source, meter)?;
    let gadgets = uniform_edges(source);
    let padding = 2 * k.saturating_sub(6);
    Limit::Vertices.admit(source.vertices as usize + gadgets * (padding + 2 * h0_order))?;
    meter.memory(h0.edges.len(), LIST_OVERHEAD)?;
    let gadget_edges = 2 * h0_order * (6 + padding) + h0_order + 4 * h0.edges.len();
    meter.memory(gadgets * gadget_edges + k * h0_order, EDGE_BYTES)
}
