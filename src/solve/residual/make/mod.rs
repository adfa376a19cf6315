//! Games in which sets are to be made.

mod attack;
mod chain;
mod game;
mod ordering;
mod potential;
mod race;
mod reductions;
mod search;
mod timing;

use super::proved::Proved;
use super::table::Table;
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::Game;
use itertools::Itertools;
use timing::Schedule;

/// `draw_winner` wins if play runs out.
pub(super) fn solve<B: Bitboard>(
    setup: &Setup,
    draw_winner: Player,
    table: &Table,
    watch: &Watch,
) -> Result<Proved> {
    let schedule = Schedule::new(setup, draw_winner.other());
    race::solve(&Game::<B>::first(setup, schedule.start()), table, watch)
}

pub(super) fn by_promise<B: Bitboard>(setup: &Setup, draw_winner: Player) -> Vec<usize> {
    let schedule = Schedule::new(setup, draw_winner.other());
    let game = Game::<B>::first(setup, schedule.start());
    let scores = match game.timing.attacks() {
        true => ordering::for_attacker(&game),
        false => ordering::for_defender(&game),
    };
    game.support().members().sorted_by(|&a, &b| scores[b].total_cmp(&scores[a])).collect()
}
