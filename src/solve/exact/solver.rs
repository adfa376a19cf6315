//! Answers a question on bitboards of the right width, with every thread.

use super::arena::Arena;
use super::extract;
use super::worker::Shared;
use crate::game::Setup;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use crate::solve::canonical::Symmetries;
use crate::solve::large_set::LargeSet;
use crate::solve::question::{Answer, Question};
use avoidcert_check::Proof;
use rayon::prelude::*;

/// The game must be one of plain avoidance, in which no set but the empty one starts complete.
pub(in crate::solve) fn answer<'a>(
    setup: &Setup,
    symmetries: &'a Symmetries,
    question: Question,
    watch: &'a Watch,
) -> Result<Answer<'a>> {
    match setup.order() {
        0..=64 => answer_on(Arena::<u64>::new(setup, question), symmetries, watch),
        65..=128 => answer_on(Arena::<u128>::new(setup, question), symmetries, watch),
        order => {
            let incidences: usize = setup.families[0].edges.iter().map(Vec::len).sum();
            watch.reserve(incidences * (order as usize / 8))?;
            answer_on(Arena::<LargeSet>::new(setup, question), symmetries, watch)
        }
    }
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
