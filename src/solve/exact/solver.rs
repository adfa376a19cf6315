//! One board with its symmetries, ready for questions.

use super::arena::Arena;
use super::bitboard::Bitboard;
use super::canonical::Symmetries;
use super::extract;
use super::question::Question;
use super::worker::Shared;
use crate::game::Player;
use crate::game::group::Group;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Board, Graph, Hypergraph, Replay};
use fixedbitset::FixedBitSet;
use rayon::prelude::*;

/// The winner, and a way to write the proof if it is wanted.
pub(crate) struct Answer<'a> {
    pub winner: Player,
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
    pub fn new(board: &Board, sets: &'a Hypergraph, watch: &Watch) -> Result<Solver<'a>> {
        // On the edges of a graph, its stars tell positions apart far more cheaply than losing sets.
        let probes = || match board {
            Board::Sim(points) => stars(&Graph::complete(*points)),
            Board::Ramsey(host, _) => stars(host),
            _ => sets.edges.iter().map(|set| set.iter().map(|v| v.0 as u16).collect()).collect(),
        };
        let group = Group::of(sets, watch)?;
        Ok(Solver { sets, symmetries: Symmetries::new(&group, probes), group })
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
