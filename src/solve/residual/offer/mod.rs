//! Waiter-Client and Client-Waiter, with the proofs of `spec/offers.md`.

mod cores;
mod game;
mod ordering;
mod search;

use super::draft::{Solved, Tag};
use super::table::Table;
use super::worker::{Need, run, steps_for};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::{Game, Rules};

/// The effort of the first round of searches. It doubles with each round.
const FIRST_EFFORT: usize = 1 << 10;
/// The smallest core may be a close game, which is far harder than the next.
const CORES_AT_ONCE: usize = 2;

/// The mover is Waiter.
pub(super) fn solve<B: Bitboard>(setup: &Setup, table: &Table, watch: &Watch) -> Result<Solved> {
    let rules = Rules::of(setup);
    if setup.complete_at_start(Player::CLIENT).is_some() {
        return Ok(Solved::at_once(Tag::Win, !rules.client_makes));
    }
    let game = Game::<B>::first(setup, &rules);
    let search_on = |board: &B, effort: Option<u64>| {
        let part = game.confined_to(board);
        run(table, effort, watch, |worker| {
            let start = worker.draft.mark();
            let found = search::solve(worker, &part, Need::Now)?;
            let unused = game.free.clone().minus(&found.relevant);
            worker.draft.insert(start, |draft| draft.give(&unused));
            Ok(found.waiter_wins)
        })
    };
    let mut open = if game.client_races() { Vec::new() } else { cores::cores(&game) };
    let mut effort = (FIRST_EFFORT + steps_for(game.sets.larger.len(), game.order)) as u64;
    while !open.is_empty() {
        if let Some(solved) = search_on(&game.free, Some(effort))? {
            return Ok(solved);
        }
        let mut place = 0;
        while place < open.len().min(CORES_AT_ONCE) {
            match search_on(&open[place], Some(effort))? {
                Some(solved) if solved.mover_wins != rules.client_makes => return Ok(solved),
                // The smaller cores are lost too.
                Some(_) => {
                    open.drain(..=place);
                    place = 0;
                }
                None => place += 1,
            }
        }
        effort *= 2;
    }
    Ok(search_on(&game.free, None)?.expect("the effort is unlimited"))
}
