//! What a replay proof must do at a position: the rules of each game, as the prover sees them.

use crate::error::Result;
use crate::format::statement::{Hypergraph, Vertex};
use crate::meaning::play::{Goal, Player, Position, Restriction};
use crate::meaning::sets::Set;
use crate::meaning::sim::{self, Sim};

/// `Moves` tells whether a vertex of the board is among the moves M.
pub enum Demand<Moves> {
    Won,
    Lost(&'static str),
    OneOf(Moves),
    AllOf(Moves),
}

pub trait Demands {
    fn at(&self, position: &Position, mover: Player) -> Result<Demand<impl Fn(Vertex) -> bool>>;
}

/// The demands of a game.
pub struct InGame<'a> {
    sets: &'a Hypergraph,
    /// For each vertex, the losing sets that hold it.
    sets_with: Vec<Vec<&'a Set>>,
    has_empty_set: bool,
    goal: Goal,
    restriction: Option<Restriction>,
}

impl<'a> InGame<'a> {
    pub fn new(sets: &'a Hypergraph, goal: Goal, restriction: Option<Restriction>) -> InGame<'a> {
        let mut sets_with = vec![Vec::new(); sets.vertices as usize];
        for set in &sets.edges {
            for vertex in set {
                sets_with[vertex.index()].push(set);
            }
        }
        InGame { sets, sets_with, has_empty_set: sets.has_empty_edge(), goal, restriction }
    }

    fn opponent_has_every_set(&self, position: &Position) -> bool {
        let opponent = Some(self.goal.prover.other());
        self.sets.edges.iter().all(|set| set.iter().any(|v| position[v.index()] == opponent))
    }

    /// Whether the mover can claim this free vertex without losing.
    fn is_safe(&self, position: &Position, mover: Player, vertex: Vertex) -> bool {
        // Counting is faster than stopping early, on the short sets of large proofs.
        let lacking = |set: &Set| set.iter().filter(|v| position[v.index()] != Some(mover)).count();
        !self.goal.rules.binds(mover)
            || self.sets_with[vertex.index()].iter().all(|set| lacking(set) > 1)
    }
}

impl Demands for InGame<'_> {
    /// The first of the four cases of `spec/proofs.md` that applies.
    fn at(&self, position: &Position, mover: Player) -> Result<Demand<impl Fn(Vertex) -> bool>> {
        // 1. An empty losing set is held from the start.
        if self.has_empty_set {
            let lost = Demand::Lost("the prover holds the empty losing set");
            return Ok(if self.goal.avoids() { lost } else { Demand::Won });
        }
        // 2. The prover can no longer lose, and that is enough.
        if !self.goal.forces && self.opponent_has_every_set(position) {
            return Ok(Demand::Won);
        }
        // 3. The board is full.
        let Some(lowest) = position.iter().position(Option::is_none) else {
            let lost = Demand::Lost("the board is full, and the prover has not won");
            return Ok(if self.goal.forces { lost } else { Demand::Won });
        };
        // 4. Play goes on. A player with no safe move has lost.
        let by_prover = mover == self.goal.prover;
        let is_permitted = move |vertex| match self.restriction {
            Some(restriction) => {
                restriction.permits(vertex, Vertex(lowest as u32), by_prover, position)
            }
            None => true,
        };
        let moves = move |vertex: Vertex| {
            let is_free = position[vertex.index()].is_none();
            is_free && is_permitted(vertex) && self.is_safe(position, mover, vertex)
        };
        Ok(if by_prover { Demand::OneOf(moves) } else { Demand::AllOf(moves) })
    }
}

/// The demands of the statement that a policy always wins Sim, or that it can lose.
pub struct InPolicy {
    pub sim: Sim,
    pub always_wins: bool,
}

impl Demands for InPolicy {
    /// "Always" is about every play, and "can" about one. P2 loses by having no move.
    fn at(&self, position: &Position, mover: Player) -> Result<Demand<impl Fn(Vertex) -> bool>> {
        let edges_of = |owner| sim::mask((0..position.len()).filter(|&e| position[e] == owner));
        let free = edges_of(None);
        let red = edges_of(Some(Player::First));
        let blue = edges_of(Some(Player::Second));
        let edges = match mover {
            Player::First => self.sim.allowed_moves(red, free),
            Player::Second => self.sim.policy_moves(red, blue)?,
        };
        if free == 0 {
            return Ok(Demand::Lost("the game is a draw"));
        }
        let blue_has_lost = mover == Player::Second && edges == 0;
        let moves = move |edge: Vertex| sim::has(edges, edge.index());
        Ok(match (self.always_wins, blue_has_lost) {
            (true, false) => Demand::AllOf(moves),
            (true, true) => Demand::Lost("the policy leaves the second player no move"),
            (false, false) => Demand::OneOf(moves),
            (false, true) => Demand::Won,
        })
    }
}
