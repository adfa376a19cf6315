//! What a replay proof must do at a position: the rules of each game, as the prover sees them.

use super::dominated::undominated;
use crate::error::Result;
use crate::format::statement::{Hypergraph, Vertex};
use crate::meaning::play::{Aim, Goal, Player, Position, Restriction};
use crate::meaning::sets::Set;
use crate::meaning::setup::Setup;
use crate::meaning::sim::{self, Sim};
use crate::meaning::turns::Clock;

/// `Moves` tells whether a vertex of the board is among the vertices M.
pub enum Demand<Moves> {
    Won,
    Lost(&'static str),
    OneOf(Moves),
    AllOf(Moves),
}

impl<Moves> Demand<Moves> {
    fn won_if(won: bool, otherwise: &'static str) -> Demand<Moves> {
        if won { Demand::Won } else { Demand::Lost(otherwise) }
    }
}

pub trait Demands {
    fn at(&self, position: &Position, clock: Clock) -> Result<Demand<impl Fn(Vertex) -> bool>>;
}

/// The demands of a game.
pub struct InGame<'a> {
    setup: &'a Setup<'a>,
    /// For each family and vertex, the sets that hold it.
    sets_with: Vec<Vec<Vec<&'a Set>>>,
    winner_at_start: Option<Player>,
    goal: Goal,
    restriction: Option<Restriction>,
}

fn sets_by_vertex(family: &Hypergraph) -> Vec<Vec<&Set>> {
    let mut sets_with = vec![Vec::new(); family.vertices as usize];
    for set in &family.edges {
        for vertex in set {
            sets_with[vertex.index()].push(set);
        }
    }
    sets_with
}

/// How many vertices of the set the player does not hold.
fn lacking(set: &Set, position: &Position, player: Player) -> usize {
    // Counting is faster than stopping early, on the short sets of large proofs.
    set.iter().filter(|vertex| position[vertex.index()] != Some(player)).count()
}

impl<'a> InGame<'a> {
    pub fn new(setup: &'a Setup, goal: Goal, restriction: Option<Restriction>) -> InGame<'a> {
        let sets_with = setup.families.iter().map(sets_by_vertex).collect();
        InGame { setup, sets_with, winner_at_start: setup.winner_at_start(), goal, restriction }
    }

    /// The player's sets in which the other has no vertex, and that the turns left could complete.
    fn live_sets(
        &self,
        position: &Position,
        clock: Clock,
        player: Player,
    ) -> impl Iterator<Item = &'a Set> {
        let claims = self.setup.rules.turns.claims_left(clock, player, position.len());
        self.setup.sets_of(player).iter().filter(move |set| {
            set.iter().all(|vertex| position[vertex.index()] != Some(player.other()))
                && claims.is_none_or(|claims| lacking(set, position, player) <= claims)
        })
    }

    /// Whether this free vertex would complete one of the mover's sets.
    fn completes(&self, position: &Position, mover: Player, vertex: Vertex) -> bool {
        self.setup.family_of(mover).is_some_and(|family| {
            let sets = &self.sets_with[family][vertex.index()];
            sets.iter().any(|set| lacking(set, position, mover) == 1)
        })
    }
}

impl Demands for InGame<'_> {
    /// The first of the five cases of `spec/proofs.md` that applies.
    fn at(&self, position: &Position, clock: Clock) -> Result<Demand<impl Fn(Vertex) -> bool>> {
        let Goal { prover, forces } = self.goal;
        let aim = self.setup.rules.convention.aim();
        let by_prover = clock.mover == prover;
        let live = |player| self.live_sets(position, clock, player);
        // 1. A set is complete from the start. No step completes one.
        if let Some(winner) = self.winner_at_start {
            return Ok(Demand::won_if(winner == prover, "a set is complete from the start"));
        }
        // 2. The prover can no longer lose, and that is enough.
        let to_be_feared = if aim == Aim::Avoid { prover } else { prover.other() };
        if !forces && live(to_be_feared).next().is_none() {
            return Ok(Demand::Won);
        }
        // 3. Play has run out.
        let lowest = position.iter().position(Option::is_none);
        let Some(lowest) = lowest.filter(|_| !clock.has_run_out()) else {
            return Ok(Demand::won_if(!forces, "play has run out, and the prover has not won"));
        };
        // 4. The mover can make a set at once.
        let lacks_one = |set: &Set| lacking(set, position, clock.mover) == 1;
        if aim == Aim::Make && live(clock.mover).any(lacks_one) {
            return Ok(Demand::won_if(by_prover, "the opponent completes a set"));
        }
        // 5. Play goes on. A player who must avoid, and has no safe move, has lost.
        let to_answer = (aim == Aim::Make && !by_prover).then(|| {
            undominated(position, &Player::BOTH.into_iter().flat_map(live).collect::<Vec<_>>())
        });
        let is_permitted = move |vertex| match self.restriction {
            Some(restriction) => {
                restriction.permits(vertex, Vertex(lowest as u32), by_prover, position)
            }
            None => true,
        };
        let moves = move |vertex: Vertex| {
            position[vertex.index()].is_none()
                && is_permitted(vertex)
                && match &to_answer {
                    Some(vertices) => vertices.contains(vertex.index()),
                    None => !self.completes(position, clock.mover, vertex),
                }
        };
        Ok(if by_prover { Demand::OneOf(moves) } else { Demand::AllOf(moves) })
    }
}

/// The demands of the statement that a policy always wins Sim, or that it can lose.
/// That the policy respects each symmetry of the triangles rests on Whitney's theorem.
pub struct InPolicy {
    pub sim: Sim,
    pub always_wins: bool,
}

impl Demands for InPolicy {
    /// "Always" is about every play, and "can" about one. P2 loses by having no move.
    fn at(&self, position: &Position, clock: Clock) -> Result<Demand<impl Fn(Vertex) -> bool>> {
        let edges_of = |owner| sim::mask((0..position.len()).filter(|&e| position[e] == owner));
        let free = edges_of(None);
        let red = edges_of(Some(Player::First));
        let blue = edges_of(Some(Player::Second));
        let edges = match clock.mover {
            Player::First => self.sim.allowed_moves(red, free),
            Player::Second => self.sim.policy_moves(red, blue)?,
        };
        if free == 0 {
            return Ok(Demand::Lost("the game is a draw"));
        }
        let blue_has_lost = clock.mover == Player::Second && edges == 0;
        let moves = move |edge: Vertex| sim::has(edges, edge.index());
        Ok(match (self.always_wins, blue_has_lost) {
            (true, false) => Demand::AllOf(moves),
            (true, true) => Demand::Lost("the policy leaves the second player no move"),
            (false, false) => Demand::OneOf(moves),
            (false, true) => Demand::Won,
        })
    }
}
