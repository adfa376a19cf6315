//! Solves any general game by search over exact positions, up to symmetry, with a replay proof.

mod extract;
mod node;
mod search;

use super::bitboard::Bitboard;
use super::canonical::Symmetries;
use super::question::{Answer, Question};
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::large_set::LargeSet;
use avoidcert_check::{Proof, Vertex};
use node::Rules;
use search::Search;

/// No set may be complete at the start.
pub(super) fn answer<'a>(
    setup: &'a Setup,
    symmetries: &'a Symmetries,
    question: Question,
    watch: &'a Watch,
) -> Result<Answer<'a>> {
    match setup.order() {
        0..=64 => answer_on::<u64>(setup, symmetries, question, watch),
        65..=128 => answer_on::<u128>(setup, symmetries, question, watch),
        order => {
            let sets: usize = setup.families.iter().map(|family| family.edges.len()).sum();
            watch.reserve(4 * sets * (order as usize / 8))?;
            answer_on::<LargeSet>(setup, symmetries, question, watch)
        }
    }
}

fn answer_on<'a, B: Bitboard>(
    setup: &'a Setup,
    symmetries: &'a Symmetries,
    question: Question,
    watch: &'a Watch,
) -> Result<Answer<'a>> {
    let rules = Rules::<B>::new(setup, question.draw_winner);
    let root = rules.root();
    let mut search = Search::new(rules, symmetries, watch);
    let winner = search.winner(&root)?;
    Ok(Answer {
        winner,
        proof: Box::new(move || extract::proof(search, winner).map(Proof::Replay)),
    })
}

pub(super) fn by_promise(setup: &Setup, draw_winner: Player) -> Vec<Vertex> {
    let rules = Rules::<LargeSet>::new(setup, draw_winner);
    rules.by_promise(&rules.root())
}
