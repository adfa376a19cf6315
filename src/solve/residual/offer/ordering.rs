//! Which offer to try first, and which of its vertices to keep. Both go by the potential of the sets.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::short::Short;
use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

/// So many offers are ranked at a time. There may be too many to list.
const BATCH: usize = 4096;

/// The vertices of an offer, the best for Client first, each with the potential if he keeps it.
pub(super) type Choices = SmallVec<[(u64, usize); 2]>;

pub(super) struct Scales<'a, B> {
    game: &'a Game<'a, B>,
    /// Each larger set with its weight, listed under each of its vertices.
    through: Vec<(B, u64)>,
    /// Where each vertex's sets begin there.
    starts: Short<usize>,
    /// The weight of each vertex's sets.
    by_vertex: Short<u64>,
    total: u64,
}

/// The sum of the weights of the sets.
pub(super) fn potential<B: Bitboard>(game: &Game<B>) -> u64 {
    let weights = &game.rules.weights;
    let larger: u64 = game.sets.larger.iter().map(|set| weights.of_size(set.count())).sum();
    larger + game.sets.singles.count() as u64 * weights.of_size(1)
}

impl<'a, B: Bitboard> Scales<'a, B> {
    pub fn new(game: &'a Game<'a, B>) -> Self {
        let weights = &game.rules.weights;
        let mut by_vertex: Short<u64> = smallvec![0; game.order];
        let mut starts: Short<usize> = smallvec![0; game.order + 1];
        game.sets.singles.members().for_each(|vertex| by_vertex[vertex] = weights.of_size(1));
        game.sets.larger.iter().flat_map(B::members).for_each(|vertex| starts[vertex] += 1);
        (1..=game.order).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut through = vec![(B::empty(game.order), 0); starts[game.order]];
        for set in &game.sets.larger {
            let weight = weights.of_size(set.count());
            for vertex in set.members() {
                by_vertex[vertex] += weight;
                starts[vertex] -= 1;
                through[starts[vertex]] = (set.clone(), weight);
            }
        }
        Scales { game, through, starts, by_vertex, total: potential(game) }
    }

    /// About how many sets are looked at to rank one batch of offers.
    pub fn cost(&self) -> usize {
        self.through.len() * self.game.order.min(2 * BATCH / self.game.order + 1)
    }

    /// The potentials are never too low.
    pub fn choices(&self, offer: &B) -> Choices {
        // A set with several vertices of the offer is gone whichever he keeps. It counts at its first.
        let (mut gone, mut earlier) = (0, B::empty(self.game.order));
        let mut choices = Choices::new();
        for vertex in offer.members() {
            let others = offer.clone().without(vertex);
            let (mut shared, mut counted) = (0, 0);
            for (set, weight) in &self.through[self.starts[vertex]..self.starts[vertex + 1]] {
                shared += weight * u64::from(set.meets(&others));
                counted += weight * u64::from(set.meets(&earlier));
            }
            gone += self.by_vertex[vertex] - counted;
            earlier.insert(vertex);
            let kept = self.by_vertex[vertex] - shared;
            choices.push((kept.saturating_mul(self.game.rules.widest as u64), vertex));
        }
        choices.iter_mut().for_each(|choice| choice.0 = choice.0.saturating_add(self.total - gone));
        choices.sort_unstable();
        if self.game.rules.client_makes {
            choices.reverse();
        }
        choices
    }

    /// The offers from these vertices, the best for Waiter first within each batch.
    pub fn offers(&self, pool: &B) -> impl Iterator<Item = (B, Choices)> + use<'_, 'a, B> {
        let game = self.game;
        let heaviest_first =
            pool.members().sorted_by_key(|&v| std::cmp::Reverse(self.by_vertex[v]));
        let mut offers = Subsets::new(heaviest_first.collect(), game.lengths());
        let batches = std::iter::from_fn(move || {
            let weighed = |offer: B| {
                let choices = self.choices(&offer);
                (offer, choices)
            };
            let mut batch: Vec<_> =
                std::iter::from_fn(|| offers.next(game.order)).take(BATCH).map(weighed).collect();
            let makes = game.rules.client_makes;
            batch.sort_by_key(|(_, choices)| if makes { choices[0].0 } else { !choices[0].0 });
            (!batch.is_empty()).then_some(batch)
        });
        batches.flatten()
    }
}

/// The subsets of a list with the given lengths, the longest first. Those of one length come in
/// the order that uses the end of the list last.
struct Subsets {
    vertices: Vec<usize>,
    shortest: usize,
    /// Of the next subset, in increasing order.
    places: Vec<usize>,
}

impl Subsets {
    fn new(vertices: Vec<usize>, lengths: std::ops::RangeInclusive<usize>) -> Subsets {
        let places = (0..vertices.len().min(*lengths.end())).collect();
        Subsets { vertices, shortest: *lengths.start(), places }
    }

    fn next<B: Bitboard>(&mut self, order: usize) -> Option<B> {
        let Subsets { vertices, shortest, places } = self;
        let length = Some(places.len()).filter(|length| length >= shortest)?;
        let subset = B::of(order, places.iter().map(|&place| vertices[place]));
        let has_room =
            |&i: &usize| places[i] + 1 < places.get(i + 1).copied().unwrap_or(vertices.len());
        let moved = (0..length).find(has_room);
        match moved {
            Some(moved) => places[moved] += 1,
            None => places.truncate(length - 1),
        }
        (0..moved.unwrap_or(length - 1)).for_each(|i| places[i] = i);
        Some(subset)
    }
}
