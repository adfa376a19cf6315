//! Games in which sets are to be avoided.

mod colouring;
mod conflicts;
mod count;
mod game;
mod mirror;
mod options;
mod ordering;
mod search;
mod splits;
#[cfg(test)]
mod tests;

use super::draft::Solved;
use super::table::Table;
use super::worker::{Halt, Need, Searched, Worker, run};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::Game;
use itertools::Itertools;
use mirror::Mirror;
use options::Options;

/// The effort for a small board. A large one gets more, since its colours take longer to spread.
const MIRROR_EFFORT: u64 = 100_000;
/// A board with many symmetries has too many mirrors to try each.
const MOST_MIRRORS: usize = 16;

/// A mirror that wins outright, or else the first that is found.
pub(crate) struct FoundMirror {
    opening: Option<usize>,
    pairs: Vec<(usize, usize)>,
    /// If not, it cannot lose, and is where the search looks first.
    pub wins: bool,
}

/// `draw_winner` wins if the board fills or the clock runs out.
pub(super) fn find_mirror<B: Bitboard>(
    setup: &Setup,
    draw_winner: Player,
    watch: &Watch,
) -> Result<Option<FoundMirror>> {
    let game = Game::<B>::first(setup, draw_winner);
    if !game.terms.let_outlast() {
        return Ok(None);
    }
    let table = Table::new();
    let effort = MIRROR_EFFORT * game.order().div_ceil(128).min(16).pow(2) as u64;
    let mut best = None;
    let mut tried = 0;
    let mut visit = |worker: &mut Worker, Mirror { opening, game }: Mirror<B>| {
        let wins = game.mirror_is_in_time() && splits::mirror_wins(worker, &game)?;
        if wins || best.is_none() {
            let pairs = game.mirror.iter().filter_map(B::as_pair).collect();
            best = Some(FoundMirror { opening, pairs, wins });
        }
        tried += 1;
        Ok(wins || tried == MOST_MIRRORS)
    };
    match mirror::each(&mut Worker::new(&table, effort, watch), &game, &mut visit) {
        Err(Halt::Limit(error)) => Err(error),
        _ => Ok(best),
    }
}

/// `draw_winner` wins if the board fills or the clock runs out.
pub(super) fn solve<B: Bitboard>(
    setup: &Setup,
    draw_winner: Player,
    mirror: Option<FoundMirror>,
    table: &Table,
    watch: &Watch,
) -> Result<Solved> {
    let game = Game::<B>::first(setup, draw_winner);
    let mirror = mirror.map(|FoundMirror { opening, pairs, .. }| {
        let pairs: Vec<B> = pairs.into_iter().map(|(a, b)| B::of(game.order(), [a, b])).collect();
        Mirror::new(&game, opening, &pairs)
    });
    let solved = run(table, None, watch, |worker| {
        let start = worker.draft.mark();
        if let Some(Mirror { opening, game }) = &mirror {
            let mover_wins = mover_wins(worker, game)?;
            match *opening {
                None => return Ok(mover_wins),
                Some(_) if mover_wins => worker.draft.erase_from(start),
                Some(vertex) => {
                    worker.draft.insert(start, |draft| draft.moved(vertex));
                    return Ok(true);
                }
            }
        }
        mover_wins(worker, &game)
    })?;
    Ok(solved.expect("the effort is unlimited"))
}

fn mover_wins<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
    Ok(search::solve(worker, game, game.mover().other(), Need::Now)? == game.mover())
}

pub(super) fn by_promise<B: Bitboard>(setup: &Setup, draw_winner: Player) -> Vec<usize> {
    /// Leaving out the moves that others outrank takes a look at every set for each pair of moves.
    const MOST_COMPARED: usize = 64;
    let game = Game::<B>::first(setup, draw_winner);
    let mut options = Options::new(&game);
    let moves = &game.sides[game.mover()].safe;
    if moves.count() > MOST_COMPARED {
        return moves.members().sorted_by_key(|&vertex| options.rank(vertex)).collect();
    }
    (0..).map_while(|place| options.case(place)).collect()
}
