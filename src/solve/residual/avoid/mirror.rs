//! Finds mirrors: pairings of the free vertices that exchange the two players' sets.
//!
//! The game is coloured twice, the second time with the players exchanged. A mirror maps each vertex
//! to one whose second colour is the vertex's first, so fixing a pair refines both colourings.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::label::{first_colour, refine};
use crate::solve::residual::worker::{Searched, Worker};
use itertools::Itertools;
use std::cmp::Reverse;

/// If the free vertices are odd in number, the mover first claims the one that the pairs leave over.
pub(super) struct Mirror<B> {
    pub opening: Option<usize>,
    /// After the opening, with the pairs.
    pub game: Game<B>,
}

impl<B: Bitboard> Mirror<B> {
    pub fn new(game: &Game<B>, opening: Option<usize>, pairs: &[B]) -> Self {
        let opened = opening.map_or_else(|| game.clone(), |vertex| game.after(vertex));
        Mirror { opening, game: opened.mirrored_by(pairs) }
    }
}

type Colourings = [Vec<u32>; 2];
/// Each colour with a vertex that has it, in increasing order.
type ByColour = Vec<(u32, usize)>;

/// Gives each mirror to `visit`, until that answers true.
pub(super) fn each<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    visit: &mut impl FnMut(&mut Worker, Mirror<B>) -> Searched<bool>,
) -> Searched<bool> {
    let (mover, other) = (&game.mover.singles, &game.other.singles);
    let colour = |singles| (0..game.order).map(|vertex| first_colour(singles, vertex)).collect();
    extend(worker, game, [colour([mover, other]), colour([other, mover])], visit)
}

fn extend<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    mut colours: Colourings,
    visit: &mut impl FnMut(&mut Worker, Mirror<B>) -> Searched<bool>,
) -> Searched<bool> {
    let Some([from, to]) = stabilise(worker, game, &mut colours)? else { return Ok(false) };
    let classes = || from.chunk_by(|a, b| a.0 == b.0).zip(to.chunk_by(|a, b| a.0 == b.0));
    let is_fixed = |(from, to): &(&[_], &[_])| matches!((from, to), ([a], [b]) if a == b);
    if classes().filter(is_fixed).count() > game.live.count() % 2 {
        return Ok(false);
    }
    let Some((class, images)) = classes().find(|(class, _)| class.len() > 1) else {
        let map = from.iter().zip(&to).map(|(from, to)| (from.1, to.1));
        return as_mirror(game, map.collect()).map_or(Ok(false), |mirror| visit(worker, mirror));
    };
    // A set that holds a whole pair is no help in forcing, so distant partners come first.
    let vertex = class[0].1;
    let distances = distances(game, vertex);
    for image in images.iter().map(|image| image.1).sorted_by_key(|&v| Reverse(distances[v])) {
        let mut marked = colours.clone();
        for (side, [first, second]) in marked.iter_mut().zip([[vertex, image], [image, vertex]]) {
            side[first] ^= 1;
            side[second] ^= 2;
        }
        if extend(worker, game, marked, visit)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Refines both colourings for as long as that tells more vertices apart. Gives the live vertices by
/// colour in each, or `None` once the two differ.
fn stabilise<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    colours: &mut Colourings,
) -> Searched<Option<[ByColour; 2]>> {
    let (mover, other) = (&game.mover.larger[..], &game.other.larger[..]);
    let mut classes = 0;
    loop {
        worker.spend(game.size(), game.order)?;
        refine(&mut colours[0], &mut Vec::new(), &[mover, other]);
        refine(&mut colours[1], &mut Vec::new(), &[other, mover]);
        let by_colour = |colours: &Vec<u32>| -> Vec<_> {
            game.live.members().map(|vertex| (colours[vertex], vertex)).sorted_unstable().collect()
        };
        let [from, to] = colours.each_ref().map(by_colour);
        if from.iter().zip(&to).any(|(from, to)| from.0 != to.0) {
            return Ok(None);
        }
        let before = std::mem::replace(&mut classes, from.chunk_by(|a, b| a.0 == b.0).count());
        if classes <= before {
            return Ok(Some([from, to]));
        }
    }
}

/// How many of the mover's sets lie between this vertex and each other.
fn distances<B: Bitboard>(game: &Game<B>, vertex: usize) -> Vec<usize> {
    let mut distances = vec![usize::MAX; game.order];
    let mut ring = B::of(game.order, [vertex]);
    let mut reached = ring.clone();
    let mut distance = 0;
    while !ring.is_empty() {
        ring.members().for_each(|vertex| distances[vertex] = distance);
        let touching = game.mover.larger.iter().filter(|set| set.meets(&ring));
        ring = touching.fold(B::empty(game.order), B::union).minus(&reached);
        reached = reached.union(&ring);
        distance += 1;
    }
    distances
}

/// The mirror that this map of the live vertices gives, if the checker's rule holds of it.
fn as_mirror<B: Bitboard>(game: &Game<B>, map: Vec<(usize, usize)>) -> Option<Mirror<B>> {
    let mut partners = vec![0; game.order];
    map.iter().for_each(|&(vertex, image)| partners[vertex] = image);
    let opening = map.iter().find(|(vertex, image)| vertex == image).map(|fixed| fixed.0);
    let is_involution = map.iter().all(|&(vertex, image)| partners[image] == vertex);
    if !is_involution || opening.is_some_and(|vertex| game.mover.singles.has(vertex)) {
        return None;
    }
    let pairs = map.iter().filter(|(a, b)| a < b).map(|&(a, b)| B::of(game.order, [a, b]));
    let pairs: Vec<B> = pairs.collect();
    let Mirror { game, .. } = Mirror::new(game, opening, &pairs);
    let image = |set: &B| B::of(game.order, set.members().map(|vertex| partners[vertex]));
    let is_harmless = |set: &B| image(set).meets(set) || game.mover.covers(&image(set));
    let has_replies = image(&game.safe_in(&game.mover)).is_subset(&game.safe_in(&game.other));
    let holds = has_replies && game.other.larger.iter().all(is_harmless);
    holds.then_some(Mirror { opening, game })
}
