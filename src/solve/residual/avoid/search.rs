//! The depth-first search. Each function writes the winner's proof, and tells whether the mover wins.

use super::conflicts::Conflicts;
use super::count::Count;
use super::game::{Filled, Game};
use super::options::Options;
use super::splits;
use crate::solve::bitboard::Bitboard;
use crate::solve::large_set::LargeSet;
use crate::solve::residual::draft::{Draft, RelevantVertices, Tag};
use crate::solve::residual::worker::{Halt, Need, Searched, Worker};

/// This many of the best moves are tried for a win by counting, before any is searched.
const GLANCES: usize = 5;

/// Writes a count for the mover or for the other player, if one is found.
fn counts<B: Bitboard>(
    draft: &mut Draft,
    game: &Game<B>,
    [mover, other]: [&Conflicts<B>; 2],
    for_mover: bool,
) -> bool {
    let (found, bad_ending) = if for_mover {
        (Count::find(mover, other, true), Filled::Other)
    } else {
        (Count::find(other, mover, false), Filled::Mover)
    };
    let found =
        found.filter(|count| game.filled != bad_ending || count.length() < game.live.count());
    found.inspect(|count| count.write(draft)).is_some()
}

/// The result, if it takes no search.
fn at_a_glance<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Option<bool>> {
    worker.spend(game.size(), game.order)?;
    let is_safe = match game.filled {
        Filled::Mover => game.mover.is_empty(),
        Filled::Other => game.other.is_empty(),
        Filled::Never => false,
    };
    if is_safe {
        worker.draft.tag(Tag::Safe);
        return Ok(Some(game.filled == Filled::Mover));
    }
    if game.live.is_subset(&game.mover.singles) {
        worker.draft.no_cases();
        return Ok(Some(false));
    }
    if !game.mirror.is_empty() {
        return Ok(splits::mirror_wins(worker, game)?.then_some(false));
    }
    let mover = Conflicts::new(game, &game.mover);
    let other = Conflicts::new(game, &game.other);
    // Only the player with more safe moves can hope to count, and a tie is against the mover.
    let for_mover = mover.safe.count() > other.safe.count();
    Ok(counts(&mut worker.draft, game, [&mover, &other], for_mover).then_some(for_mover))
}

pub(super) fn solve<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    need: Need,
) -> Searched<bool> {
    match at_a_glance(worker, game)? {
        Some(mover_wins) => Ok(mover_wins),
        None => look_up(worker, game, need),
    }
}

fn look_up<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<bool> {
    let label = game.label(&mut worker.labeller);
    let solved = worker.look_up(&label, need, |worker| {
        let numbers = label.renumbering(game.order);
        let mover_wins = match numbers.order {
            ..=64 => try_moves(worker, &game.renumbered::<u64>(&numbers)),
            65..=128 => try_moves(worker, &game.renumbered::<u128>(&numbers)),
            _ => try_moves(worker, &game.renumbered::<LargeSet>(&numbers)),
        };
        Ok((mover_wins?, RelevantVertices::All(numbers.order)))
    })?;
    Ok(solved.mover_wins)
}

fn try_moves<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
    let mut options = Options::new(game);
    let start = worker.draft.mark();
    let glances = if game.mirror.is_empty() { GLANCES } else { 0 };
    let mut glanced = Vec::with_capacity(GLANCES);
    for vertex in (0..glances).map_while(|place| options.case(place)) {
        let next = game.after(vertex);
        let result = at_a_glance(worker, &next)?;
        if result == Some(false) {
            worker.draft.insert(start, |draft| draft.moved(vertex));
            return Ok(true);
        }
        worker.draft.erase_from(start);
        glanced.push(result.is_none().then_some(next));
    }
    let mut later = worker.later;
    loop {
        let mut winning = None;
        let mut was_put_off = false;
        for (place, vertex) in (0..).map_while(|place| options.case(place)).enumerate() {
            let mark = worker.draft.mark();
            let need = if place == 0 { Need::Now } else { later };
            let is_refuted = match glanced.get(place) {
                Some(Some(next)) => look_up(worker, next, need),
                _ => refutes(worker, game, vertex, need),
            };
            match is_refuted {
                Ok(true) => {}
                Ok(false) => {
                    worker.draft.erase(start, mark);
                    winning = Some(vertex);
                    break;
                }
                Err(Halt::Busy) => was_put_off = true,
                Err(halt) => return Err(halt),
            }
        }
        if was_put_off {
            worker.draft.erase_from(start);
            later = Need::Now;
            continue;
        }
        worker.draft.insert(start, |draft| match winning {
            Some(vertex) => draft.moved(vertex),
            None => options.write(draft, game.order),
        });
        return Ok(winning.is_some());
    }
}

/// Whether the other player wins after this move. A mirror's reply is tried first.
fn refutes<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    vertex: usize,
    need: Need,
) -> Searched<bool> {
    let next = game.after(vertex);
    if let Some(reply) = game.partner(vertex) {
        let mark = worker.draft.mark();
        if !solve(worker, &next.after(reply).mirrored_by(&game.mirror), need)? {
            worker.draft.insert(mark, |draft| draft.moved(reply));
            return Ok(true);
        }
        worker.draft.erase_from(mark);
    }
    solve(worker, &next, need)
}
