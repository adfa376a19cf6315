//! The depth-first search. Each function writes the winner's proof.
//!
//! That is a proof of the game in which the winner has given up every vertex that is not relevant.

use super::game::Game;
use super::ordering::{self, Choices, Scales};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Draft, RelevantVertices, Tag};
use crate::solve::residual::label::solve_renumbered;
use crate::solve::residual::pairing;
use crate::solve::residual::worker::{Halt, Need, Searched, Worker};
use rustc_hash::FxHashMap;

pub(super) struct Found<B> {
    pub waiter_wins: bool,
    pub relevant: B,
}

/// The proof of the game after Client keeps this vertex.
struct Branch<B> {
    kept: usize,
    relevant: B,
    proof: Draft,
}

impl<B: Bitboard> Branch<B> {
    /// A game that may be kept must first give up those free vertices that are not relevant.
    fn write(self, draft: &mut Draft, free: &B) {
        if self.proof.has_children() {
            draft.give(&free.clone().minus(&self.relevant));
        }
        draft.paste(self.proof);
    }
}

enum Verdict<B> {
    /// A branch for each vertex of the offer.
    Wins(Vec<Branch<B>>),
    Answered(Branch<B>),
}

pub(super) fn solve<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    need: Need,
) -> Searched<Found<B>> {
    worker.spend(game.sets.larger.len(), game.order)?;
    if let Some(found) = at_a_glance(&mut worker.draft, game) {
        return Ok(found);
    }
    let label = game.label(&mut worker.labeller);
    let solved =
        worker.look_up(&label, need, |worker| solve_renumbered!(solve_new, worker, game, label))?;
    let relevant = label.old_set(game.order, solved.relevant.vertices());
    Ok(Found { waiter_wins: solved.mover_wins, relevant })
}

fn at_a_glance<B: Bitboard>(draft: &mut Draft, game: &Game<B>) -> Option<Found<B>> {
    let makes = game.rules.client_makes;
    if game.sets.is_empty() {
        draft.tag(Tag::Safe);
        return Some(Found { waiter_wins: makes, relevant: game.offerable() });
    }
    if game.rules.is_safe(ordering::potential(game)) {
        draft.tag(Tag::Potential);
        return Some(Found { waiter_wins: false, relevant: game.offerable() });
    }
    // With no deadline, a set of one vertex comes to Client in the end.
    let single = game.sets.singles.members().next().filter(|_| makes && !game.client_races())?;
    let relevant = B::of(game.order, [single]);
    draft.tag(Tag::Answers);
    draft.set(&relevant);
    draft.number(0);
    Some(Found { waiter_wins: false, relevant })
}

fn solve_new<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
) -> Searched<(bool, RelevantVertices)> {
    let may_pair = game.rules.client_makes && game.sets.singles.is_empty();
    let pairs = may_pair.then(|| pairing::find(&game.sets.larger, game.order, usize::MAX));
    let Found { waiter_wins, relevant } = match pairs.flatten() {
        Some(pairs) => {
            worker.draft.paired(&pairs);
            let paired = pairing::vertices(&pairs, game.order);
            let relevant = if game.client_races() { game.offerable() } else { paired };
            Found { waiter_wins: true, relevant }
        }
        None => try_offers(worker, game)?,
    };
    Ok((waiter_wins, RelevantVertices::of(&relevant)))
}

/// Tries Waiter's offers until one wins, or Client has answered all that he must.
fn try_offers<B: Bitboard>(worker: &mut Worker, game: &Game<B>) -> Searched<Found<B>> {
    let scales = Scales::new(game);
    worker.spend(scales.cost(), game.order)?;
    // Client builds his set on as few vertices as his answers need. They begin with the best offer.
    let grows = game.rules.client_makes && !game.client_races();
    let best = grows.then(|| scales.offers(&game.free).next()).flatten();
    let mut pool = best.map_or_else(|| game.free.clone(), |(offer, _)| offer);
    let mut searched: FxHashMap<B, Branch<B>> = FxHashMap::default();
    let mut later = worker.later;
    loop {
        let mut wider = pool.clone();
        let mut is_put_off = false;
        let mut need = Need::Now;
        // Each offer with the vertex that Client keeps.
        let mut answers = Vec::new();
        for (offer, choices) in scales.offers(&pool) {
            worker.spend(0, game.order)?;
            let (potential, best) = choices[0];
            if game.rules.is_safe(potential) {
                answers.push((offer, best));
                continue;
            }
            let known = searched.remove(&offer).map(Verdict::Answered);
            match known.map_or_else(|| try_offer(worker, game, &offer, &choices, need), Ok) {
                Ok(Verdict::Answered(branch)) => {
                    wider = wider.union(&branch.relevant);
                    answers.push((offer.clone(), branch.kept));
                    searched.insert(offer, branch);
                }
                Ok(Verdict::Wins(_)) if is_put_off => break,
                Ok(Verdict::Wins(branches)) => {
                    return Ok(write_offer(&mut worker.draft, game, offer, branches));
                }
                Err(Halt::Busy) => is_put_off = true,
                Err(halt) => return Err(halt),
            }
            need = later;
        }
        // Another thread's work must not change which offer is found to win.
        if is_put_off {
            later = Need::Now;
        } else if wider == pool {
            return Ok(write_answers(&mut worker.draft, game, pool, answers, searched));
        } else {
            pool = wider;
        }
    }
}

fn try_offer<B: Bitboard>(
    worker: &mut Worker,
    game: &Game<B>,
    offer: &B,
    choices: &Choices,
    need: Need,
) -> Searched<Verdict<B>> {
    let makes = game.rules.client_makes;
    let start = worker.draft.mark();
    let mut branches = Vec::new();
    for &(_, kept) in choices {
        let (waiter_wins, relevant) = if game.sets.singles.has(kept) {
            worker.draft.tag(Tag::Win);
            let relevant = if game.client_races() {
                game.free.clone().minus(offer)
            } else {
                B::empty(game.order)
            };
            (!makes, relevant)
        } else {
            let found = solve(worker, &game.after(offer, kept), need);
            let found = found.inspect_err(|_| worker.draft.erase_from(start))?;
            (found.waiter_wins, found.relevant)
        };
        let branch = Branch { kept, relevant, proof: worker.draft.take(start) };
        if !waiter_wins {
            return Ok(Verdict::Answered(branch));
        }
        branches.push(branch);
    }
    Ok(Verdict::Wins(branches))
}

fn write_offer<B: Bitboard>(
    draft: &mut Draft,
    game: &Game<B>,
    offer: B,
    branches: Vec<Branch<B>>,
) -> Found<B> {
    let rest =
        branches.iter().fold(B::empty(game.order), |all, branch| all.union(&branch.relevant));
    draft.tag(Tag::Offer);
    draft.number(branches.len());
    branches.iter().for_each(|branch| draft.vertex(branch.kept));
    for branch in branches {
        branch.write(draft, &rest);
    }
    Found { waiter_wins: true, relevant: rest.union(&offer) }
}

/// An answer that was not searched leaves the potential low.
fn write_answers<B: Bitboard>(
    draft: &mut Draft,
    game: &Game<B>,
    pool: B,
    mut answers: Vec<(B, usize)>,
    mut searched: FxHashMap<B, Branch<B>>,
) -> Found<B> {
    answers.sort_unstable_by(|a, b| a.0.members().cmp(b.0.members()));
    draft.tag(Tag::Answers);
    draft.set(&pool);
    draft.number(answers.len());
    answers.iter().for_each(|&(_, kept)| draft.vertex(kept));
    for (offer, _) in answers {
        match searched.remove(&offer) {
            None => draft.tag(Tag::Potential),
            Some(branch) if game.rules.client_makes => {
                branch.write(draft, &pool.clone().minus(&offer))
            }
            // A Client who avoids the sets needs all of their vertices, and no others matter.
            Some(branch) => draft.paste(branch.proof),
        }
    }
    Found { waiter_wins: false, relevant: pool }
}
