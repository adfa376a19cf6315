//! Pairs of vertices, and a greedy search for a pairing that has a pair in every set.

use super::short::Short;
use crate::solve::bitboard::Bitboard;

/// Pairs are looked for among this many vertices of a set.
const CANDIDATES: usize = 8;

pub(super) type Pairs = Vec<(usize, usize)>;

pub(super) fn vertices<B: Bitboard>(pairs: &[(usize, usize)], order: usize) -> B {
    B::of(order, pairs.iter().flat_map(|&(a, b)| [a, b]))
}

/// The pairs in a set that are worth weighing.
pub(super) fn candidates<B: Bitboard>(set: &B) -> impl Iterator<Item = (usize, usize)> {
    let few = move || set.members().take(CANDIDATES);
    few().flat_map(move |b| few().take_while(move |&a| a < b).map(move |a| (a, b)))
}

/// Disjoint pairs such that each set holds one, if no more than this many are found to do.
pub(super) fn find<B: Bitboard>(sets: &[B], order: usize, most: usize) -> Option<Pairs> {
    let (forced, longer): (Vec<&B>, Vec<&B>) = sets.iter().partition(|set| set.is_pair());
    let mut pairs: Vec<_> = forced.iter().filter_map(|set| set.as_pair()).collect();
    let paired: B = vertices(&pairs, order);
    if paired.count() < 2 * pairs.len() {
        return None;
    }
    // No set has another inside it, so those pairs serve no other set.
    let mut left: Vec<B> = longer.into_iter().map(|set| set.clone().minus(&paired)).collect();
    while let Some(tightest) = left.iter().min_by_key(|set| set.count()) {
        let crossing: Short<&B> = left.iter().filter(|set| set.meets(tightest)).collect();
        // It should serve many sets, and use up few vertices of the others.
        let worth = |&(a, b): &(usize, usize)| -> i32 {
            crossing
                .iter()
                .map(|set| [0, -1, 8][usize::from(set.has(a)) + usize::from(set.has(b))])
                .sum()
        };
        let (a, b) = candidates(tightest).max_by_key(worth).filter(|_| pairs.len() < most)?;
        drop(crossing);
        pairs.push((a, b));
        left.retain(|set| !(set.has(a) && set.has(b)));
        for set in &mut left {
            set.remove(a);
            set.remove(b);
        }
    }
    (pairs.len() <= most).then_some(pairs)
}
