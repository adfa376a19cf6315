//! Solves a making or an avoidance game by search over whole positions, up to symmetry, with a replay proof.

mod arena;
mod extract;
mod ordering;
mod timetable;
mod worker;

use super::bitboard::Bitboard;
use super::canonical::Symmetries;
use super::large_set::LargeSet;
use super::question::{Answer, Question};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use arena::Arena;
use avoidcert_check::{Proof, Replay, Vertex};
use rayon::prelude::*;
use worker::Shared;

/// The proof of a game that is decided at the start.
pub(super) const NO_STEPS: Proof =
    Proof::Replay(Replay { symmetries: Vec::new(), steps: Vec::new() });

/// Searches on bitboards of the right width, with every thread.
pub(super) fn answer<'a>(
    setup: &Setup,
    symmetries: &'a Symmetries,
    question: Question,
    watch: &'a Watch,
) -> Result<Answer<'a>> {
    if let Some(winner) = winner_without_steps(setup) {
        return Ok(Answer { winner, proof: Box::new(|| Ok(NO_STEPS)) });
    }
    match setup.order() {
        0..=64 => answer_on(Arena::<u64>::new(setup, question), symmetries, watch),
        65..=128 => answer_on(Arena::<u128>::new(setup, question), symmetries, watch),
        order => {
            let sets = setup.families.iter().flat_map(|family| &family.edges);
            watch.reserve(sets.map(Vec::len).sum::<usize>() * (order as usize / 8))?;
            answer_on(Arena::<LargeSet>::new(setup, question), symmetries, watch)
        }
    }
}

fn winner_without_steps(setup: &Setup) -> Option<Player> {
    let clock = setup.start.clock;
    let wins_in_one = !clock.has_run_out() && setup.is_won_in_one();
    setup.winner_at_start().or(wins_in_one.then_some(clock.mover))
}

fn answer_on<'a, B: Bitboard>(
    arena: Arena<B>,
    symmetries: &'a Symmetries,
    watch: &'a Watch,
) -> Result<Answer<'a>> {
    let shared = Shared::new(arena, symmetries, watch);
    let search = |_| shared.worker("searching").winner(&shared.arena.start);
    let threads = 0..rayon::current_num_threads();
    let winner = threads.into_par_iter().map(search).collect::<Result<Vec<_>>>()?[0];
    Ok(Answer {
        winner,
        proof: Box::new(move || extract::proof(&shared, winner).map(Proof::Replay)),
    })
}

pub(super) fn by_promise(setup: &Setup, draw_winner: Player) -> Vec<Vertex> {
    let arena = Arena::<LargeSet>::new(setup, Question::new(setup.convention, draw_winner));
    let mut candidates = Vec::new();
    ordering::push_candidates(&arena, &arena.start, &mut candidates);
    candidates.into_iter().map(ordering::Candidate::vertex).collect()
}
