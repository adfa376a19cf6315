//! The depth-first search. Each function writes the winner's proof.
//!
//! That is a proof of the game in which the loser holds every vertex that is not relevant.

use super::apart::apart;
use super::game::Game;
use super::{ordering, paired};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::cover::Cover;
use crate::solve::residual::draft::{Draft, RelevantVertices, Tag};
use crate::solve::residual::family::Family;
use crate::solve::residual::label::solve_renumbered;
use crate::solve::residual::worker::{Halt, Need, Searched, Worker};

pub(super) struct Found<B> {
    pub attacker_wins: bool,
    pub relevant: B,
}

/// One of its sets, which shows that its owner has not finished.
fn a_set_of<B: Bitboard>(family: &Family<B>, order: usize) -> B {
    let single = family.singles.members().next().map(|vertex| B::of(order, [vertex]));
    let shortest = || family.larger.iter().min_by_key(|set| set.count()).cloned();
    single.or_else(shortest).expect("the game ends when the first player finishes")
}

pub(super) fn solve<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    need: Need,
) -> Searched<Found<B>> {
    worker.spend(game.size(), game.order)?;
    if let Some(found) = at_a_glance(worker, game) {
        return Ok(found);
    }
    if !game.sets.singles.is_empty() {
        return try_moves(worker, game, need);
    }
    if let Some(found) = by_halves(worker, game, need)? {
        return Ok(found);
    }
    look_up(worker, game, need)
}

/// The ends of the game, and the defender's wins that take no search.
fn at_a_glance<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Option<Found<B>> {
    let (draft, order) = (&mut worker.draft, game.order);
    if game.sets.is_empty() {
        draft.tag(Tag::Win);
        let relevant = game.rival.as_ref().map_or(B::empty(order), |rival| a_set_of(rival, order));
        return Some(Found { attacker_wins: true, relevant });
    }
    let block = game.sets.singles.members().next().filter(|_| !game.attacks());
    let relevant = if game.rival.as_ref().is_some_and(Family::is_empty) {
        draft.tag(Tag::Win);
        a_set_of(&game.sets, order)
    } else if let Some(vertex) = block.filter(|_| !game.clock.has_run_out()) {
        draft.moved(vertex);
        draft.tag(Tag::Safe);
        B::of(order, [vertex])
    } else {
        let claims = game.claims()?;
        let sets = Some(apart(&game.sets, order, claims + 1)).filter(|it| it.len() > claims)?;
        draft.tag(Tag::Apart);
        draft.sets(&sets);
        sets.iter().fold(B::empty(order), B::union)
    };
    Some(Found { attacker_wins: false, relevant })
}

/// The player who is not to move can answer each move in its own half. This finds the fewest claims
/// that the smaller half takes, and sees whether that player wins the larger with the rest.
fn by_halves<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    need: Need,
) -> Searched<Option<Found<B>>> {
    let (Some([small, large]), Some(claims)) = (game.halves(), game.claims()) else {
        return Ok(None);
    };
    let mut needed = apart(&game.sets.blocked(&large), game.order, claims).len();
    let mut too_few = Half::solve(worker, &game.half(&large, needed - 1), need)?;
    let enough = loop {
        let half = Half::solve(worker, &game.half(&large, needed), need)?;
        if half.found.attacker_wins {
            break half;
        } else if needed == claims {
            worker.draft.paste(half.proof);
            return Ok(Some(half.found));
        }
        too_few = half;
        needed += 1;
    };
    let second = Half::solve(worker, &game.half(&small, claims - needed), need)?;
    let attacker_wins = second.found.attacker_wins;
    if attacker_wins == game.attacks() {
        return Ok(None);
    }
    let first = if attacker_wins { enough } else { too_few };
    let draft = &mut worker.draft;
    draft.tag(Tag::Split);
    draft.set(&first.found.relevant);
    draft.number(first.turns);
    draft.number(second.turns);
    draft.paste(first.proof);
    draft.paste(second.proof);
    Ok(Some(Found { attacker_wins, relevant: first.found.relevant.union(&second.found.relevant) }))
}

/// A half that is solved, with its proof set aside.
struct Half<B> {
    found: Found<B>,
    turns: usize,
    proof: Draft,
}

impl<B: Bitboard> Half<B> {
    fn solve(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Half<B>> {
        let start = worker.draft.mark();
        let found = solve(worker, game, need)?;
        let turns = game.clock.turns_left().unwrap_or(0) as usize;
        Ok(Half { found, turns, proof: worker.draft.take(start) })
    }
}

fn look_up<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Found<B>> {
    let label = game.label(&mut worker.labeller);
    let solved =
        worker.look_up(&label, need, |worker| solve_renumbered!(solve_new, worker, game, label))?;
    let relevant = label.old_set(game.order, solved.relevant.vertices());
    Ok(Found { attacker_wins: solved.mover_wins == game.attacks(), relevant })
}

fn solve_new<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<(bool, RelevantVertices)> {
    let Found { attacker_wins, relevant } = match paired::prove(worker, game)? {
        Some(relevant) => Found { attacker_wins: true, relevant },
        None => try_moves(worker, game, Need::Now)?,
    };
    Ok((attacker_wins == game.attacks(), RelevantVertices::of(&relevant)))
}

/// Tries the mover's best open move, until one wins or none is open.
fn try_moves<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Found<B>> {
    let scores = ordering::scores(game);
    let best = |among: B| among.members().max_by(|&a, &b| scores[a].total_cmp(&scores[b]));
    let start = worker.draft.mark();
    let mut later = worker.later;
    loop {
        let mut cover = Cover::new(game.support(), game.dominators());
        let mut put_off = B::empty(game.order);
        let mut need = need;
        while let Some(vertex) = best(cover.open().minus(&put_off)) {
            let mark = worker.draft.mark();
            let found = solve(worker, &game.after(vertex), need);
            let is_first = cover.is_empty() && put_off.is_empty();
            need = later;
            match found {
                Err(Halt::Busy) if !is_first => {
                    worker.draft.erase_from(mark);
                    put_off.insert(vertex);
                }
                Err(halt) => return Err(halt),
                Ok(found) if found.attacker_wins != game.attacks() => {
                    cover.add(found.relevant, mark)
                }
                Ok(Found { attacker_wins, relevant }) if put_off.is_empty() => {
                    worker.draft.erase(start, mark);
                    worker.draft.insert(start, |draft| draft.moved(vertex));
                    return Ok(Found { attacker_wins, relevant: relevant.with(vertex) });
                }
                Ok(_) => break,
            }
        }
        if put_off.is_empty() {
            let relevant = cover.close(&mut worker.draft, start, &B::empty(game.order));
            return Ok(Found { attacker_wins: !game.attacks(), relevant });
        }
        worker.draft.erase_from(start);
        later = Need::Now;
    }
}
