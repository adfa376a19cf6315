//! The depth-first search. Each function writes the winner's proof.
//!
//! That is a proof of the game in which the loser holds every vertex that is not relevant.

use super::game::Game;
use super::{chain, ordering, potential, reductions};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::cover::Cover;
use crate::solve::residual::draft::{Draft, Mark, RelevantVertices, Tag};
use crate::solve::residual::family::Family;
use crate::solve::residual::label::solve_renumbered;
use crate::solve::residual::pairing::Pairs;
use crate::solve::residual::short::Short;
use crate::solve::residual::worker::{Halt, Need, Searched, Worker};
use std::borrow::Cow;

/// This many of the defender's best moves are tried for a win by pairs, before any is searched.
const GLANCES: usize = 4;

/// With more sets than this, a move's main cost is to compare those that it shrinks with the others.
const MANY_SETS: usize = 256;
/// So many comparisons take as long as a look at one set.
const COMPARISONS_IN_A_LOOK: usize = 16;

pub(super) struct Found<B> {
    pub attacker_wins: bool,
    pub relevant: B,
}

/// Why a Maker-Breaker game has the winner of a smaller one.
enum Reduction {
    /// Each with its block.
    FreeThreats(Pairs),
    Twins(Pairs),
}

impl Reduction {
    /// Turns the smaller game's proof, which begins at `start`, into one of the larger.
    fn lift<B: Bitboard>(
        self,
        Found { attacker_wins, relevant }: Found<B>,
        order: usize,
        draft: &mut Draft,
        start: Mark,
    ) -> Found<B> {
        let pairs = match self {
            Reduction::Twins(_) if attacker_wins => return Found { attacker_wins, relevant },
            Reduction::FreeThreats(pairs) | Reduction::Twins(pairs) => pairs,
        };
        draft.insert(start, |draft| {
            if attacker_wins {
                for &(threat, block) in &pairs {
                    draft.moved(threat);
                    draft.cases(&[B::of(order, [block])], &[]);
                }
            } else {
                draft.paired(&pairs);
            }
        });
        let relevant = pairs.iter().fold(relevant, |relevant, &(a, b)| relevant.with(a).with(b));
        Found { attacker_wins, relevant }
    }
}

enum Progress<B> {
    Solved(Found<B>),
    Reduced(Reduction, Family<B>),
    Stuck,
}

pub(super) fn solve<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    need: Need,
) -> Searched<Found<B>> {
    let attacks = game.timing.attacks();
    let completing = if attacks { game.attacker.singles.clone() } else { game.counter_threats() };
    let threats = game.urgent_threats();
    let (attacker_wins, relevant) = if !completing.is_empty() {
        worker.draft.tag(Tag::Win);
        (attacks, B::of(game.order, completing.members().take(1)))
    } else if game.attacker.is_empty() {
        worker.draft.tag(Tag::Safe);
        (false, B::empty(game.order))
    } else if threats.count() > 1 {
        worker.draft.no_cases();
        (!attacks, B::of(game.order, threats.members().take(2)))
    } else if attacks {
        return attack(worker, game, need);
    } else {
        return try_moves(worker, game, need);
    };
    Ok(Found { attacker_wins, relevant })
}

/// The attacker is to move, and has no single vertex.
fn attack<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Found<B>> {
    let start = worker.draft.mark();
    // There may be thousands of reductions, so only the latest game is kept.
    let mut game = Cow::Borrowed(game);
    let mut taken = Vec::new();
    let mut found = loop {
        worker.spend(game.size(), game.order)?;
        let progress = match game.defender {
            None => reduce(worker, &game, need)?,
            Some(_) => at_a_glance(worker, &game).map_or(Progress::Stuck, |attacker_wins| {
                Progress::Solved(Found { attacker_wins, relevant: game.support() })
            }),
        };
        match progress {
            Progress::Solved(found) => break found,
            Progress::Stuck => break look_up(worker, &game, need)?,
            Progress::Reduced(reduction, rest) => {
                taken.push(reduction);
                game = Cow::Owned(game.one_sided(rest));
            }
        }
    };
    for reduction in taken.into_iter().rev() {
        found = reduction.lift(found, game.order, &mut worker.draft, start);
    }
    Ok(found)
}

/// Whether the attacker wins a game in which both have sets, if that takes no search.
fn at_a_glance<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Option<bool> {
    let draft = &mut worker.draft;
    let weights = game.timing.answerable()?;
    if game.timing.alternates()
        && let Some((vertex, _)) = reductions::double_threat(game)
        && game.counter_threats().is_subset(&game.one(vertex))
    {
        draft.moved(vertex);
        draft.no_cases();
        return Some(true);
    }
    potential::after_pairs(draft, &game.attacker.larger, game.order, weights).map(|_| false)
}

/// Solves a Maker-Breaker game that is trivial or a sum, or else looks for a smaller one.
fn reduce<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Progress<B>> {
    let Some(weights) = game.timing.answerable() else { return Ok(Progress::Stuck) };
    let alternates = game.timing.alternates();
    if alternates && let Some((vertex, relevant)) = reductions::double_threat(game) {
        worker.draft.moved(vertex);
        worker.draft.no_cases();
        return Ok(Progress::Solved(Found { attacker_wins: true, relevant }));
    }
    let sets = &game.attacker.larger;
    if let Some(relevant) = potential::is_low(&mut worker.draft, sets, game.order, weights) {
        return Ok(Progress::Solved(Found { attacker_wins: false, relevant }));
    }
    // Under a deadline a threat costs a turn.
    if alternates
        && game.timing.clock.turns_left().is_none()
        && let Some((threats, rest)) = chain::free_threats(&game.attacker, game.order)
    {
        return Ok(Progress::Reduced(Reduction::FreeThreats(threats), rest));
    }
    if let Some((pairs, rest)) = reductions::without_twins(game) {
        return Ok(Progress::Reduced(Reduction::Twins(pairs), rest));
    }
    match reductions::halves(game) {
        Some(halves) => sum(worker, &halves, need).map(Progress::Solved),
        None => Ok(Progress::Stuck),
    }
}

/// The attacker wins a sum exactly if she wins one of its parts.
fn sum<B: Bitboard>(
    worker: &mut Worker,
    [small, large]: &[Game<B>; 2],
    need: Need,
) -> Searched<Found<B>> {
    let start = worker.draft.mark();
    let first = attack(worker, small, need)?;
    if first.attacker_wins {
        return Ok(first);
    }
    let middle = worker.draft.mark();
    let second = attack(worker, large, need)?;
    if second.attacker_wins {
        worker.draft.erase(start, middle);
        return Ok(second);
    }
    worker.draft.insert(start, |draft| {
        draft.tag(Tag::Sum);
        draft.set(&first.relevant);
    });
    Ok(Found { attacker_wins: false, relevant: first.relevant.union(&second.relevant) })
}

fn look_up<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Found<B>> {
    let label = game.label(&mut worker.labeller);
    let solved =
        worker.look_up(&label, need, |worker| solve_renumbered!(solve_new, worker, game, label))?;
    let relevant = label.old_set(game.order, solved.relevant.vertices());
    Ok(Found { attacker_wins: solved.mover_wins, relevant })
}

fn solve_new<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<(bool, RelevantVertices)> {
    let paired = game.timing.answerable().filter(|_| game.defender.is_none()).and_then(|weights| {
        potential::after_pairs(&mut worker.draft, &game.attacker.larger, game.order, weights)
    });
    let Found { attacker_wins, relevant } = match paired {
        Some(relevant) => Found { attacker_wins: false, relevant },
        None => try_moves(worker, game, Need::Now)?,
    };
    Ok((attacker_wins, RelevantVertices::of(&relevant)))
}

/// Looks among the defender's best moves for one after which pairs win. Gives the relevant vertices.
fn glance<B: Bitboard>(worker: &mut Worker, game: &Game<B>, scores: &[f32]) -> Searched<Option<B>> {
    let Some(weights) = game.timing.next().answerable() else { return Ok(None) };
    let start = worker.draft.mark();
    let mut untried = game.attacker.support();
    for _ in 0..GLANCES {
        let Some(vertex) = ordering::best(scores, &untried) else { break };
        worker.spend(game.size(), game.order)?;
        let sets = game.attacker.blocked(&game.one(vertex)).larger;
        if let Some(relevant) =
            potential::after_pairs(&mut worker.draft, &sets, game.order, weights)
        {
            worker.draft.insert(start, |draft| draft.moved(vertex));
            let relevant =
                if game.defender.is_some() { game.support() } else { relevant.with(vertex) };
            return Ok(Some(relevant));
        }
        untried.remove(vertex);
    }
    Ok(None)
}

/// Tries the mover's best open move, until one wins or none is open.
fn try_moves<B: Bitboard>(worker: &mut Worker, game: &Game<B>, need: Need) -> Searched<Found<B>> {
    let attacks = game.timing.attacks();
    let threats = game.urgent_threats();
    let scores = match (threats.is_empty(), attacks) {
        (false, _) => Short::new(),
        (true, true) => ordering::for_attacker(game),
        (true, false) => ordering::for_defender(game),
    };
    let start = worker.draft.mark();
    if !attacks
        && threats.is_empty()
        && let Some(relevant) = glance(worker, game, &scores)?
    {
        return Ok(Found { attacker_wins: false, relevant });
    }
    let mut later = worker.later;
    loop {
        let mut cover = match threats.is_empty() {
            true => Cover::new(game.support(), game.dominators()),
            false => Cover::new(threats.clone(), Vec::new()),
        };
        let mut put_off = B::empty(game.order);
        let mut need = need;
        while let Some(vertex) = ordering::best(&scores, &cover.open().minus(&put_off)) {
            let mark = worker.draft.mark();
            if game.size() > MANY_SETS {
                let shrunk = game.sets().filter(|set| attacks && set.has(vertex)).count();
                worker.spend(shrunk * game.size() / COMPARISONS_IN_A_LOOK, game.order)?;
            }
            let found = solve(worker, &game.after(vertex), need);
            let is_first = cover.is_empty() && put_off.is_empty();
            need = later;
            let Found { attacker_wins, relevant } = match found {
                Err(Halt::Busy) if !is_first => {
                    worker.draft.erase_from(mark);
                    put_off.insert(vertex);
                    continue;
                }
                found => found?,
            };
            // With sets on both sides, the loser cannot be given anything.
            let relevant = match game.defender {
                Some(_) => game.support().without(vertex),
                None if attacks && !attacker_wins => {
                    keeping_dropped(&mut worker.draft, game, vertex, relevant, mark)
                }
                None => relevant,
            };
            if attacker_wins != attacks {
                cover.add(relevant, mark);
            } else if put_off.is_empty() {
                worker.draft.erase(start, mark);
                worker.draft.insert(start, |draft| draft.moved(vertex));
                return Ok(Found { attacker_wins, relevant: relevant.with(vertex) });
            } else {
                break;
            }
        }
        if put_off.is_empty() {
            let relevant = cover.close(&mut worker.draft, start, &threats);
            let relevant = if game.defender.is_some() { game.support() } else { relevant };
            return Ok(Found { attacker_wins: !attacks, relevant });
        }
        worker.draft.erase_from(start);
        later = Need::Now;
    }
}

/// A set that the attacker's move leaves too long for the deadline stays so only while she is not
/// given its vertices. So they join the relevant ones of the defender's proof, which begins
/// at `start`, and she is given them once the set is gone.
fn keeping_dropped<B: Bitboard>(
    draft: &mut Draft,
    game: &Game<B>,
    vertex: usize,
    relevant: B,
    start: Mark,
) -> B {
    let Some([claims, _]) = game.timing.next().claims() else { return relevant };
    // She had one claim more, so a set that is now too long has no vertex to spare.
    let dropped =
        game.attacker.larger.iter().filter(|set| !set.has(vertex) && set.count() > claims);
    let later = dropped.fold(B::empty(game.order), B::union).minus(&relevant);
    draft.insert(start, |draft| draft.give(&later));
    relevant.union(&later)
}
