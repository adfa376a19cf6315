//! Which vertices the search tries, and in what order.

use super::arena::{Arena, Position};
use crate::game::{Convention, Player};
use crate::solve::bitboard::Bitboard;
use avoidcert_check::Vertex;

/// How little a vertex promises, above the vertex itself, so that sorting compares single words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u64);

impl Candidate {
    const VERTEX_BITS: u32 = 20;

    fn new(cost: u64, vertex: usize) -> Candidate {
        Candidate(cost << Self::VERTEX_BITS | vertex as u64)
    }

    pub fn vertex(self) -> Vertex {
        Vertex(self.0 as u32 % (1 << Self::VERTEX_BITS))
    }
}

/// Adds vertices among which the mover has a winning one if there is any, the likeliest first.
pub(super) fn push_candidates<B: Bitboard>(
    arena: &Arena<B>,
    position: &Position<B>,
    candidates: &mut Vec<Candidate>,
) {
    let convention = arena.question.convention;
    let must_block = convention.makes() && arena.tick(position).is_last_owed;
    let threats = must_block.then(|| arena.completing(position, position.mover.other()));
    if let Some(block) = threats.and_then(|threats| threats.members().next()) {
        return candidates.push(Candidate::new(0, block));
    }
    let vertices = arena.demanded(position, 0..arena.order);
    if vertices.is_single() {
        return candidates.extend(vertices.members().map(|only| Candidate::new(0, only)));
    }
    let cost = |vertex| match convention {
        Convention::AvoiderAvoider => cost_if_both_avoid(arena, position, vertex),
        Convention::AvoiderEnforcer { .. } => weight(arena, position, vertex),
        Convention::MakerBreaker { .. } | Convention::MakerMaker | Convention::Race => {
            !weight(arena, position, vertex)
        }
        Convention::Hitting { .. } | Convention::Offers { .. } => {
            unreachable!("these rules have no replay proofs")
        }
    };
    let start = candidates.len();
    for vertex in vertices.members() {
        candidates.push(Candidate::new(cost(vertex), vertex));
    }
    candidates[start..].sort_unstable();
}

/// Keep the most safe moves; then take the opponent's; then leave the opponent's sets alive.
fn cost_if_both_avoid<B: Bitboard>(arena: &Arena<B>, position: &Position<B>, vertex: usize) -> u64 {
    let mover = position.mover;
    let own = position.own[mover].clone().with(vertex);
    let mut safe = position.quiet[mover].clone();
    let mut blocked = 0;
    for set in &arena.families[mover].at[vertex] {
        safe.remove_last_of(set, &own);
        // A set that the opponent has begun is worth more than an untouched one.
        let worth = 2 + u64::from(set.meets(&position.own[mover.other()]));
        blocked += worth * u64::from(!set.meets(&position.own[mover]));
    }
    let given_up = (arena.order - safe.count()) as u64;
    given_up << 24 | u64::from(!position.quiet[mover.other()].has(vertex)) << 23 | blocked
}

/// A vertex in many nearly full sets is the best to claim where sets win, and the worst where they lose.
fn weight<B: Bitboard>(arena: &Arena<B>, position: &Position<B>, vertex: usize) -> u64 {
    let mut weight = 0;
    for player in Player::BOTH {
        let sets = arena.families[player].at[vertex].iter();
        for set in sets.filter(arena.is_live(position, player)) {
            weight += 1 << 16 >> set.clone().minus(&position.own[player]).count().min(16);
        }
    }
    weight
}
