//! Waiter-Client and Client-Waiter, with the proofs of `spec/offers.md`.

mod game;
mod ordering;
mod search;

use super::draft::{Solved, Tag};
use super::table::Table;
use super::worker::{Need, run};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::{Game, Rules};

pub(super) fn solve<B: Bitboard>(setup: &Setup, table: &Table, watch: &Watch) -> Result<Solved> {
    let rules = Rules::of(setup);
    let solved = run(table, None, watch, |worker| {
        if setup.complete_at_start(Player::CLIENT).is_some() {
            worker.draft.tag(Tag::Win);
            return Ok(!rules.client_makes);
        }
        let game = Game::<B>::first(setup, &rules);
        let start = worker.draft.mark();
        let found = search::solve(worker, &game, Need::Now)?;
        worker.draft.insert(start, |draft| draft.give(&game.free.clone().minus(&found.relevant)));
        Ok(found.waiter_wins)
    });
    Ok(solved?.expect("the effort is unlimited"))
}
