//! A round of offers as single moves: Waiter names each vertex of her offer, and Client the one he keeps.
//!
//! Where an offer may be short, her move *goes on* if she will name another, as in monotone play.

use super::clock::Move;
use super::player::Player;
use super::setup::{Position, Setup};
use std::ops::RangeInclusive;

/// How many vertices the present round's offer may have. That is more than are free if play has run out.
pub(crate) fn lengths(setup: &Setup, position: &Position) -> RangeInclusive<usize> {
    let widest = setup.turns.bias[Player::WAITER] as usize + 1;
    let within_reach = widest.min(setup.order() as usize - position.claimed).max(1);
    match setup.convention.makes() {
        false => widest..=widest,
        true if widest == 2 => within_reach..=within_reach,
        true => 1..=within_reach,
    }
}

/// Whether Waiter may choose between closing the offer with her next vertex and adding another.
pub(super) fn may_go_on(setup: &Setup, position: &Position) -> bool {
    let lengths = lengths(setup, position);
    position.clock.mover == Player::WAITER
        && (*lengths.start()..*lengths.end()).contains(&(position.offered.len() + 1))
}

pub(super) fn make(setup: &Setup, position: &mut Position, Move { vertex, goes_on }: Move) {
    if position.clock.mover == Player::WAITER {
        position.offered.push(vertex);
        if !goes_on && lengths(setup, position).contains(&position.offered.len()) {
            position.clock.mover = Player::CLIENT;
        }
        return;
    }
    for offered in position.offered.drain(..) {
        let owner = if offered == vertex { Player::CLIENT } else { Player::WAITER };
        position.owners[offered.index()] = Some(owner);
        position.claimed += 1;
    }
    position.clock.mover = Player::WAITER;
    if let Some(rounds) = position.clock.turns_left() {
        position.clock = position.clock.with_turns_left(rounds - 1);
    }
}
