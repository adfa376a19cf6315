//! What is left of one player's sets, exactly as in `spec/residual.md`.

use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use avoidcert_check::Vertex;

/// No set is empty, and none lies inside another.
#[derive(Clone)]
pub(crate) struct Family<B> {
    /// Each of these vertices is a set by itself.
    pub singles: B,
    pub larger: Vec<B>,
}

impl<B: Bitboard> Family<B> {
    /// The player must hold no whole set.
    pub fn at_start(setup: &Setup, player: Player) -> Self {
        Family::missed_by(setup, setup.sets_of(player), player.other())
    }

    /// What is free of those sets in which this player has no vertex. Each must have a free one.
    pub fn missed_by(setup: &Setup, sets: &[Vec<Vertex>], player: Player) -> Self {
        let order = setup.order() as usize;
        let owner = |vertex: &Vertex| setup.start.owner(*vertex);
        let open = sets.iter().filter(|set| set.iter().all(|v| owner(v) != Some(player)));
        let rest = |set: &Vec<Vertex>| {
            B::of(order, set.iter().filter(|v| owner(v).is_none()).map(|v| v.index()))
        };
        Family::minimal(B::empty(order), open.map(rest).collect())
    }

    /// These singles, and the sets that have no other inside them.
    fn minimal(singles: B, mut sets: Vec<B>) -> Self {
        sets.sort_by_cached_key(|set| (set.count(), set.clone()));
        sets.dedup();
        let mut family = Family { singles, larger: Vec::new() };
        for of_one_size in sets.chunk_by(|a, b| a.count() == b.count()) {
            if of_one_size[0].is_single() {
                family.singles = of_one_size.iter().fold(family.singles, B::union);
            } else {
                let fresh = of_one_size.iter().filter(|set| !family.covers(set));
                let fresh: Vec<B> = fresh.cloned().collect();
                family.larger.extend(fresh);
            }
        }
        family
    }

    pub fn is_empty(&self) -> bool {
        self.singles.is_empty() && self.larger.is_empty()
    }

    /// The vertices of its sets.
    pub fn support(&self) -> B {
        self.larger.iter().fold(self.singles.clone(), B::union)
    }

    /// Whether one of its sets lies in `held`.
    pub fn covers(&self, held: &B) -> bool {
        held.meets(&self.singles) || self.larger.iter().any(|set| set.is_subset(held))
    }

    /// The owner claims a vertex that is not single.
    pub fn claimed(&self, vertex: usize) -> Self {
        let mut singles = self.singles.clone();
        let mut larger = Vec::with_capacity(self.larger.len());
        for set in self.larger.iter().filter(|set| set.has(vertex)) {
            let rest = set.clone().without(vertex);
            if rest.is_single() {
                singles = singles.union(&rest);
            } else {
                larger.push(rest);
            }
        }
        let shrunk = larger.len();
        let barred = singles.clone().with(vertex);
        for set in self.larger.iter().filter(|set| !set.meets(&barred)) {
            if !larger[..shrunk].iter().any(|rest| rest.is_subset(set)) {
                larger.push(set.clone());
            }
        }
        Family { singles, larger }
    }

    /// The owner claims these vertices, which hold none of the sets.
    pub fn given(&self, vertices: &B) -> Self {
        let rests = self.larger.iter().map(|set| set.clone().minus(vertices));
        Family::minimal(self.singles.clone(), rests.collect())
    }

    /// Without the sets that are too large for an owner with this many claims left.
    pub fn within(mut self, claims: usize) -> Self {
        self.larger.retain(|set| set.count() <= claims);
        if claims == 0 {
            self.singles = self.singles.clone().minus(&self.singles);
        }
        self
    }

    /// The vertices of its larger sets, in two parts that share no set. Each has about half of the
    /// components, so that a board of many does not take a step for each, on all the others.
    pub fn halves(&self, order: usize) -> Option<[B; 2]> {
        let mut components: Vec<B> = Vec::new();
        for set in &self.larger {
            let joined = components.extract_if(.., |component| component.meets(set));
            let joined = joined.fold(set.clone(), |all, component| all.union(&component));
            components.push(joined);
        }
        components.sort_by_key(B::count);
        let (small, large) = components.split_at(components.len() / 2);
        let vertices = |half: &[B]| half.iter().fold(B::empty(order), B::union);
        (!small.is_empty()).then(|| [vertices(small), vertices(large)])
    }

    /// The other player claims these vertices.
    pub fn blocked(&self, vertices: &B) -> Self {
        let mut larger = Vec::with_capacity(self.larger.len());
        larger.extend(self.larger.iter().filter(|set| !set.meets(vertices)).cloned());
        Family { singles: self.singles.clone().minus(vertices), larger }
    }
}

/// For each vertex, those that lie in every set with it.
pub(super) fn dominators<'a, B: Bitboard>(
    order: usize,
    singles: &B,
    larger: impl Iterator<Item = &'a B>,
) -> Vec<B> {
    let mut dominators = vec![B::empty(order); order];
    for set in larger {
        for vertex in set.members() {
            let common = &mut dominators[vertex];
            *common = if common.is_empty() { set.clone() } else { set.common(common) };
        }
    }
    singles.members().for_each(|vertex| dominators[vertex] = B::of(order, [vertex]));
    dominators
}
