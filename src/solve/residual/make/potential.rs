//! The defender's wins that take no search: some pairs, and Erdős and Selfridge's criterion for the
//! sets that they leave. Each function writes its proof, and gives the vertices that it relies on.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, Tag};
use itertools::Itertools;

/// Longer sets count as this long, so that a million weights have a sum in 64 bits.
const LONGEST: usize = 40;
const HALF: u64 = 1 << (LONGEST - 1);
/// Pairs are looked for among this many vertices of a set.
const CANDIDATES: usize = 8;

fn weight(set: &impl Bitboard) -> u64 {
    1 << (LONGEST - set.count().min(LONGEST))
}

fn weights_by_vertex<B: Bitboard>(sets: &[B], order: usize) -> Vec<u64> {
    let mut weights = vec![0; order];
    for set in sets {
        let weight = weight(set);
        set.members().for_each(|vertex| weights[vertex] += weight);
    }
    weights
}

/// The criterion alone. The zone leaves out the lightest vertices, for as long as the sum allows.
pub(super) fn is_low<B: Bitboard>(draft: &mut Draft, sets: &[B], order: usize) -> Option<B> {
    let mut sum: u64 = sets.iter().map(weight).sum();
    if sum >= HALF {
        return None;
    }
    let mut zone = sets.iter().fold(B::empty(order), B::union);
    let mut weights = weights_by_vertex(sets, order);
    while let Some(lightest) = zone.members().min_by_key(|&vertex| weights[vertex]) {
        sum += weights[lightest];
        if sum >= HALF {
            break;
        }
        for set in sets.iter().filter(|set| set.has(lightest)) {
            let added = weight(&set.common(&zone));
            set.members().for_each(|vertex| weights[vertex] += added);
        }
        zone.remove(lightest);
    }
    draft.tag(Tag::Potential);
    Some(zone)
}

/// Pairs two vertices of the shortest set, again and again, until the criterion holds or a set is
/// down to one vertex.
pub(super) fn after_pairs<B: Bitboard>(draft: &mut Draft, sets: &[B], order: usize) -> Option<B> {
    let mut sets = sets.to_vec();
    let mut pairs = Vec::new();
    while sets.iter().map(weight).sum::<u64>() >= HALF {
        let weights = weights_by_vertex(&sets, order);
        let crossings = |set: &B| set.members().map(|vertex| weights[vertex]).sum::<u64>();
        let shortest = sets.iter().map(B::count).min()?;
        let tightest =
            sets.iter().filter(|set| set.count() == shortest).max_by_key(|set| crossings(set))?;
        // Sets with one of the two weigh double afterwards, and those with both are gone.
        let rise = |&(a, b): &(usize, usize)| {
            let both: u64 = sets.iter().filter(|set| set.has(a) && set.has(b)).map(weight).sum();
            i128::from(weights[a] + weights[b]) - 3 * i128::from(both)
        };
        let candidates: Vec<_> = tightest.members().take(CANDIDATES).collect();
        let (a, b) = candidates.into_iter().tuple_combinations().min_by_key(rise)?;
        sets.retain(|set| !(set.has(a) && set.has(b)));
        for set in &mut sets {
            set.remove(a);
            set.remove(b);
        }
        pairs.push((a, b));
    }
    draft.tag(Tag::Pairs);
    draft.pairs(&pairs);
    let zone = is_low(draft, &sets, order)?;
    Some(pairs.into_iter().fold(zone, |zone, (a, b)| zone.with(a).with(b)))
}
