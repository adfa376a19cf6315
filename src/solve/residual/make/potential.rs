//! The defender's wins that take no search: some pairs, and the potential of Erdős, Selfridge and Beck
//! for the sets that they leave. Each function writes its proof, and gives the vertices that it relies on.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, Tag};
use crate::solve::residual::pairing;
use crate::solve::residual::short::Short;
use crate::solve::residual::weights::Weights;
use smallvec::smallvec;

struct Weighed<'a, B> {
    weights: &'a Weights,
    /// The vertices of each set that may still join a pair, and its weight.
    sets: Vec<(B, u64)>,
    /// The attacker is taken to hold these, though they have room for more partners.
    given: B,
    /// For each other vertex, the weight of its sets.
    by_vertex: Short<u64>,
    sum: u64,
}

/// The potential alone.
pub(super) fn is_low<B: Bitboard>(
    draft: &mut Draft,
    sets: &[B],
    order: usize,
    weights: &Weights,
) -> Option<B> {
    let is_low = weights.is_low(sets.iter().map(|set| weights.of_size(set.count())).sum());
    is_low.then(|| Weighed::new(sets, order, weights).write(draft))
}

/// Pairs two vertices of the shortest set, again and again, until the potential is low or a set has
/// no two vertices to pair.
pub(super) fn after_pairs<B: Bitboard>(
    draft: &mut Draft,
    sets: &[B],
    order: usize,
    weights: &Weights,
) -> Option<B> {
    let mut weighed = Weighed::new(sets, order, weights);
    let mut pairs = Short::new();
    let mut partners: Short<u32> = smallvec![0; order];
    while !weights.is_low(weighed.sum) {
        let (a, b) = weighed.best_pair()?;
        partners[a] += 1;
        partners[b] += 1;
        let full = [a, b].into_iter().filter(|&v| u64::from(partners[v]) == weights.replies);
        weighed.give(&B::of(order, [a, b]), &B::of(order, full));
        pairs.push((a, b));
    }
    if !pairs.is_empty() {
        draft.paired(&pairs);
    }
    Some(pairs.into_iter().fold(weighed.write(draft), |relevant, (a, b)| relevant.with(a).with(b)))
}

impl<'a, B: Bitboard> Weighed<'a, B> {
    fn new(sets: &[B], order: usize, weights: &'a Weights) -> Self {
        let sets: Vec<_> =
            sets.iter().map(|set| (set.clone(), weights.of_size(set.count()))).collect();
        let mut by_vertex: Short<u64> = smallvec![0; order];
        let totals = &mut by_vertex[..];
        for (set, weight) in &sets {
            set.members().for_each(|vertex| totals[vertex] += weight);
        }
        let sum = sets.iter().map(|set| set.1).sum();
        Weighed { weights, sets, given: B::empty(order), by_vertex, sum }
    }

    /// Gives the attacker one vertex, or a pair, whose sets are then gone. The `full` ones among them
    /// join no further pair.
    fn give(&mut self, vertices: &B, full: &B) {
        let by_vertex = &mut self.by_vertex[..];
        for vertex in vertices.members() {
            by_vertex[vertex] = 0;
            self.given.insert(vertex);
        }
        let mut place = 0;
        while let Some(ahead) = self.sets[place..].iter().position(|set| set.0.meets(vertices)) {
            place += ahead;
            let (set, old) = self.sets[place].clone();
            let rest = set.clone().minus(&self.given);
            let is_gone = vertices.is_pair() && vertices.is_subset(&set);
            let new = if is_gone { 0 } else { self.weights.of_size(rest.count()) };
            rest.members().for_each(|vertex| by_vertex[vertex] = by_vertex[vertex] + new - old);
            self.sum = self.sum + new - old;
            if is_gone {
                self.sets.swap_remove(place);
            } else {
                self.sets[place] = (set.minus(full), new);
                place += 1;
            }
        }
    }

    /// In the most crossed of the shortest sets, the two vertices whose pair leaves the least sum.
    fn best_pair(&self) -> Option<(usize, usize)> {
        let by_vertex = &self.by_vertex[..];
        let heaviest = self.sets.iter().map(|set| set.1).max()?;
        let shortest = || self.sets.iter().filter(|set| set.1 == heaviest).map(|set| &set.0);
        if let Some(set) = shortest().next().filter(|set| set.count() <= 2) {
            return set.as_pair();
        }
        let tightest =
            shortest().max_by_key(|set| set.members().map(|v| by_vertex[v]).sum::<u64>())?;
        let crossing = |set: &&(B, u64)| {
            let common = set.0.common(tightest);
            !common.is_empty() && !common.is_single()
        };
        let crossing: Short<_> = self.sets.iter().filter(crossing).collect();
        // Sets with one of the two weigh more afterwards, and those with both are gone.
        let rise = |&(a, b): &(usize, usize)| {
            let both: u64 = crossing
                .iter()
                .map(|(set, weight)| weight * u64::from(set.has(a) & set.has(b)))
                .sum();
            i128::from(by_vertex[a] + by_vertex[b]) - 3 * i128::from(both)
        };
        pairing::candidates(tightest).min_by_key(rise)
    }

    /// The relevant vertices leave out the lightest vertices, for as long as the sum allows.
    fn write(mut self, draft: &mut Draft) -> B {
        let order = self.by_vertex.len();
        let support = self.sets.iter().fold(B::empty(order), |all, set| all.union(&set.0));
        let mut relevant = support.minus(&self.given);
        while let Some(lightest) = relevant.members().min_by_key(|&v| self.by_vertex[v]) {
            let rise = self.by_vertex[lightest].saturating_mul(self.weights.replies);
            if !self.weights.is_low(self.sum.saturating_add(rise)) {
                break;
            }
            let vertex = B::of(order, [lightest]);
            self.give(&vertex, &vertex);
            relevant.remove(lightest);
        }
        draft.tag(Tag::Potential);
        relevant
    }
}
