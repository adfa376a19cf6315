//! The depth-first search. Each function writes the winner's proof.
//!
//! The best-looking move nearly always wins if any does. So a player who is expected to win just
//! plays it, and only the other games are labelled and looked up.

use super::count::{self, Count, Shortfall};
use super::game::Game;
use super::options::Options;
use super::splits;
use crate::game::Player;
use crate::solve::bitboard::Bitboard;
use crate::solve::large_set::LargeSet;
use crate::solve::residual::draft::{Draft, RelevantVertices, Tag};
use crate::solve::residual::worker::{Halt, Need, Searched, Worker};

/// Up to this many of the best moves are tried for a win by counting, before any is searched.
const GLANCES: usize = 9;
/// So many fewer are tried for each reply that the count lacks after the best move.
const GLANCES_PER_REPLY: usize = 3;
/// What stands for a count that the turns do not allow.
const NO_COUNT: Shortfall = Shortfall(2);

/// Writes a count for this player, if one is found.
fn write_count<B: Bitboard>(
    draft: &mut Draft,
    game: &Game<B>,
    prover: Player,
) -> Result<(), Shortfall> {
    if !game.terms.let_outlast() {
        return Err(NO_COUNT);
    }
    let (ours, theirs) = (&game.sides[prover], &game.sides[prover.other()]);
    let count = Count::find(ours, theirs, prover == game.mover())?;
    let fears_a_full_board = prover != game.terms.draw_winner && !game.terms.has_dead_vertex;
    if fears_a_full_board && count.length() >= game.live.count() {
        return Err(Shortfall(0));
    }
    if !game.terms.let_wait(prover, count.length() + 1) {
        return Err(NO_COUNT);
    }
    count.write(draft);
    Ok(())
}

/// The winner, if that takes no search.
fn at_a_glance<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<Result<Player, Shortfall>> {
    worker.spend(game.size(), game.order())?;
    let (mover, draw_winner) = (game.mover(), game.terms.draw_winner);
    if game.has_no_sets(draw_winner) {
        worker.draft.tag(Tag::Safe);
        return Ok(Ok(draw_winner));
    }
    if game.sides[mover].safe.is_empty() {
        worker.draft.no_cases();
        return Ok(Ok(mover.other()));
    }
    if let Some([first, second]) = game.terms.claims_left
        && let Some(refuge) = count::refuge(&game.sides[draw_winner], first + second)
    {
        worker.draft.tag(Tag::Refuge);
        worker.draft.set(&refuge);
        return Ok(Ok(draw_winner));
    }
    if !game.mirror.is_empty() && game.mirror_is_in_time() {
        return Ok(splits::mirror_wins(worker, game)?.then_some(mover.other()).ok_or(NO_COUNT));
    }
    // Only the player with more safe moves can hope to count, and a tie is against the mover.
    let [movers, others] = game.sides_in_turn().map(|side| side.safe.count());
    let prover = if movers > others { mover } else { mover.other() };
    Ok(write_count(&mut worker.draft, game, prover).map(|()| prover))
}

/// The winner, who is expected to be the `favourite`.
pub(super) fn solve<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    favourite: Player,
    need: Need,
) -> Searched<Player> {
    if let Ok(winner) = at_a_glance(worker, game)? {
        return Ok(winner);
    }
    search(worker, game, favourite, need)
}

fn search<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    favourite: Player,
    need: Need,
) -> Searched<Player> {
    if game.mover() == favourite && best_move_wins(worker, game, need)? {
        return Ok(favourite);
    }
    let mover_wins = match game.terms.let_reuse() {
        true => look_up(worker, game, need)?,
        false => some_move_wins(worker, game)?,
    };
    Ok(if mover_wins { game.mover() } else { game.mover().other() })
}

/// Writes nothing unless it wins.
fn best_move_wins<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<bool> {
    let start = worker.draft.mark();
    let mut options = Options::new(game);
    let mut next = game.clone();
    let mut best = None;
    let mut glances = GLANCES;
    let mut place = 0;
    while place < glances
        && let Some(vertex) = options.case(place)
    {
        next.follow(game, vertex);
        worker.draft.moved(vertex);
        match at_a_glance(worker, &next)? {
            Ok(winner) if winner == game.mover() => return Ok(true),
            Err(Shortfall(replies)) if best.is_none() => {
                best = Some(vertex);
                glances = GLANCES.saturating_sub(GLANCES_PER_REPLY * replies);
            }
            _ => {}
        }
        worker.draft.erase_from(start);
        place += 1;
    }
    let Some(vertex) = best else { return Ok(false) };
    next.follow(game, vertex);
    worker.draft.moved(vertex);
    let wins = search(worker, &next, game.mover(), need)? == game.mover();
    if !wins {
        worker.draft.erase_from(start);
    }
    Ok(wins)
}

/// Whether the mover wins.
fn look_up<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<bool> {
    let label = game.label(&mut worker.labeller);
    let solved = worker.look_up(&label, need, |worker| {
        let numbers = label.renumbering(game.order());
        let mover_wins = match numbers.order {
            ..=32 => some_move_wins(worker, &game.renumbered::<u32>(&numbers)),
            33..=64 => some_move_wins(worker, &game.renumbered::<u64>(&numbers)),
            65..=128 => some_move_wins(worker, &game.renumbered::<u128>(&numbers)),
            _ => some_move_wins(worker, &game.renumbered::<LargeSet>(&numbers)),
        };
        Ok((mover_wins?, RelevantVertices::All(numbers.order)))
    })?;
    Ok(solved.mover_wins)
}

fn some_move_wins<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<bool> {
    let start = worker.draft.mark();
    let mut options = Options::new(game);
    let mut next = game.clone();
    let mut later = worker.later;
    loop {
        let mut winning = None;
        let mut was_put_off = false;
        for (place, vertex) in (0..).map_while(|place| options.case(place)).enumerate() {
            let mark = worker.draft.mark();
            let need = if place == 0 { Need::Now } else { later };
            match is_refuted(worker, game, vertex, &mut next, need) {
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
            None => options.write(draft),
        });
        return Ok(winning.is_some());
    }
}

/// Whether the other player wins after this move. A mirror's reply is tried first. `next` is scratch.
fn is_refuted<'a, B: Bitboard>(
    worker: &mut Worker,
    game: &Game<'a, B>,
    vertex: usize,
    next: &mut Game<'a, B>,
    need: Need,
) -> Searched<bool> {
    let other = game.mover().other();
    if let Some(reply) = game.partner(vertex) {
        let mark = worker.draft.mark();
        next.follow(game, vertex);
        next.play(reply);
        next.mirror_by(&game.mirror);
        worker.draft.moved(reply);
        if solve(worker, next, other, need)? == other {
            return Ok(true);
        }
        worker.draft.erase_from(mark);
    }
    next.follow(game, vertex);
    Ok(solve(worker, next, other, need)? == other)
}
