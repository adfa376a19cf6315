//! The rules of a game on bitboards, agreeing with the demands of `spec/proofs.md`.

use crate::game::{Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::canonical::Canoniser;
use crate::solve::question::Question;
use avoidcert_check::Vertex;

#[derive(Clone)]
pub(super) struct Position<B> {
    pub own: [B; 2],
    /// The free vertices that each player can claim without losing.
    pub safe: [B; 2],
    pub mover: Player,
}

impl<B: Bitboard> Position<B> {
    pub fn representative(self, canoniser: &mut Canoniser) -> Position<B> {
        let [own, safe] = canoniser.representative(self.own, self.safe);
        Position { own, safe, mover: self.mover }
    }
}

pub(super) struct Arena<B> {
    pub order: usize,
    /// About how many operations one move takes.
    pub move_cost: usize,
    pub start: Position<B>,
    question: Question,
    /// The convention's `binds`, looked up once.
    bound: [bool; 2],
    sets: Vec<B>,
    /// The losing sets that hold each vertex.
    at: Vec<Vec<B>>,
}

impl<B: Bitboard> Arena<B> {
    pub fn new(setup: &Setup, question: Question) -> Arena<B> {
        let order = setup.order() as usize;
        let (mut sets, mut at) = (Vec::new(), vec![Vec::new(); order]);
        for edge in &setup.families[0].edges {
            let set = B::of(order, edge.iter().map(|v| v.index()));
            edge.iter().for_each(|v| at[v.index()].push(set.clone()));
            sets.push(set);
        }
        let bound = Player::BOTH.map(|player| question.convention.binds(player));
        let move_cost = order + sets.len() * order.div_ceil(64);
        let held_by = |owner| B::of(order, setup.start.held_by(owner).map(Vertex::index));
        let own = Player::BOTH.map(|player| held_by(Some(player)));
        let safe = Player::BOTH.map(|player| {
            let mut safe = held_by(None);
            let to_avoid = sets.iter().filter(|_| bound[player]);
            to_avoid.for_each(|set| safe.remove_last_of(set, &own[player]));
            safe
        });
        let start = Position { own, safe, mover: setup.start.clock.mover };
        Arena { move_cost, order, start, question, bound, sets, at }
    }

    pub fn after(&self, position: &Position<B>, vertex: usize) -> Position<B> {
        let (mut next, mover) = (position.clone(), position.mover);
        let own = next.own[mover].clone().with(vertex);
        let mut safe = next.safe[mover].clone();
        if self.bound[mover] {
            self.at[vertex].iter().for_each(|set| safe.remove_last_of(set, &own));
        }
        (next.own[mover], next.safe[mover]) = (own, safe);
        next.safe.iter_mut().for_each(|safe| safe.remove(vertex));
        next.mover = mover.other();
        next
    }

    /// The winner, if the proof rules ask for no more moves here, except that a player is stuck.
    pub fn decided(&self, position: &Position<B>) -> Option<Player> {
        let draw_winner = self.question.draw_winner;
        if self.sets.first().is_some_and(|set| set.count() == 0) {
            return Some(draw_winner.other());
        }
        self.sets
            .iter()
            .all(|set| set.meets(&position.own[draw_winner.other()]))
            .then_some(draw_winner)
    }

    pub fn moves(&self, position: &Position<B>) -> B {
        let mut moves = position.safe[position.mover].clone();
        if let Some(restriction) = self.question.restriction {
            let is_free = |v: Vertex| !position.own.iter().any(|own| own.has(v.index()));
            for barred in restriction.barred(position.mover, self.order as u32, is_free) {
                moves.remove(barred as usize);
            }
        }
        moves
    }

    /// How little a move promises.
    pub fn cost(&self, position: &Position<B>, vertex: usize) -> u64 {
        match self.bound {
            [true, true] => self.cost_if_both_avoid(position, vertex),
            _ => self.danger(position, vertex, self.question.draw_winner),
        }
    }

    /// Keep the most safe moves; then take the opponent's; then leave the opponent's sets alive.
    fn cost_if_both_avoid(&self, position: &Position<B>, vertex: usize) -> u64 {
        let mover = position.mover;
        let own = position.own[mover].clone().with(vertex);
        let mut safe = position.safe[mover].clone();
        let mut blocked = 0;
        for set in &self.at[vertex] {
            safe.remove_last_of(set, &own);
            // A set that the opponent has begun is worth more than an untouched one.
            let worth = 2 + u64::from(set.meets(&position.own[mover.other()]));
            blocked += worth * u64::from(!set.meets(&position.own[mover]));
        }
        let given_up = (self.order - safe.count()) as u64;
        given_up << 24 | u64::from(!position.safe[mover.other()].has(vertex)) << 23 | blocked
    }

    /// Both players prefer a vertex that matters to few nearly full sets.
    fn danger(&self, position: &Position<B>, vertex: usize, avoider: Player) -> u64 {
        let live = self.at[vertex].iter().filter(|set| !set.meets(&position.own[avoider.other()]));
        let lacking = |set: &B| set.members().filter(|&v| !position.own[avoider].has(v)).count();
        live.map(|set| 1_u64 << 16 >> lacking(set).min(16)).sum()
    }
}
