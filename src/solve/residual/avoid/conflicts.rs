//! One player's sets as a graph. Late in a game nearly all of them are down to two vertices.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::label::Renumbering;
use crate::solve::residual::short::Short;
use smallvec::smallvec;

pub(super) struct Conflicts<B> {
    pub safe: B,
    /// For each vertex, those that make a set with it. Only the safe ones count, so that a move
    /// need not visit the others.
    pub neighbours: Vec<B>,
    /// The sets of more than two vertices.
    pub wide: Vec<B>,
}

/// A weight for each vertex. The list is empty if all are 0.
pub(super) struct Weights(Short<u32>);

impl Weights {
    pub fn of(&self, vertex: usize) -> usize {
        self.0.get(vertex).map_or(0, |&weight| weight as usize)
    }
}

impl<B: Clone> Clone for Conflicts<B> {
    fn clone(&self) -> Self {
        let Conflicts { safe, neighbours, wide } = self;
        Conflicts { safe: safe.clone(), neighbours: neighbours.clone(), wide: wide.clone() }
    }

    /// Unlike the derived one, it allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        self.safe.clone_from(&source.safe);
        self.neighbours.clone_from(&source.neighbours);
        self.wide.clone_from(&source.wide);
    }
}

/// Moves the sets that pass to the front, and counts them. It has no branch to mispredict.
fn partition<B>(sets: &mut [B], passes: impl Fn(&B) -> bool) -> usize {
    let mut passed = 0;
    for place in 0..sets.len() {
        let has_passed = passes(&sets[place]);
        sets.swap(passed, place);
        passed += usize::from(has_passed);
    }
    passed
}

impl<B: Bitboard> Conflicts<B> {
    pub fn new(family: Family<B>, free: &B, order: usize) -> Self {
        let safe = free.clone().minus(&family.singles);
        let neighbours = vec![B::empty(order); order];
        let mut conflicts = Conflicts { safe, neighbours, wide: family.larger };
        conflicts.join_pairs(conflicts.wide.len());
        conflicts
    }

    /// Moves the sets of two vertices into the graph, from among this many of the first.
    fn join_pairs(&mut self, among: usize) {
        for place in (0..among).rev() {
            if let Some((a, b)) = self.wide[place].as_pair() {
                self.neighbours[a].insert(b);
                self.neighbours[b].insert(a);
                self.wide.swap_remove(place);
            }
        }
    }

    /// The owner claims a safe vertex.
    pub fn claim(&mut self, vertex: usize) {
        let barred = &self.neighbours[vertex];
        self.safe = self.safe.clone().without(vertex).minus(barred);
        let mut end = partition(&mut self.wide, |set| !set.meets(barred));
        let shrunk = partition(&mut self.wide[..end], |set| set.has(vertex));
        for place in 0..shrunk {
            self.wide[place].remove(vertex);
            let (front, others) = self.wide[..end].split_at_mut(shrunk);
            end = shrunk + partition(others, |set| !front[place].is_subset(set));
        }
        self.wide.truncate(end);
        self.join_pairs(shrunk);
    }

    /// The other player claims a vertex.
    pub fn block(&mut self, vertex: usize) {
        self.safe.remove(vertex);
        let end = partition(&mut self.wide, |set| !set.has(vertex));
        self.wide.truncate(end);
    }

    /// Drops the sets that are too large for an owner with this many claims left.
    pub fn drop_beyond(&mut self, claims: usize, free: &B) {
        self.wide.retain(|set| set.count() <= claims);
        if claims < 2 {
            let none = B::empty(self.order());
            self.neighbours.fill(none);
        }
        if claims == 0 {
            self.safe = free.clone();
        }
    }

    pub fn order(&self) -> usize {
        self.neighbours.len()
    }

    /// The safe neighbours of a vertex.
    pub fn rivals(&self, vertex: usize) -> B {
        self.neighbours[vertex].common(&self.safe)
    }

    /// How many neighbours the vertex has among these, which are safe.
    pub fn degree(&self, vertex: usize, among: &B) -> usize {
        self.neighbours[vertex].common(among).count()
    }

    /// The sets of more than one vertex.
    pub fn sets(&self) -> Vec<B> {
        let mut sets = Vec::with_capacity(self.wide.len() + 2 * self.order());
        let mut later = self.safe.clone();
        for a in self.safe.members() {
            later.remove(a);
            for b in self.neighbours[a].common(&later).members() {
                sets.push(B::of(self.order(), [a, b]));
            }
        }
        sets.extend_from_slice(&self.wide);
        sets
    }

    /// For each vertex, the total weight of the wide sets that hold it.
    pub fn weights(&self, weight: impl Fn(&B) -> u32) -> Weights {
        let mut totals: Short<u32> =
            smallvec![0; if self.wide.is_empty() { 0 } else { self.order() }];
        let by_vertex = &mut totals[..];
        for set in &self.wide {
            let weight = weight(set);
            set.members().for_each(|v| by_vertex[v] = by_vertex[v].saturating_add(weight));
        }
        Weights(totals)
    }

    /// Whether a set lies in these free vertices.
    pub fn covers(&self, held: &B) -> bool {
        !held.is_subset(&self.safe)
            || held.members().any(|vertex| self.neighbours[vertex].meets(held))
            || self.wide.iter().any(|set| set.is_subset(held))
    }

    /// Whether x yields to y as far as the sets of one or two vertices go. It takes no branch.
    pub fn narrow_sets_yield(&self, x: usize, y: usize) -> bool {
        let pairs_yield = self.rivals(x).without(y).is_subset(&self.neighbours[y]);
        !self.safe.has(y) | (self.safe.has(x) & pairs_yield)
    }

    /// Whether each wide set with x has y, or is covered once y replaces x in it.
    pub fn wide_sets_yield(&self, x: usize, y: usize) -> bool {
        let mut with_x = self.wide.iter().filter(|set| set.has(x) && !set.has(y));
        !self.safe.has(y) || with_x.all(|set| self.covers(&set.clone().without(x).with(y)))
    }

    pub fn renumbered<C: Bitboard>(&self, numbers: &Renumbering) -> Conflicts<C> {
        let mut neighbours = vec![C::empty(numbers.order); numbers.order];
        for vertex in self.safe.members() {
            neighbours[numbers.vertex(vertex)] = numbers.set(&self.rivals(vertex));
        }
        Conflicts { safe: numbers.set(&self.safe), neighbours, wide: numbers.sets(&self.wide) }
    }
}
