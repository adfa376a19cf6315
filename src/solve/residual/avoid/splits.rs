//! Turns a mirror that cannot lose into one that wins, by showing that the board cannot fill.

use super::game::{Filled, Game};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::Tag;
use crate::solve::residual::family::Family;
use crate::solve::residual::worker::{Searched, Worker};

/// The question is NP-hard, so a search gives up after this many splits beyond four for each pair.
const MOST_SPLITS: usize = 20_000;

/// Writes the `Outlast` step of the game's mirror, if that wins.
pub(super) fn mirror_wins<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
    let pairs: Vec<_> = game.mirror.iter().filter_map(B::as_pair).collect();
    let mut splits = Vec::new();
    let may_fill = game.filled == Filled::Mover && game.live.count() == 2 * pairs.len();
    if may_fill && !refute(worker, &game.mover, &pairs, &game.live, &mut splits)? {
        return Ok(false);
    }
    let draft = &mut worker.draft;
    draft.tag(Tag::Outlast);
    draft.number(0);
    draft.pairs(&pairs);
    draft.number(0);
    draft.number(splits.len());
    splits.into_iter().for_each(|split| draft.number(split));
    Ok(true)
}

/// Whether the family's owner must complete a set, with a vertex of each pair that is still `open`.
fn refute<B: Bitboard>(
    worker: &mut Worker,
    family: &Family<B>,
    pairs: &[(usize, usize)],
    open: &B,
    splits: &mut Vec<usize>,
) -> Searched<bool> {
    worker.spend(family.larger.len(), 2 * pairs.len())?;
    let Some(split) = tightest(family, pairs, open) else { return Ok(false) };
    if splits.len() > MOST_SPLITS + 4 * pairs.len() {
        return Ok(false);
    }
    splits.push(split);
    let (a, b) = pairs[split];
    let open = open.clone().without(a).without(b);
    for vertex in [a, b].into_iter().filter(|&vertex| !family.singles.has(vertex)) {
        if !refute(worker, &family.claimed(vertex), pairs, &open, splits)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The open pair with the fewest safe vertices, and then with the most short sets.
fn tightest<B: Bitboard>(family: &Family<B>, pairs: &[(usize, usize)], open: &B) -> Option<usize> {
    let mut weights = vec![0_u64; open.members().last()? + 1];
    for set in family.larger.iter().filter(|set| set.is_subset(open)) {
        let weight = 1 << 32 >> (2 * set.count()).min(32);
        set.members().for_each(|vertex| weights[vertex] += weight);
    }
    let tightness = |&place: &usize| {
        let (a, b) = pairs[place];
        let barred = u8::from(family.singles.has(a)) + u8::from(family.singles.has(b));
        (barred, weights[a] + weights[b])
    };
    (0..pairs.len()).filter(|&place| open.has(pairs[place].0)).max_by_key(tightness)
}
