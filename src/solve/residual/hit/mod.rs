//! Games in which every set is to be hit, with the proofs of `spec/hitting.md`.

mod apart;
mod game;
mod ordering;
mod paired;
mod search;

use super::draft::{Solved, Tag};
use super::table::Table;
use super::worker::{Need, run};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::Game;

/// `defender` wins if play runs out.
pub(super) fn solve<B: Bitboard>(
    setup: &Setup,
    defender: Player,
    table: &Table,
    watch: &Watch,
) -> Result<Solved> {
    let attacker = defender.other();
    let attacks_first = setup.start.clock.mover == attacker;
    let Some(game) = Game::<B>::first(setup, attacker) else {
        return Ok(Solved::at_once(Tag::Safe, !attacks_first));
    };
    let free = B::of(game.order, setup.start.free().map(|vertex| vertex.index()));
    let solved = run(table, None, watch, |worker| {
        let start = worker.draft.mark();
        let found = search::solve(worker, &game, Need::Now)?;
        worker.draft.insert(start, |draft| draft.give(&free.clone().minus(&found.relevant)));
        Ok(found.attacker_wins == attacks_first)
    });
    Ok(solved?.expect("the effort is unlimited"))
}
