//! What a zone proof will cost, charged before it starts. No verdict depends on this estimate.

use super::incidence::FEW_SETS;
use super::proof::{EdgeId, ZoneNode};
use avoidcert_core::derivation::charge_facts;
use avoidcert_core::error::Result;
use avoidcert_core::meter::{LIST_OVERHEAD, Meter, bits_bytes};
use avoidcert_core::sets::Hypergraph;

/// The sets of each vertex, as a list or as bits. Two sets for each lemma, three more if it has
/// fills, and a few operations on them. A potential also reads each set that it lists.
pub fn charge(nodes: &[ZoneNode], sets: &Hypergraph, meter: &Meter) -> Result<()> {
    let order = sets.vertices as usize;
    let size = sets.edges.len();
    let has_fills = nodes.iter().any(|node| matches!(node, ZoneNode::Fill(_)));
    let occurrences: usize = sets.edges.iter().map(Vec::len).sum();
    meter.memory(order, LIST_OVERHEAD)?;
    let each = if size > FEW_SETS { 16 } else { size / 8 };
    meter.memory(1, occurrences.saturating_mul(each).min(order.saturating_mul(size / 8)))?;
    charge_facts(nodes, (bits_bytes(order + size) + 96) * if has_fills { 3 } else { 1 }, meter)?;

    let operation = (order + size) / 16 + 128;
    let reading = |set: &EdgeId| 2 * (sets.edges.get(set.0 as usize).map_or(0, Vec::len) + 1);
    let steps = |node: &ZoneNode| match node {
        ZoneNode::Branch(entries) => entries.len() * operation,
        ZoneNode::Potential(listed) => operation + listed.sets.iter().map(reading).sum::<usize>(),
        _ => operation,
    };
    meter.proof_steps(1, nodes.iter().map(steps).sum())
}
