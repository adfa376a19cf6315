//! Solves any game by search over exact positions, up to symmetry, and writes a replay proof.

mod arena;
mod bitboard;
mod canonical;
mod extract;
mod worker;

use crate::error::Result;
use crate::group::Group;
use crate::limits::Watch;
use arena::Arena;
use avoidcert_check::{Board, Graph, Hypergraph, Replay, Vertex};
use bitboard::Bitboard;
use canonical::Symmetries;
use fixedbitset::FixedBitSet;
use rayon::prelude::*;
use worker::Shared;

/// A game with no draw, between players numbered 0 and 1 in order of play.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    /// Who loses by holding a losing set.
    pub bound: [bool; 2],
    /// Who wins if nobody does. This player is bound.
    pub content: usize,
    pub restriction: Option<Restriction>,
}

#[derive(Clone, Copy)]
pub(crate) enum Restriction {
    LegitimateOrder,
    Defers { player: usize, first: Vertex, last: Vertex },
}

/// The winner, and a way to write the proof if it is wanted.
pub(crate) struct Answer<'a> {
    pub winner: usize,
    pub proof: Box<dyn FnOnce() -> Result<Replay> + Send + 'a>,
}

pub(crate) struct Solver<'a> {
    sets: &'a Hypergraph,
    group: Group,
    symmetries: Symmetries,
}

impl<'a> Solver<'a> {
    pub fn without_symmetry(sets: &'a Hypergraph) -> Solver<'a> {
        Solver { sets, group: Group::default(), symmetries: Symmetries::default() }
    }

    /// `sets` are the losing sets of `board`.
    pub fn new(board: &Board, sets: &'a Hypergraph) -> Solver<'a> {
        // On the edges of a graph, its stars tell positions apart far more cheaply than losing sets.
        let probes = || match board {
            Board::Sim(points) => stars(&Graph::complete(*points)),
            Board::Ramsey(host, _) => stars(host),
            _ => sets.edges.iter().map(|set| set.iter().map(|v| v.0 as u16).collect()).collect(),
        };
        let group = Group::of(sets);
        Solver { sets, symmetries: Symmetries::new(&group, probes), group }
    }

    pub fn symmetries(&self) -> u64 {
        self.group.order()
    }

    pub fn answer(&'a self, question: Question, watch: &'a Watch) -> Result<Answer<'a>> {
        match self.sets.vertices {
            0..=64 => self.answer_on::<u64>(question, watch),
            65..=128 => self.answer_on::<u128>(question, watch),
            order => {
                let incidences: usize = self.sets.edges.iter().map(Vec::len).sum();
                watch.reserve(incidences * (order as usize / 8))?;
                self.answer_on::<FixedBitSet>(question, watch)
            }
        }
    }

    fn answer_on<B: Bitboard>(
        &'a self,
        question: Question,
        watch: &'a Watch,
    ) -> Result<Answer<'a>> {
        let shared =
            Shared::new(Arena::<B>::new(self.sets, question), &self.group, &self.symmetries, watch);
        let search = |_| shared.worker("searching").winner(&shared.arena.start());
        let threads = 0..rayon::current_num_threads();
        let winner = threads.into_par_iter().map(search).collect::<Result<Vec<_>>>()?[0];

        Ok(Answer { winner, proof: Box::new(move || extract::proof(&shared, winner)) })
    }
}

fn stars(graph: &Graph) -> Vec<Vec<u16>> {
    let mut stars = vec![Vec::new(); graph.vertices as usize];
    for (edge, (a, b)) in graph.edges.iter().enumerate() {
        [a, b].into_iter().for_each(|end| stars[end.index()].push(edge as u16));
    }
    stars
}
