//! Free threats: sets of two, whose second vertex is in no other. With plain turns the attacker loses
//! nothing by claiming the first, and each such exchange may free another.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::pairing::Pairs;

/// On a board with more vertices than this, an index pays for itself in a chain.
const LARGE: usize = 128;

/// Some free threats in order, each with its block, and the sets that they leave. No vertex may lie
/// in two sets of two.
pub(super) fn free_threats<B: Bitboard>(
    family: &Family<B>,
    order: usize,
) -> Option<(Pairs, Family<B>)> {
    let mut once = B::empty(order);
    let mut twice = once.clone();
    for set in &family.larger {
        twice = twice.union(&set.common(&once));
        once = once.union(set);
    }
    let pair = family.larger.iter().find(|set| set.is_pair() && !set.is_subset(&twice))?;
    if order > LARGE {
        return Some(Chain::new(&family.larger, order).follow());
    }
    let (a, b) = pair.as_pair()?;
    let (threat, block) = if twice.has(b) { (b, a) } else { (a, b) };
    Some((vec![(threat, block)], family.claimed(threat).blocked(&B::of(order, [block]))))
}

/// Sets that are changed in place, so that an exchange costs only as much as the sets that it touches.
struct Chain<B> {
    /// `None` once it is gone.
    sets: Vec<Option<B>>,
    /// For each vertex, the places of its sets.
    through: Vec<Vec<usize>>,
    /// The places of the sets that may have become free threats.
    pending: Vec<usize>,
}

impl<B: Bitboard> Chain<B> {
    fn new(sets: &[B], order: usize) -> Self {
        let mut through = vec![Vec::new(); order];
        for (place, set) in sets.iter().enumerate() {
            set.members().for_each(|vertex| through[vertex].push(place));
        }
        let pending = (0..sets.len()).collect();
        Chain { sets: sets.iter().cloned().map(Some).collect(), through, pending }
    }

    fn pair_at(&self, place: usize) -> Option<(usize, usize)> {
        self.sets[place].as_ref()?.as_pair()
    }

    /// Stops before a double threat.
    fn follow(mut self) -> (Pairs, Family<B>) {
        let mut threats = Pairs::new();
        while let Some(place) = self.pending.pop() {
            let Some((a, b)) = self.pair_at(place) else { continue };
            let mut both_ways = [(a, b), (b, a)].into_iter();
            let Some((threat, block)) = both_ways.find(|way| self.through[way.1].len() == 1) else {
                continue;
            };
            if self.through[threat].iter().any(|&it| it != place && self.pair_at(it).is_some()) {
                break;
            }
            self.remove(place);
            self.claim(threat);
            threats.push((threat, block));
        }
        let singles = B::empty(self.through.len());
        (threats, Family { singles, larger: self.sets.into_iter().flatten().collect() })
    }

    fn remove(&mut self, place: usize) {
        for vertex in self.sets[place].take().iter().flat_map(B::members) {
            self.through[vertex].retain(|&other| other != place);
            if let [last] = self.through[vertex][..] {
                self.pending.push(last);
            }
        }
    }

    /// Its sets shrink, and those that then have one of them inside are gone.
    fn claim(&mut self, vertex: usize) {
        for place in std::mem::take(&mut self.through[vertex]) {
            let Some(rest) = self.sets[place].take().map(|set| set.without(vertex)) else {
                continue;
            };
            let rarest = rest.members().min_by_key(|&v| self.through[v].len());
            for other in rarest.map_or_else(Vec::new, |v| self.through[v].clone()) {
                if self.sets[other].as_ref().is_some_and(|set| rest.is_subset(set)) {
                    self.remove(other);
                }
            }
            self.sets[place] = Some(rest);
            self.pending.push(place);
        }
    }
}
