//! Games in which sets are to be made.

mod cover;
mod defences;
mod game;
mod ordering;
mod potential;
mod proof_numbers;
mod reductions;
mod search;
mod threats;

use super::draft::{Solved, Tag};
use super::table::Table;
use super::worker::{Halt, Need, Searched, Worker, run, steps_for};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use game::Game;
use itertools::Itertools;
use proof_numbers::Tree;
use std::sync::{Mutex, PoisonError};

/// Where both players have sets, a short search comes first, of about this many positions.
const FIRST_LOOKS: u64 = 200;
/// The effort of each search in the first round after that.
const FIRST_ROUND: u64 = 20_000;

/// `draw_winner` wins if the board fills. The mover must have no single vertex.
pub(super) fn solve<B: Bitboard>(
    setup: &Setup,
    draw_winner: Player,
    table: &Table,
    watch: &Watch,
) -> Result<Solved> {
    let game = Game::<B>::first(setup, draw_winner.other());
    let attacks = setup.start.clock.mover != draw_winner;
    if game.defender.is_some()
        && let Some(solved) = shortcut(&game, attacks, table, watch)?
    {
        return Ok(solved);
    }
    let solved = run(table, None, watch, |worker| depth_first(worker, &game, attacks))?;
    Ok(solved.expect("the effort is unlimited"))
}

/// What may spare a full search where both players have sets.
fn shortcut<B: Bitboard>(
    game: &Game<B>,
    attacks: bool,
    table: &Table,
    watch: &Watch,
) -> Result<Option<Solved>> {
    // What several threads have left in a table would change the count.
    let own_table = Table::new();
    let search =
        |effort| run(&own_table, Some(effort), watch, |worker| depth_first(worker, game, attacks));
    if let Some(solved) = search(FIRST_LOOKS * steps_for(game.size(), game.order) as u64)? {
        return Ok(Some(solved));
    }
    if let Some(solved) = run(table, None, watch, |worker| as_breaker(worker, game, attacks))? {
        return Ok(Some(solved));
    }
    // Each search keeps what it has learnt from round to round. The first to win in counted effort
    // gives the proof, whichever is quicker on the clock.
    let tree = Mutex::new(Tree::default());
    let mut effort = FIRST_ROUND;
    loop {
        let by_numbers = || {
            run(&Table::new(), Some(effort), watch, |worker| {
                let mut tree = tree.lock().unwrap_or_else(PoisonError::into_inner);
                Ok(tree.prove(worker, game, attacks)? == attacks)
            })
        };
        let (exact, by_numbers) = rayon::join(|| search(effort), by_numbers);
        match (exact?, by_numbers?) {
            (Some(solved), _) => return Ok(Some(solved)),
            (None, Some(solved)) => return Ok((solved.mover_wins == attacks).then_some(solved)),
            (None, None) => effort += effort / 4,
        }
    }
}

/// Gives the loser the vertices that are not relevant, and tells whether the mover wins.
fn depth_first<B: Bitboard>(worker: &mut Worker, game: &Game<B>, attacks: bool) -> Searched<bool> {
    let start = worker.draft.mark();
    let search = if attacks { search::attack } else { search::defend };
    let found = search(worker, game, Need::Now)?;
    let outside = game.support().minus(&found.relevant);
    if game.defender.is_none() && !outside.is_empty() {
        worker.draft.insert(start, |draft| {
            draft.tag(Tag::Give);
            draft.set(&outside);
        });
    }
    Ok(found.attacker_wins == attacks)
}

/// A defender who wins as Breaker needs no sets of his own. If he does not, this gives up.
fn as_breaker<B: Bitboard>(worker: &mut Worker, game: &Game<B>, attacks: bool) -> Searched<bool> {
    let mut sets = game.attacker.clone();
    if !attacks {
        let options = if sets.singles.is_empty() { game.support() } else { sets.singles.clone() };
        let vertex = ordering::best(&ordering::for_defender(game), &options).ok_or(Halt::GaveUp)?;
        worker.draft.moved(vertex);
        sets = sets.blocked(&game.one(vertex));
    }
    worker.draft.tag(Tag::Pairs);
    worker.draft.pairs(&[]);
    if !sets.singles.is_empty() || depth_first(worker, &Game::one_sided(game.order, sets), true)? {
        return Err(Halt::GaveUp);
    }
    Ok(!attacks)
}

pub(super) fn by_promise<B: Bitboard>(setup: &Setup, draw_winner: Player) -> Vec<usize> {
    let game = Game::<B>::first(setup, draw_winner.other());
    let scores = match setup.start.clock.mover == draw_winner {
        true => ordering::for_defender(&game),
        false => ordering::for_attacker(&game),
    };
    game.support().members().sorted_by(|&a, &b| scores[b].total_cmp(&scores[a])).collect()
}
