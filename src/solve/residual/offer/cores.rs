//! Small parts of a large board, on which the player who wants a set completed may win already.
//!
//! Both players' proofs grow with the board, even where its size only helps that player.

use super::game::Game;
use super::ordering::potential;
use crate::solve::bitboard::Bitboard;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What is left as the vertex whose sets weigh least is dropped, again and again. The smallest is first.
pub(super) fn cores<B: Bitboard>(game: &Game<B>) -> Vec<B> {
    let weights = &game.rules.weights;
    // Each vertex multiplies a proof for Client, so his steps are short. Waiter needs some potential to spare.
    let (step, least) = match game.rules.client_makes {
        true => (8, 1),
        false => (2, weights.of_size(0) / 2 * 3),
    };
    let singles = game.sets.singles.members().map(|vertex| B::of(game.order, [vertex]));
    let sets: Vec<B> = singles.chain(game.sets.larger.iter().cloned()).collect();
    let (mut through, mut weight) = (vec![Vec::new(); game.order], vec![0; game.order]);
    for (place, set) in sets.iter().enumerate() {
        for vertex in set.members() {
            through[vertex].push(place);
            weight[vertex] += weights.of_size(set.count());
        }
    }
    let mut left = game.sets.support();
    let mut lightest: BinaryHeap<_> = left.members().map(|v| Reverse((weight[v], v))).collect();
    let mut is_dropped = vec![false; sets.len()];
    let mut total = potential(game);
    let mut last_total = total;
    let mut cores = Vec::new();
    while let Some(Reverse((_, vertex))) = lightest.pop() {
        left.remove(vertex);
        for place in std::mem::take(&mut through[vertex]) {
            if !is_dropped[place] {
                is_dropped[place] = true;
                let lost = weights.of_size(sets[place].count());
                total -= lost;
                for other in sets[place].members() {
                    weight[other] -= lost;
                    lightest.push(Reverse((weight[other], other)));
                }
            }
        }
        if total < least {
            break;
        } else if total < last_total - last_total / step {
            cores.push(left.clone());
            last_total = total;
        }
    }
    cores.reverse();
    cores
}
