//! Which move to try first. The weights were tuned for the fewest games searched, on cliques and on
//! progressions.

use super::conflicts::Conflicts;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// For a set of two vertices, of three, and so on. The last serves any larger set too.
type BySize = [f32; 5];

/// How much a set lowers the worth of each of its vertices.
const CROWDING: BySize = [0.17, 0.07, 0.03, 0.012, 0.005];
/// The worth of a vertex that both players can claim, against that of a private one.
const SHARED: f32 = 1.24;
/// What taking a vertex from the other player gains, against what using it up costs.
const DENIAL: f32 = 1.74;
/// What it costs to rid the other player of a set.
const RELIEF: BySize = [0.118, 0.023, 0.009, 0.0036, 0.0014];
/// What it costs to shorten one's own set.
const SHORTENING: BySize = [1.0, 0.195, 0.09, 0.036, 0.014];

fn weight(weights: &BySize, set: &impl Bitboard) -> f32 {
    weights[(set.count() - 2).min(weights.len() - 1)]
}

/// Turns a 0 for each vertex into 1 if no set holds it, and into less the more do.
fn write_freedom<B: Bitboard>(side: &Conflicts<B>, freedom: &mut [f32]) {
    for vertex in side.safe.members() {
        freedom[vertex] = CROWDING[0] * side.degree(vertex, &side.safe) as f32;
    }
    for set in &side.wide {
        let crowding = weight(&CROWDING, set);
        set.members().for_each(|vertex| freedom[vertex] += crowding);
    }
    freedom.iter_mut().for_each(|crowding| *crowding = (1.0 + *crowding).recip());
}

/// Adds for each safe vertex what its claim costs the mover, and what it leaves to the other player.
/// That is positive.
pub(super) fn write_costs<B: Bitboard>([mover, other]: [&Conflicts<B>; 2], costs: &mut [f32]) {
    let mut scratch: Short<[f32; 2]> = smallvec![[0.0; 2]; costs.len()];
    let (worth, other_freedom) = scratch.as_flattened_mut().split_at_mut(costs.len());
    write_freedom(mover, worth);
    write_freedom(other, other_freedom);
    for vertex in mover.safe.common(&other.safe).members() {
        worth[vertex] *= SHARED;
        let freed = other.rivals(vertex);
        let relief: f32 = freed.members().map(|v| other_freedom[v] * other_freedom[v]).sum();
        costs[vertex] += RELIEF[0] * relief - DENIAL * other_freedom[vertex];
    }
    for vertex in mover.safe.members() {
        let barred: f32 = mover.rivals(vertex).members().map(|v| worth[v]).sum();
        costs[vertex] += DENIAL + worth[vertex] + SHORTENING[0] * barred;
    }
    for set in &mover.wide {
        let shortening = weight(&SHORTENING, set);
        if set.count() == 3 {
            let product: f32 = set.members().map(|v| worth[v]).product();
            set.members().for_each(|v| costs[v] += shortening * product / worth[v]);
        } else {
            set.members().for_each(|v| costs[v] += shortening);
        }
    }
    for set in &other.wide {
        let relief = weight(&RELIEF, set);
        set.members().for_each(|v| costs[v] += relief);
    }
}
