//! What a replay proof must do to show that a policy always wins Sim, or that it can lose.
//! That the policy respects each symmetry of the triangles rests on Whitney's theorem.

use crate::sim::{self, Policy, Sim};
use avoidcert_core::board::Board;
use avoidcert_core::convention::{Player, Position};
use avoidcert_core::error::Result;
use avoidcert_core::game::{Game, Rules};
use avoidcert_core::replay::{Demand, Demands, Node};
use avoidcert_core::sets::Vertex;

pub struct InPolicy {
    sim: Sim,
    always_wins: bool,
}

impl InPolicy {
    /// The demands, and the game in which they are to be met.
    pub fn new(points: u32, policy: Policy, always_wins: bool) -> Result<(InPolicy, Game)> {
        let demands = InPolicy { sim: Sim::new(points, policy)?, always_wins };
        Ok((demands, Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider }))
    }
}

/// The free, the red and the blue edges.
fn colours(position: &Position) -> [u32; 3] {
    let edges_of = |owner| sim::mask((0..position.len()).filter(|&edge| position[edge] == owner));
    [None, Some(Player::First), Some(Player::Second)].map(edges_of)
}

impl Demands for InPolicy {
    /// "Always" is about every play, and "can" about one. The second player loses by having no move.
    fn at(&self, Node { position, clock, .. }: Node) -> Demand<impl Fn(Vertex) -> bool> {
        let [free, red, blue] = colours(position);
        if free == 0 {
            return Demand::Lost("the game is a draw");
        }
        let edges = match clock.mover {
            Player::First => self.sim.allowed_moves(red, free),
            Player::Second => self.sim.policy_moves(red, blue),
        };
        let blue_has_lost = clock.mover == Player::Second && edges == 0;
        let moves = move |edge: Vertex| sim::has(edges, edge.index());
        match (self.always_wins, blue_has_lost) {
            (true, false) => Demand::AllOf(moves),
            (true, true) => Demand::Lost("the policy leaves the second player no move"),
            (false, false) => Demand::OneOf(moves),
            (false, true) => Demand::Won,
        }
    }

    /// The policy lists the allowed sets of each mini-board.
    fn extra_steps_at(&self, Node { position, clock, .. }: Node) -> usize {
        if clock.mover == Player::First {
            return 0;
        }
        let [_, red, blue] = colours(position);
        self.sim.mini_boards(red, blue).iter().map(|inside| 256 << inside.count_ones()).sum()
    }
}
