//! An Avoider-Enforcer position, kept in the form in which lemmas are looked up.

use crate::game::Player;
use crate::solve::bits::{count, has, insert, members, remove, set_of, words_for};
use avoidcert_check::Hypergraph;

pub(super) struct Position<'a> {
    pub sets: &'a Hypergraph,
    pub avoider: Player,
    pub vertex_words: usize,
    pub edge_words: usize,
    pub free_count: usize,
    /// The edges at each vertex, as sets end to end.
    at: Vec<u64>,

    /// What each player's lemmas may rely on: the free vertices, followed by the edges that Enforcer
    /// has hit (for Avoider) or the vertices that Avoider holds (for Enforcer).
    facts: [Vec<u64>; 2],
    /// The edges that Enforcer has not hit, before each of his moves and now.
    live: Vec<u64>,
    /// How many vertices of each edge Avoider lacks.
    lacking: Vec<u32>,
}

impl<'a> Position<'a> {
    pub fn new(sets: &'a Hypergraph, avoider: Player) -> Position<'a> {
        let order = sets.vertices as usize;
        let (vertex_words, edge_words) = (words_for(order), words_for(sets.edges.len()));
        let mut at = vec![0; order * edge_words];
        for (edge, set) in sets.edges.iter().enumerate() {
            set.iter().for_each(|v| insert(&mut at[v.index() * edge_words..], edge));
        }
        let more_words = |player| if player == avoider { edge_words } else { vertex_words };
        Position {
            sets,
            avoider,
            vertex_words,
            edge_words,
            free_count: order,
            at,
            facts: Player::BOTH.map(|player| set_of(vertex_words + more_words(player), 0..order)),
            live: set_of(edge_words, 0..sets.edges.len()),
            lacking: sets.edges.iter().map(|set| set.len() as u32).collect(),
        }
    }

    pub fn facts(&self, player: Player) -> &[u64] {
        &self.facts[player]
    }

    pub fn free(&self) -> &[u64] {
        &self.facts[self.avoider][..self.vertex_words]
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

    pub fn claim(&mut self, player: Player, vertex: usize) {
        self.free_count -= 1;
        self.facts.iter_mut().for_each(|facts| remove(facts, vertex));
        let at = &self.at[vertex * self.edge_words..][..self.edge_words];
        if player == self.avoider {
            insert(&mut self.facts[self.avoider.other()][self.vertex_words..], vertex);
            members(at.iter().copied()).for_each(|edge| self.lacking[edge] -= 1);
        } else {
            for at in at {
                self.live.push(self.live[self.live.len() - self.edge_words] & !at);
            }
            self.note_hits();
        }
    }

    /// Takes back the last claim.
    pub fn release(&mut self, player: Player, vertex: usize) {
        self.free_count += 1;
        self.facts.iter_mut().for_each(|facts| insert(facts, vertex));
        if player == self.avoider {
            remove(&mut self.facts[self.avoider.other()][self.vertex_words..], vertex);
            let at = &self.at[vertex * self.edge_words..][..self.edge_words];
            members(at.iter().copied()).for_each(|edge| self.lacking[edge] += 1);
        } else {
            self.live.truncate(self.live.len() - self.edge_words);
            self.note_hits();
        }
    }

    /// Gives Enforcer every free vertex outside the window. Returns the vertices that were free.
    pub fn confine(&mut self, window: &[usize]) -> Vec<u64> {
        let free = self.free().to_vec();
        let kept = set_of(self.vertex_words, window.iter().copied());
        let touched = window.iter().flat_map(|&vertex| self.live_at(vertex));
        let inside = touched.filter(|&edge| self.within(edge, &free).all(|v| has(&kept, v)));
        let live = set_of(self.edge_words, inside);
        self.live.extend(live);
        self.note_hits();
        self.set_free(&kept);
        free
    }

    /// Takes back `confine`.
    pub fn unconfine(&mut self, free: &[u64]) {
        self.live.truncate(self.live.len() - self.edge_words);
        self.note_hits();
        self.set_free(free);
    }

    fn set_free(&mut self, free: &[u64]) {
        self.free_count = count(free);
        self.facts.iter_mut().for_each(|facts| facts[..free.len()].copy_from_slice(free));
    }

    fn note_hits(&mut self) {
        let live = &self.live[self.live.len() - self.edge_words..];
        let hit = &mut self.facts[self.avoider][self.vertex_words..];
        hit.iter_mut().zip(live).for_each(|(hit, live)| *hit = !live);
    }
}
