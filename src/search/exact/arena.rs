//! The rules of a game on bitboards, agreeing with the demands of `spec/proofs.md`.

use super::bitboard::Bitboard;
use super::{Question, Restriction};
use avoidcert_check::Hypergraph;

/// Players are numbered 0 and 1 in order of play.
#[derive(Clone)]
pub(super) struct Position<B> {
    pub own: [B; 2],
    /// The free vertices that each player can claim without losing.
    pub safe: [B; 2],
    pub claimed: u32,
}

impl<B> Position<B> {
    pub fn mover(&self) -> usize {
        self.claimed as usize % 2
    }
}

pub(super) struct Arena<B> {
    pub order: usize,
    /// About how many operations one move takes.
    pub move_cost: usize,
    question: Question,
    sets: Vec<B>,
    /// The losing sets that hold each vertex.
    at: Vec<Vec<B>>,
}

impl<B: Bitboard> Arena<B> {
    pub fn new(hypergraph: &Hypergraph, question: Question) -> Arena<B> {
        let order = hypergraph.vertices as usize;
        let (mut sets, mut at) = (Vec::new(), vec![Vec::new(); order]);
        for edge in &hypergraph.edges {
            let set = B::of(order, edge.iter().map(|v| v.index()));
            edge.iter().for_each(|v| at[v.index()].push(set.clone()));
            sets.push(set);
        }
        Arena { move_cost: order + sets.len() * order.div_ceil(64), order, question, sets, at }
    }

    pub fn start(&self) -> Position<B> {
        let nothing = B::empty(self.order);
        let safe = self.question.bound.map(|bound| {
            let mut safe = B::of(self.order, 0..self.order);
            self.sets.iter().filter(|_| bound).for_each(|set| safe.remove_last_of(set, &nothing));
            safe
        });
        Position { own: [nothing.clone(), nothing], safe, claimed: 0 }
    }

    pub fn after(&self, position: &Position<B>, vertex: usize) -> Position<B> {
        let (mut next, mover) = (position.clone(), position.mover());
        let own = next.own[mover].clone().with(vertex);
        let mut safe = next.safe[mover].clone();
        if self.question.bound[mover] {
            self.at[vertex].iter().for_each(|set| safe.remove_last_of(set, &own));
        }
        (next.own[mover], next.safe[mover]) = (own, safe);
        next.safe.iter_mut().for_each(|safe| safe.remove(vertex));
        next.claimed += 1;
        next
    }

    /// The winner, if the proof rules ask for no more moves here, except that a player is stuck.
    pub fn decided(&self, position: &Position<B>) -> Option<usize> {
        let content = self.question.content;
        if self.sets.first().is_some_and(|set| set.count() == 0) {
            return Some(1 - content);
        }
        self.sets.iter().all(|set| set.meets(&position.own[1 - content])).then_some(content)
    }

    pub fn moves(&self, position: &Position<B>) -> B {
        let mut moves = position.safe[position.mover()].clone();
        let free = |v: &usize| !position.own.iter().any(|own| own.has(*v));
        match self.question.restriction {
            Some(Restriction::LegitimateOrder) => {
                let lowest = (0..self.order).find(free).unwrap_or(0);
                let last = lowest + usize::from(matches!(lowest % 10, 3 | 8));
                (last + 1..self.order).for_each(|later| moves.remove(later));
            }
            Some(Restriction::Defers { player, first, last })
                if player == position.mover() && free(&first.index()) =>
            {
                moves.remove(last.index())
            }
            _ => {}
        }
        moves
    }

    /// How little a move promises.
    pub fn cost(&self, position: &Position<B>, vertex: usize) -> u64 {
        let mover = position.mover();
        if self.question.bound == [true; 2] {
            // Keep the most safe moves; then take the opponent's; then leave the opponent's sets alive.
            let (own, mut safe) =
                (position.own[mover].clone().with(vertex), position.safe[mover].clone());
            let mut blocked = 0;
            for set in &self.at[vertex] {
                safe.remove_last_of(set, &own);
                // A set that the opponent has begun is worth more than an untouched one.
                let worth = 2 + u64::from(set.meets(&position.own[1 - mover]));
                blocked += worth * u64::from(!set.meets(&position.own[mover]));
            }
            let given_up = (self.order - safe.count()) as u64;
            return given_up << 24
                | u64::from(!position.safe[1 - mover].has(vertex)) << 23
                | blocked;
        }
        // Both players prefer a vertex that matters to few nearly full sets.
        let avoider = self.question.content;
        let live = self.at[vertex].iter().filter(|set| !set.meets(&position.own[1 - avoider]));
        let lacking = |set: &B| set.members().filter(|&v| !position.own[avoider].has(v)).count();
        live.map(|set| 1_u64 << 16 >> lacking(set).min(16)).sum()
    }
}
