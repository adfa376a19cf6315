//! Cuts a large Maker-Breaker board down, so that the search costs no more than on a smaller one.

use crate::solve::bitboard::Bitboard;
use crate::solve::residual::make::game::Game;
use crate::solve::residual::make::ordering;
use itertools::Itertools;

/// The most vertices that stay.
const WINDOW: usize = 256;

/// The attacker's best vertex, and those that the fewest sets lead to from it.
pub(super) fn window<B: Bitboard>(game: &Game<B>) -> B {
    let support = game.support();
    if support.count() <= WINDOW {
        return support;
    }
    let scores = ordering::for_attacker(game);
    let mut window = B::of(game.order, ordering::best(&scores, &support));
    loop {
        let mut ties = vec![0; game.order];
        for set in game.sets().filter(|set| set.meets(&window)) {
            set.clone().minus(&window).members().for_each(|vertex| ties[vertex] += 1);
        }
        let ring = (0..game.order).filter(|&vertex| ties[vertex] > 0);
        let closest = ring.k_largest_by_key(WINDOW - window.count(), |&vertex| ties[vertex]);
        if closest.len() == 0 {
            return window;
        }
        closest.for_each(|vertex| window.insert(vertex));
    }
}
