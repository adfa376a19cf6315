//! Games in which sets are to be avoided.

mod conflicts;
mod count;
mod game;
mod mirror;
mod ordering;
mod search;
mod splits;

use super::draft::Solved;
use super::table::Table;
use super::worker::{Halt, Need, Worker, run};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::Game;
use mirror::Mirror;

/// About a second of work.
const MIRROR_EFFORT: u64 = 400_000;
/// A board with many symmetries has too many mirrors to try each.
const MOST_MIRRORS: usize = 16;

/// A mirror that wins outright, or else the first that is found, and whether it wins.
fn best_mirror<B: Bitboard>(game: &Game<B>, watch: &Watch) -> Result<Option<(Mirror<B>, bool)>> {
    let table = Table::new();
    let mut best = None;
    let mut tried = 0;
    let ended = mirror::each(
        &mut Worker::new(&table, MIRROR_EFFORT, watch),
        game,
        &mut |worker, mirror| {
            let wins = splits::mirror_wins(worker, &mirror.game)?;
            if wins || best.is_none() {
                best = Some((mirror, wins));
            }
            tried += 1;
            Ok(wins || tried == MOST_MIRRORS)
        },
    );
    match ended {
        Err(Halt::Limit(error)) => Err(error),
        _ => Ok(best),
    }
}

/// `content` wins if the board fills.
pub(super) fn has_winning_mirror<B: Bitboard>(
    setup: &Setup,
    content: Player,
    watch: &Watch,
) -> Result<bool> {
    Ok(best_mirror(&Game::<B>::first(setup, content), watch)?.is_some_and(|(_, wins)| wins))
}

/// `content` wins if the board fills.
pub(super) fn solve<B: Bitboard>(
    setup: &Setup,
    content: Player,
    table: &Table,
    watch: &Watch,
) -> Result<Solved> {
    let game = Game::<B>::first(setup, content);
    let mirror = best_mirror(&game, watch)?;
    let solved = run(table, None, watch, |worker| {
        let start = worker.draft.mark();
        if let Some((Mirror { opening, game }, _)) = &mirror {
            let mover_wins = search::solve(worker, game, Need::Now)?;
            match *opening {
                None => return Ok(mover_wins),
                Some(_) if mover_wins => worker.draft.erase_from(start),
                Some(vertex) => {
                    worker.draft.insert(start, |draft| draft.moved(vertex));
                    return Ok(true);
                }
            }
        }
        search::solve(worker, &game, Need::Now)
    })?;
    Ok(solved.expect("the effort is unlimited"))
}
