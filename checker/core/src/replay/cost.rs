//! What a replay proof will cost, charged before it starts. No verdict depends on this estimate.

use super::proof::{Replay, Symmetry};
use crate::convention::Aim;
use crate::error::Result;
use crate::meter::{Meter, bits_bytes, list_bytes};
use crate::setup::Setup;
use crate::turns::Clock;

/// A position for each node, and a look at the sets of each move.
pub fn charge(proof: &Replay, setup: &Setup, meter: &Meter) -> Result<()> {
    let order = setup.order();
    let sizes = || setup.families.iter().flat_map(|family| &family.edges).map(Vec::len);
    let makes = setup.rules.convention.aim() == Aim::Make;
    // A set to make is read a few times. One to avoid is read for each of its vertices, but the
    // look at a vertex ends with the first set that it would complete, which in a large proof is soon.
    let readings = |size: usize| if makes { size * size.min(4) } else { (size * size).div_ceil(4) };
    let one_look = order + sizes().map(|size| readings(size) + 1).sum::<usize>();
    let given = proof.symmetries.iter().filter(|symmetry| matches!(symmetry, Symmetry::Given(_)));
    let nodes = proof.nodes();
    meter.memory(sizes().sum(), 16)?;
    meter.memory(nodes, order)?;
    if setup.rules.turns.monotone {
        meter.memory(nodes, 2 * size_of::<(usize, Clock)>())?;
    }
    if makes {
        // Dominated moves: for each vertex its live sets, compared with those of one set's vertices.
        let live = 2 * sizes().count();
        meter.memory(order, bits_bytes(live))?;
        meter.proof_steps(nodes, order * (sizes().max().unwrap_or(0) + 8) * (live / 512 + 1))?;
    }
    meter.proof_steps(nodes, one_look)?;
    meter.proof_steps(proof.steps.len(), order)?;
    meter.memory(proof.symmetries.len() + 1, list_bytes(order))?;
    meter.proof_steps(given.count(), 64 * (order + sizes().map(|size| size + 1).sum::<usize>()))
}
