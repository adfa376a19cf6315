//! The attacker's wins by a pairing, at once or after one move.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, Tag};
use crate::solve::residual::pairing::{self, Pairs};
use crate::solve::residual::worker::{Searched, Worker};

fn pairs_of<B: Bitboard>(game: &Game<B>) -> Option<Pairs> {
    pairing::find(&game.sets.larger, game.order, game.claims().unwrap_or(usize::MAX))
}

/// Gives the vertices of the pairs.
fn write<B: Bitboard>(draft: &mut Draft, pairs: &Pairs, order: usize) -> B {
    if pairs.is_empty() {
        draft.tag(Tag::Win);
    } else {
        draft.paired(pairs);
    }
    pairing::vertices(pairs, order)
}

/// Writes such a proof if it finds one, and gives its relevant vertices. No set may be a single vertex.
pub(super) fn prove<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Option<B>> {
    if game.can_be_paired() {
        return Ok(pairs_of(game).map(|pairs| write(&mut worker.draft, &pairs, game.order)));
    }
    if !game.can_be_paired_after_a_move() {
        return Ok(None);
    }
    Ok(move_and_pairs(worker, game)?.map(|(vertex, pairs)| {
        worker.draft.moved(vertex);
        write::<B>(&mut worker.draft, &pairs, game.order).with(vertex)
    }))
}

fn move_and_pairs<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<Option<(usize, Pairs)>> {
    if let Some(mut pairs) = pairs_of(game) {
        return Ok(pairs.pop().map(|(vertex, _)| (vertex, pairs)));
    }
    // To try every move pays only where there is time to pair the whole board.
    if game.claims().is_none_or(|claims| 2 * claims >= game.order) {
        for vertex in 0..game.order {
            worker.spend(game.size(), game.order)?;
            if let Some(pairs) = pairs_of(&game.after(vertex)) {
                return Ok(Some((vertex, pairs)));
            }
        }
    }
    Ok(None)
}
