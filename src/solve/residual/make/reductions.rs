//! Ways in which a Maker-Breaker game is no harder than a smaller one, with the attacker to move.

use super::game::Game;
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::family::Family;
use crate::solve::residual::pairing::Pairs;

/// A vertex that lies in two sets of two, and those three vertices.
pub(super) fn double_threat<B: Bitboard>(game: &Game<B>) -> Option<(usize, B)> {
    let pairs = || game.attacker.larger.iter().filter(|set| set.is_pair());
    let mut once = B::empty(game.order);
    for pair in pairs() {
        if let Some(vertex) = pair.common(&once).members().next() {
            let first = pairs().find(|set| set.has(vertex))?;
            return Some((vertex, first.clone().union(pair)));
        }
        once = once.union(pair);
    }
    None
}

/// Pairs of vertices that lie in exactly the same sets, and the other sets. The defender loses nothing
/// by pairing them.
pub(super) fn without_twins<B: Bitboard>(game: &Game<B>) -> Option<(Pairs, Family<B>)> {
    let dominators = game.dominators();
    let mut pairs = Vec::new();
    let mut paired = B::empty(game.order);
    for vertex in game.support().members() {
        let above = dominators[vertex].clone().without(vertex);
        if !dominators[vertex].meets(&paired)
            && let Some(twin) = above.members().find(|&other| dominators[other].has(vertex))
        {
            pairs.push((vertex, twin));
            paired = paired.with(vertex).with(twin);
        }
    }
    (!pairs.is_empty()).then(|| (pairs, game.attacker.blocked(&paired)))
}

/// The game as two that share no vertex.
pub(super) fn halves<'a, B: Bitboard>(game: &Game<'a, B>) -> Option<[Game<'a, B>; 2]> {
    let [small, large] = game.attacker.halves(game.order)?;
    Some([large, small].map(|left_out| game.one_sided(game.attacker.blocked(&left_out))))
}
