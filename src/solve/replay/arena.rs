//! The rules of a game on bitboards, agreeing with the demands of `spec/proofs.md`.

use super::timetable::{self, Tick};
use crate::game::{Move, Player, Setup};
use crate::solve::bitboard::Bitboard;
use crate::solve::canonical::Canoniser;
use crate::solve::question::Question;
use avoidcert_check::{Hypergraph, Vertex};
use std::sync::Arc;

/// With no more quiet vertices than this between the players, plain avoidance is nearly over.
const SMALL: usize = 5;

#[derive(Clone)]
pub(super) struct Position<B> {
    pub own: [B; 2],
    /// The free vertices with which each player would complete no set.
    pub quiet: [B; 2],
    pub mover: Player,
    /// A place in the timetable.
    time: u32,
}

/// All that the rest of a game depends on.
pub(super) type Key<B> = (B, B, u32);

impl<B: Bitboard> Position<B> {
    pub fn representative(self, canoniser: &mut Canoniser) -> Position<B> {
        let [own, quiet] = canoniser.representative(self.own, self.quiet);
        Position { own, quiet, ..self }
    }

    pub fn key(&self) -> Key<B> {
        (self.own[0].clone(), self.own[1].clone(), self.time)
    }
}

/// One player's sets.
pub(super) struct Family<B> {
    sets: Vec<B>,
    /// The sets that hold each vertex.
    pub at: Vec<Vec<B>>,
}

impl<B: Bitboard> Family<B> {
    fn new(Hypergraph { vertices, edges }: &Hypergraph) -> Family<B> {
        let order = *vertices as usize;
        let mut family = Family { sets: Vec::new(), at: vec![Vec::new(); order] };
        for edge in edges {
            let set = B::of(order, edge.iter().map(|v| v.index()));
            edge.iter().for_each(|v| family.at[v.index()].push(set.clone()));
            family.sets.push(set);
        }
        family
    }
}

pub(super) struct Arena<B> {
    pub order: usize,
    /// About how many operations one move takes.
    pub move_cost: usize,
    pub start: Position<B>,
    pub question: Question,
    pub families: [Arc<Family<B>>; 2],
    timetable: Vec<Tick>,
    /// Whose sets would defeat the player who wins if play runs out.
    feared: Player,
    is_plain_avoidance: bool,
}

impl<B: Bitboard> Arena<B> {
    pub fn new(setup: &Setup, question: Question) -> Arena<B> {
        let order = setup.order() as usize;
        let listed: Vec<_> = setup.families.iter().map(Family::<B>::new).map(Arc::new).collect();
        let families = Player::BOTH.map(|player| match setup.family_of(player) {
            Some(place) => listed[place].clone(),
            None => Arc::new(Family { sets: Vec::new(), at: vec![Vec::new(); order] }),
        });
        let sets: usize = listed.iter().map(|family| family.sets.len()).sum();
        let held_by = |owner| B::of(order, setup.start.held_by(owner).map(Vertex::index));
        let own = Player::BOTH.map(|player| held_by(Some(player)));
        let quiet = Player::BOTH.map(|player| {
            let mut quiet = held_by(None);
            families[player].sets.iter().for_each(|set| quiet.remove_last_of(set, &own[player]));
            quiet
        });
        Arena {
            order,
            move_cost: order + sets * order.div_ceil(64),
            start: Position { own, quiet, mover: setup.start.clock.mover, time: 0 },
            question,
            families,
            timetable: timetable::of(setup),
            feared: question.convention.favoured_by(question.draw_winner.other()),
            is_plain_avoidance: setup.is_plain_avoidance(),
        }
    }

    pub fn tick(&self, position: &Position<B>) -> &Tick {
        &self.timetable[position.time as usize]
    }

    #[inline(always)]
    pub fn after(&self, position: &Position<B>, made: Move) -> Position<B> {
        let mover = position.mover;
        let vertex = made.vertex.index();
        let mut next = position.clone();
        let own = next.own[mover].clone().with(vertex);
        let mut quiet = next.quiet[mover].clone();
        self.families[mover].at[vertex].iter().for_each(|set| quiet.remove_last_of(set, &own));
        (next.own[mover], next.quiet[mover]) = (own, quiet);
        next.quiet.iter_mut().for_each(|quiet| quiet.remove(vertex));
        if !made.goes_on {
            next.time = self.tick(position).next;
            next.mover = self.tick(&next).mover;
        }
        next
    }

    /// Tells whether this player could still complete one of their sets.
    pub fn is_live(&self, position: &Position<B>, player: Player) -> impl Fn(&&B) -> bool {
        let (own, other) = (&position.own[player], &position.own[player.other()]);
        let few_claims = self.tick(position).few_claims[player];
        move |&set| {
            !set.meets(other) && few_claims.is_none_or(|few| set.clone().minus(own).count() <= few)
        }
    }

    fn free(&self, position: &Position<B>) -> B {
        position.own[0].clone().union(&position.own[1]).complement(self.order)
    }

    /// The vertices with which this player would complete a set.
    pub fn completing(&self, position: &Position<B>, player: Player) -> B {
        self.free(position).minus(&position.quiet[player])
    }

    /// The winner, if the proof rules ask for no more moves here, except that a player is stuck.
    pub fn decided(&self, position: &Position<B>) -> Option<Player> {
        // No set is live once play has run out.
        let is_live = self.is_live(position, self.feared);
        if !self.families[self.feared].sets.iter().any(|set| is_live(&set)) {
            return Some(self.question.draw_winner);
        }
        let (makes, mover) = (self.question.convention.makes(), position.mover);
        (makes && !self.completing(position, mover).is_empty()).then_some(mover)
    }

    /// Whether solving a position afresh is cheaper than finding it in a table.
    pub fn is_small(&self, position: &Position<B>) -> bool {
        let (own, other) =
            (&position.quiet[position.mover], &position.quiet[position.mover.other()]);
        match self.is_plain_avoidance {
            true => own.is_empty() || other.is_empty() || own.count() + other.count() <= SMALL,
            false => own.is_empty() || self.decided(position).is_some(),
        }
    }

    /// The vertices to which a proof against the mover needs an answer. Of those that dominate each
    /// other it is the first in `vertices`, which lists the board.
    pub fn demanded(&self, position: &Position<B>, vertices: impl Iterator<Item = usize>) -> B {
        if self.question.convention.makes() {
            return self.undominated(position, vertices);
        }
        let mut safe = position.quiet[position.mover].clone();
        if let Some(restriction) = self.question.restriction {
            let is_free = |v: Vertex| !position.own.iter().any(|own| own.has(v.index()));
            for barred in restriction.barred(position.mover, self.order as u32, is_free) {
                safe.remove(barred as usize);
            }
        }
        safe
    }

    fn undominated(&self, position: &Position<B>, vertices: impl Iterator<Item = usize>) -> B {
        let free = self.free(position);
        let mut dominators = vec![free.clone(); self.order];
        for player in Player::BOTH {
            for set in self.families[player].sets.iter().filter(self.is_live(position, player)) {
                set.common(&free).members().for_each(|vertex| dominators[vertex].keep_only(set));
            }
        }
        let mut undominated = B::empty(self.order);
        for d in vertices.filter(|&d| free.has(d)) {
            let has_only_equals = dominators[d].members().all(|v| dominators[v].has(d));
            if has_only_equals && !dominators[d].meets(&undominated) {
                undominated.insert(d);
            }
        }
        undominated
    }
}
