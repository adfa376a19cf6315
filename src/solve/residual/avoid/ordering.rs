//! Which move to try first. The weights were tuned for the fewest games searched, on Sim and on
//! progressions.

use super::conflicts::Conflicts;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// How much a set of two vertices, of three and of more lowers the worth of each of its vertices.
const CROWDING: [f32; 3] = [0.17, 0.07, 0.011];
/// The worth of a vertex that both players can claim, against that of a private one.
const SHARED: f32 = 1.24;
/// What taking a vertex from the other player gains, against what using it up costs.
const DENIAL: f32 = 1.4;
/// What it costs to rid the other player of a set of two vertices, of three and of more.
const RELIEF: [f32; 3] = [0.095, 0.023, 0.009];
/// What it costs to shorten one's own set of three vertices, and of more.
const SHORTENING: [f32; 2] = [0.195, 0.091];

/// For each vertex, 1 if no set holds it, and less the more do.
fn freedom<B: Bitboard>(side: &Conflicts<B>) -> Short<f32> {
    let by_pairs = |vertex| 1.0 + CROWDING[0] * side.degree(vertex, &side.safe) as f32;
    let mut crowding: Short<f32> = (0..side.order()).map(by_pairs).collect();
    for set in &side.wide {
        let weight = if set.count() == 3 { CROWDING[1] } else { CROWDING[2] };
        set.members().for_each(|vertex| crowding[vertex] += weight);
    }
    crowding.into_iter().map(f32::recip).collect()
}

/// The mover's safe vertices, those first that cost the mover least and the other player most.
pub(super) fn moves<B: Bitboard>(mover: &Conflicts<B>, other: &Conflicts<B>) -> Short<usize> {
    let shared = mover.safe.common(&other.safe);
    let own_freedom = freedom(mover);
    let other_freedom = freedom(other);
    let worth = |freedom: &[f32], v: usize| freedom[v] * if shared.has(v) { SHARED } else { 1.0 };
    let mut costs: Short<f32> = smallvec![0.0; own_freedom.len()];
    for vertex in mover.safe.members() {
        let lost = mover.rivals(vertex).with(vertex);
        costs[vertex] = lost.members().map(|v| worth(&own_freedom, v)).sum();
        if shared.has(vertex) {
            let freed = other.rivals(vertex);
            let relief: f32 =
                freed.members().map(|v| worth(&other_freedom, v) * other_freedom[v]).sum();
            costs[vertex] += RELIEF[0] * relief - DENIAL * worth(&other_freedom, vertex);
        }
    }
    for set in &mover.wide {
        if set.count() == 3 {
            let product: f32 = set.members().map(|v| worth(&own_freedom, v)).product();
            set.members()
                .for_each(|v| costs[v] += SHORTENING[0] * product / worth(&own_freedom, v));
        } else {
            set.members().for_each(|v| costs[v] += SHORTENING[1]);
        }
    }
    for set in &other.wide {
        let relief = if set.count() == 3 { RELIEF[1] } else { RELIEF[2] };
        set.members().for_each(|v| costs[v] += relief);
    }
    let mut moves: Short<usize> = mover.safe.members().collect();
    moves.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
    moves
}
