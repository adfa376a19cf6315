//! A greedy search for a pairing by which Avoider wins with Enforcer to move (Lemma 2).

use super::position::Position;
use crate::search::words::{count, has, members, remove, remove_all};

/// Every live edge holds a whole pair, or the single vertex.
pub(super) struct Pairing {
    pub pairs: Vec<(usize, usize)>,
    /// Present exactly when Enforcer moves last, and so can be left with it.
    pub single: Option<usize>,
}

/// Only this many vertices of an edge are tried, so that huge edges stay cheap.
const CANDIDATES: usize = 8;

/// `danger` is how much each vertex is worth to the edges around it.
pub(super) fn find(position: &Position, danger: &[u64]) -> Option<Pairing> {
    let mut unpaired = position.free().to_vec();
    let mut open = position.live().to_vec();
    let mut pairing = Pairing { pairs: Vec::new(), single: None };
    if position.free_count % 2 == 1 {
        let single = members(unpaired.iter().copied()).max_by_key(|&v| danger[v])?;
        remove(&mut unpaired, single);
        remove_all(&mut open, position.at(single));
        pairing.single = Some(single);
    }
    while count(&open) > 0 {
        let left_in = |edge| position.free_in(edge).filter(|&v| has(&unpaired, v));
        let mut tightest = (usize::MAX, 0);
        for edge in members(open.iter().copied()) {
            tightest = tightest.min((left_in(edge).count(), edge));
            if tightest.0 < 2 {
                return None;
            }
        }
        let candidates: Vec<_> = left_in(tightest.1).take(CANDIDATES).collect();
        let pairs = (0..candidates.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
        let (a, b) = pairs.map(|(i, j)| (candidates[j], candidates[i])).max_by_key(|&(a, b)| {
            let words = open.iter().zip(position.at(a)).zip(position.at(b));
            let gain = |((open, a), b): ((&u64, &u64), &u64)| {
                2 * i64::from((open & a & b).count_ones())
                    - i64::from((open & (a ^ b)).count_ones())
            };
            words.map(gain).sum::<i64>()
        })?;
        for (open, (a, b)) in open.iter_mut().zip(position.at(a).iter().zip(position.at(b))) {
            *open &= !(a & b);
        }
        remove(&mut unpaired, a);
        remove(&mut unpaired, b);
        pairing.pairs.push((a, b));
    }
    Some(pairing)
}
