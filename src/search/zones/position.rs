//! An Avoider-Enforcer position, kept in the form in which lemmas are looked up.

use crate::search::words::{has, insert, members, remove, set_of, words_for};
use avoidcert_check::Hypergraph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Avoider,
    Enforcer,
}

impl Role {
    pub fn other(self) -> Role {
        if self == Role::Avoider { Role::Enforcer } else { Role::Avoider }
    }
}

pub(super) struct Position<'a> {
    pub sets: &'a Hypergraph,
    pub vertex_words: usize,
    pub edge_words: usize,
    pub free_count: usize,
    /// The edges at each vertex, as sets end to end.
    at: Vec<u64>,

    /// What each role's lemmas may rely on: the free vertices, followed by the edges that Enforcer
    /// has hit (for Avoider) or the vertices that Avoider holds (for Enforcer).
    facts: [Vec<u64>; 2],
    /// The edges that Enforcer has not hit, before each of his moves and now.
    live: Vec<u64>,
    /// How many vertices of each edge Avoider lacks.
    lacking: Vec<u32>,
}

impl<'a> Position<'a> {
    pub fn new(sets: &'a Hypergraph) -> Position<'a> {
        let order = sets.vertices as usize;
        let (vertex_words, edge_words) = (words_for(order), words_for(sets.edges.len()));
        let mut at = vec![0; order * edge_words];
        for (edge, set) in sets.edges.iter().enumerate() {
            set.iter().for_each(|v| insert(&mut at[v.index() * edge_words..], edge));
        }
        Position {
            sets,
            vertex_words,
            edge_words,
            free_count: order,
            at,
            facts: [edge_words, vertex_words].map(|more| set_of(vertex_words + more, 0..order)),
            live: set_of(edge_words, 0..sets.edges.len()),
            lacking: sets.edges.iter().map(|set| set.len() as u32).collect(),
        }
    }

    pub fn facts(&self, role: Role) -> &[u64] {
        &self.facts[role as usize]
    }

    pub fn free(&self) -> &[u64] {
        &self.facts[0][..self.vertex_words]
    }

    pub fn live(&self) -> &[u64] {
        &self.live[self.live.len() - self.edge_words..]
    }

    pub fn at(&self, vertex: usize) -> &[u64] {
        &self.at[vertex * self.edge_words..][..self.edge_words]
    }

    pub fn live_at(&self, vertex: usize) -> impl Iterator<Item = usize> {
        members(self.at(vertex).iter().zip(self.live()).map(|(at, live)| at & live))
    }

    pub fn lacking(&self, edge: usize) -> u32 {
        self.lacking[edge]
    }

    /// The vertices of an edge that lie in `set`.
    pub fn within(&self, edge: usize, set: &[u64]) -> impl Iterator<Item = usize> {
        self.sets.edges[edge].iter().map(|v| v.index()).filter(|&v| has(set, v))
    }

    pub fn claim(&mut self, role: Role, vertex: usize) {
        self.free_count -= 1;
        self.facts.iter_mut().for_each(|facts| remove(facts, vertex));
        let at = &self.at[vertex * self.edge_words..][..self.edge_words];
        if role == Role::Avoider {
            insert(&mut self.facts[Role::Enforcer as usize][self.vertex_words..], vertex);
            members(at.iter().copied()).for_each(|edge| self.lacking[edge] -= 1);
        } else {
            for at in at {
                self.live.push(self.live[self.live.len() - self.edge_words] & !at);
            }
            self.note_hits();
        }
    }

    /// Takes back the last claim.
    pub fn release(&mut self, role: Role, vertex: usize) {
        self.free_count += 1;
        self.facts.iter_mut().for_each(|facts| insert(facts, vertex));
        if role == Role::Avoider {
            remove(&mut self.facts[Role::Enforcer as usize][self.vertex_words..], vertex);
            let at = &self.at[vertex * self.edge_words..][..self.edge_words];
            members(at.iter().copied()).for_each(|edge| self.lacking[edge] += 1);
        } else {
            self.live.truncate(self.live.len() - self.edge_words);
            self.note_hits();
        }
    }

    fn note_hits(&mut self) {
        let live = &self.live[self.live.len() - self.edge_words..];
        let hit = &mut self.facts[Role::Avoider as usize][self.vertex_words..];
        hit.iter_mut().zip(live).for_each(|(hit, live)| *hit = !live);
    }
}
