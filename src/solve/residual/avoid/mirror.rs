//! Finds mirrors: pairings of the free vertices that exchange the two players' sets.
//!
//! A mirror maps each vertex to one whose copy has its colour in the `Colouring`.

use super::colouring::Colouring;
use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::worker::{Searched, Worker};
use std::cmp::Reverse;

/// If the free vertices are odd in number, the mover first claims the one that the pairs leave over.
pub(super) struct Mirror<'a, B> {
    pub opening: Option<usize>,
    /// After the opening, with the pairs.
    pub game: Game<'a, B>,
}

impl<'a, B: Bitboard> Mirror<'a, B> {
    pub fn new(game: &Game<'a, B>, opening: Option<usize>, pairs: &[B]) -> Self {
        let mut game = game.clone();
        if let Some(vertex) = opening {
            game.play(vertex);
        }
        game.mirror_by(pairs);
        Mirror { opening, game }
    }
}

/// Gives each mirror to `visit`, until that answers true.
pub(super) fn each<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    visit: &mut impl FnMut(&mut Worker, Mirror<B>) -> Searched<bool>,
) -> Searched<bool> {
    match Colouring::new(worker, game)? {
        Some(mut colouring) => extend(worker, game, &mut colouring, visit),
        None => Ok(false),
    }
}

fn extend<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    colouring: &mut Colouring,
    visit: &mut impl FnMut(&mut Worker, Mirror<B>) -> Searched<bool>,
) -> Searched<bool> {
    let is_fixed = |&v: &usize| colouring.choices(v) == 1 && colouring.may_map(v, v);
    if game.live.members().filter(is_fixed).count() > game.live.count() % 2 {
        return Ok(false);
    }
    let undecided = game.live.members().filter(|&vertex| colouring.choices(vertex) > 1);
    let Some(vertex) = undecided.min_by_key(|&vertex| colouring.choices(vertex)) else {
        return as_mirror(game, &colouring.map()).map_or(Ok(false), |mirror| visit(worker, mirror));
    };
    let mut images: Vec<_> =
        game.live.members().filter(|&v| colouring.may_map(vertex, v)).collect();
    // A set that holds a whole pair is no help in forcing, so distant partners come first.
    images.sort_by_key({
        let distances = colouring.distances(vertex);
        move |&image| Reverse(distances[image])
    });
    let mark = colouring.mark();
    for image in images {
        worker.spend(game.size(), game.order())?;
        if colouring.pair(worker, vertex, image)? && extend(worker, game, colouring, visit)? {
            return Ok(true);
        }
        colouring.undo(mark);
    }
    Ok(false)
}

/// The mirror that this map of the live vertices gives, if the checker's rule holds of it.
fn as_mirror<'a, B: Bitboard>(game: &Game<'a, B>, partners: &[usize]) -> Option<Mirror<'a, B>> {
    let opening = game.live.members().find(|&vertex| partners[vertex] == vertex);
    let is_involution = game.live.members().all(|vertex| partners[partners[vertex]] == vertex);
    if !is_involution || opening.is_some_and(|vertex| !game.sides[game.mover()].safe.has(vertex)) {
        return None;
    }
    let firsts = game.live.members().filter(|&vertex| vertex < partners[vertex]);
    let pairs: Vec<B> = firsts.map(|v| B::of(game.order(), [v, partners[v]])).collect();
    let Mirror { game, .. } = Mirror::new(game, opening, &pairs);
    let [mover, other] = game.sides_in_turn();
    let image = |set: &B| B::of(game.order(), set.members().map(|vertex| partners[vertex]));
    let is_harmless = |set: &B| image(set).meets(set) || mover.covers(&image(set));
    let holds = image(&mover.safe).is_subset(&other.safe) && other.sets().iter().all(is_harmless);
    holds.then_some(Mirror { opening, game })
}
