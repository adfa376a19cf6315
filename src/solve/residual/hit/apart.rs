//! A lower bound on the claims that it takes to hit every set, found with no search.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// For each vertex, how many of the sets hold it.
fn degrees<B: Bitboard>(sets: &[B], order: usize) -> Short<u32> {
    let mut degrees: Short<u32> = smallvec![0; order];
    let counts = &mut degrees[..];
    sets.iter().for_each(|set| set.members().for_each(|vertex| counts[vertex] += 1));
    degrees
}

/// Disjoint sets, up to this many. Those that meet the fewest others are taken first.
pub(super) fn apart<B: Bitboard>(family: &Family<B>, order: usize, most: usize) -> Short<B> {
    let mut apart: Short<B> =
        family.singles.members().take(most).map(|v| B::of(order, [v])).collect();
    let degrees = degrees(&family.larger, order);
    let crossings = |set: &B| set.members().map(|vertex| degrees[vertex]).sum::<u32>();
    let mut ranked: Short<(u32, u32)> = family.larger.iter().map(crossings).zip(0..).collect();
    ranked.sort_unstable();
    let mut used = B::empty(order);
    for (_, place) in ranked {
        let set = &family.larger[place as usize];
        if apart.len() < most && !set.meets(&used) {
            used = used.union(set);
            apart.push(set.clone());
        }
    }
    apart
}
