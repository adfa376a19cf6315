//! The defender's wins that take no search: some pairs, and Erdős and Selfridge's criterion for the
//! sets that they leave. Each function writes its proof, and gives the vertices that it relies on.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, Tag};
use crate::solve::residual::short::Short;
use smallvec::smallvec;

/// Longer sets count as this long, so that a million weights have a sum in 64 bits.
const LONGEST: usize = 40;
const HALF: u64 = 1 << (LONGEST - 1);
/// Pairs are looked for among this many vertices of a set.
const CANDIDATES: usize = 8;

fn weight(set: &impl Bitboard) -> u64 {
    1 << (LONGEST - set.count().min(LONGEST))
}

struct Weighed<B> {
    sets: Vec<(B, u64)>,
    /// For each vertex, the weight of its sets.
    by_vertex: Short<u64>,
    sum: u64,
}

/// The criterion alone.
pub(super) fn is_low<B: Bitboard>(draft: &mut Draft, sets: &[B], order: usize) -> Option<B> {
    let is_low = sets.iter().map(weight).sum::<u64>() < HALF;
    is_low.then(|| Weighed::new(sets, order).write(draft))
}

/// Pairs two vertices of the shortest set, again and again, until the criterion holds or a set is
/// down to one vertex.
pub(super) fn after_pairs<B: Bitboard>(draft: &mut Draft, sets: &[B], order: usize) -> Option<B> {
    let mut weighed = Weighed::new(sets, order);
    let mut pairs = Short::new();
    while weighed.sum >= HALF {
        let (a, b) = weighed.best_pair()?;
        weighed.cut(&B::of(order, [a, b]), true);
        pairs.push((a, b));
    }
    if !pairs.is_empty() {
        draft.tag(Tag::Pairs);
        draft.pairs(&pairs);
    }
    Some(pairs.into_iter().fold(weighed.write(draft), |relevant, (a, b)| relevant.with(a).with(b)))
}

impl<B: Bitboard> Weighed<B> {
    fn new(sets: &[B], order: usize) -> Self {
        let sets: Vec<_> = sets.iter().map(|set| (set.clone(), weight(set))).collect();
        let mut by_vertex: Short<u64> = smallvec![0; order];
        let weights = &mut by_vertex[..];
        for (set, weight) in &sets {
            set.members().for_each(|vertex| weights[vertex] += weight);
        }
        Weighed { sum: sets.iter().map(|set| set.1).sum(), sets, by_vertex }
    }

    /// Gives the attacker these vertices. If they are a pair, the sets with both are gone instead.
    fn cut(&mut self, vertices: &B, is_pair: bool) {
        let by_vertex = &mut self.by_vertex[..];
        let mut place = 0;
        while let Some(ahead) = self.sets[place..].iter().position(|set| set.0.meets(vertices)) {
            place += ahead;
            let (set, old) = self.sets[place].clone();
            let rest = set.clone().minus(vertices);
            let is_gone = is_pair && vertices.is_subset(&set);
            let new = if is_gone { 0 } else { weight(&rest) };
            rest.members().for_each(|vertex| by_vertex[vertex] = by_vertex[vertex] + new - old);
            self.sum = self.sum + new - old;
            if is_gone {
                self.sets.swap_remove(place);
            } else {
                self.sets[place] = (rest, new);
            }
        }
    }

    /// In the most crossed of the shortest sets, the two vertices whose pair leaves the least sum.
    fn best_pair(&self) -> Option<(usize, usize)> {
        let by_vertex = &self.by_vertex[..];
        let heaviest = self.sets.iter().map(|set| set.1).max().filter(|&weight| weight < HALF)?;
        let mut shortest = self.sets.iter().filter(|set| set.1 == heaviest).map(|set| &set.0);
        if heaviest == HALF / 2 {
            return shortest.next()?.as_pair();
        }
        let tightest =
            shortest.max_by_key(|set| set.members().map(|v| by_vertex[v]).sum::<u64>())?;
        let crossing = |set: &&(B, u64)| {
            let common = set.0.common(tightest);
            !common.is_empty() && !common.is_single()
        };
        let crossing: Short<_> = self.sets.iter().filter(crossing).collect();
        // Sets with one of the two weigh double afterwards, and those with both are gone.
        let rise = |&(a, b): &(usize, usize)| {
            let both: u64 = crossing
                .iter()
                .map(|(set, weight)| weight * u64::from(set.has(a) & set.has(b)))
                .sum();
            i128::from(by_vertex[a] + by_vertex[b]) - 3 * i128::from(both)
        };
        let candidates = || tightest.members().take(CANDIDATES);
        let pairs = candidates()
            .flat_map(|b| candidates().take_while(move |&a| a < b).map(move |a| (a, b)));
        pairs.min_by_key(rise)
    }

    /// The relevant vertices leave out the lightest vertices, for as long as the sum allows.
    fn write(mut self, draft: &mut Draft) -> B {
        let order = self.by_vertex.len();
        let mut relevant =
            self.sets.iter().fold(B::empty(order), |relevant, set| relevant.union(&set.0));
        let lightest =
            |relevant: &B, weighed: &Self| relevant.members().min_by_key(|&v| weighed.by_vertex[v]);
        while let Some(vertex) =
            lightest(&relevant, &self).filter(|&v| self.sum + self.by_vertex[v] < HALF)
        {
            self.cut(&B::of(order, [vertex]), false);
            relevant.remove(vertex);
        }
        draft.tag(Tag::Potential);
        relevant
    }
}
