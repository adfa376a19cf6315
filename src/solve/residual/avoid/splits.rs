//! Turns a mirror that cannot lose into one that wins, by showing that the board cannot fill.

use super::conflicts::Conflicts;
use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Tag;
use crate::solve::residual::worker::{Searched, Worker};

/// The question is NP-hard, so a search gives up after this many splits beyond four for each pair.
const MOST_SPLITS: usize = 20_000;

struct Refutation<'a> {
    pairs: &'a [(usize, usize)],
    /// The place in `pairs` of each vertex.
    places: Vec<usize>,
    splits: Vec<usize>,
}

/// Writes the `Outlast` step of the game's mirror, which must be in time, if that wins.
pub(super) fn mirror_wins<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
    let pairs: Vec<_> = game.mirror.iter().filter_map(B::as_pair).collect();
    let mut places = vec![0; game.order()];
    for (place, &(a, b)) in pairs.iter().enumerate() {
        (places[a], places[b]) = (place, place);
    }
    let mut refutation = Refutation { pairs: &pairs, places, splits: Vec::new() };
    if game.mirror_may_fill() && game.mover() == game.terms.draw_winner {
        let sets = game.sides[game.mover()].clone();
        if !refutation.refute(worker, sets, game.live.clone())? {
            return Ok(false);
        }
    }
    let draft = &mut worker.draft;
    draft.tag(Tag::Outlast);
    // It has no reserve and no groups.
    draft.number(0);
    draft.pairs(&pairs);
    draft.number(0);
    draft.number(refutation.splits.len());
    refutation.splits.into_iter().for_each(|split| draft.number(split));
    Ok(true)
}

impl Refutation<'_> {
    /// Whether the owner must complete a set, with a vertex of each pair that is still `open`.
    fn refute<B: Bitboard>(
        &mut self,
        worker: &mut Worker,
        mut sets: Conflicts<B>,
        mut open: B,
    ) -> Searched<bool> {
        worker.spend(sets.wide.len(), sets.order())?;
        while let Some(split) = self.tightest(&sets, &open)
            && self.splits.len() <= MOST_SPLITS + 4 * self.pairs.len()
        {
            worker.spend(sets.wide.len(), 1)?;
            self.splits.push(split);
            let (a, b) = self.pairs[split];
            open = open.without(a).without(b);
            let (claimed, blocked) = match (sets.safe.has(a), sets.safe.has(b)) {
                (false, false) => return Ok(true),
                (true, false) => (a, b),
                (false, true) => (b, a),
                (true, true) => {
                    let mut with_a = sets.clone();
                    with_a.block(b);
                    with_a.claim(a);
                    if !self.refute(worker, with_a, open.clone())? {
                        return Ok(false);
                    }
                    (b, a)
                }
            };
            sets.block(blocked);
            sets.claim(claimed);
        }
        Ok(false)
    }

    /// The open pair with the fewest safe vertices, and then with the most short sets.
    fn tightest<B: Bitboard>(&self, sets: &Conflicts<B>, open: &B) -> Option<usize> {
        let barred = open.clone().minus(&sets.safe);
        let by_wide_sets = sets.weights(|set| 1 << 16 >> (2 * set.count()).min(16));
        let weight = |vertex: usize| match sets.safe.has(vertex) {
            true => ((sets.rivals(vertex).count() << 12) + by_wide_sets.of(vertex)) as u64,
            false => 1 << 48,
        };
        let candidates = if barred.is_empty() { open } else { &barred };
        let places = candidates.members().map(|vertex| self.places[vertex]);
        places.max_by_key(|&place| weight(self.pairs[place].0) + weight(self.pairs[place].1))
    }
}
