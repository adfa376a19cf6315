//! What a replay proof must do at a position, as in `spec/proofs.md`, for following one.

use super::arena::Arena;
use super::convention::Goal;
use super::player::Player;
use super::setup::Position;
use avoidcert_check::{MoveId, Vertex};
use fixedbitset::FixedBitSet;

/// Whether the prover has reached the goal already, whatever either player does next.
pub(crate) fn is_settled(arena: &Arena, position: &Position, goal: Goal) -> bool {
    if arena.setup.convention.hits() {
        return !goal.forces && arena.set_beyond(position, goal.prover.other()).is_some();
    }
    let to_be_feared = arena.setup.convention.favoured_by(goal.prover.other());
    !goal.forces && arena.live_sets(position, to_be_feared).next().is_none()
}

/// The moves that the proof must cover here, or choose from on the prover's turn. The game must
/// not have ended at its start.
pub(crate) fn demanded_moves(arena: &Arena, position: &Position, goal: Goal) -> Vec<MoveId> {
    if is_settled(arena, position, goal) || arena.winning_vertex(position).is_some() {
        return Vec::new();
    }
    let mut vertices = arena.safe_vertices(position);
    if arena.setup.convention.makes() && arena.mover(position) != goal.prover {
        let dominance = Dominance::at(arena, position);
        let outranks = |v, d| dominance.holds(v, d) && (v < d || !dominance.holds(d, v));
        vertices.retain(|&d| !position.free().any(|v| outranks(v, d)));
    }
    arena.moves(position, &vertices)
}

/// For each vertex, the live sets of either player that hold it.
pub(crate) struct Dominance(Vec<FixedBitSet>);

impl Dominance {
    pub fn at(arena: &Arena, position: &Position) -> Dominance {
        let mut live_with = vec![FixedBitSet::new(); arena.order() as usize];
        let live = Player::BOTH.into_iter().flat_map(|player| arena.live_sets(position, player));
        for (number, set) in live.enumerate() {
            set.iter().for_each(|vertex| live_with[vertex.index()].grow_and_insert(number));
        }
        Dominance(live_with)
    }

    /// Whether every live set with `d` has `v`.
    pub fn holds(&self, v: Vertex, d: Vertex) -> bool {
        self.0[d.index()].is_subset(&self.0[v.index()])
    }
}
