//! What a replay proof must do at a position: the rules of each game, as the prover sees them.

use super::dominated::undominated;
use super::nodes::Node;
use crate::convention::{Aim, Goal, Player, Position};
use crate::error::{PROOFS, Result};
use crate::require;
use crate::sets::{Hypergraph, Set, Vertex};
use crate::setup::Setup;
use crate::turns::Clock;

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

    /// The same kind of demand, for other moves.
    pub fn map<Others>(self, change: impl FnOnce(Moves) -> Others) -> Demand<Others> {
        match self {
            Demand::Won => Demand::Won,
            Demand::Lost(cause) => Demand::Lost(cause),
            Demand::OneOf(moves) => Demand::OneOf(change(moves)),
            Demand::AllOf(moves) => Demand::AllOf(change(moves)),
        }
    }
}

pub trait Demands {
    fn at(&self, node: Node) -> Demand<impl Fn(Vertex) -> bool>;

    /// The steps that `at` will take, beyond a look at the sets of each move.
    fn extra_steps_at(&self, _: Node) -> usize {
        0
    }
}

/// The demands of a game.
pub struct InGame<'a> {
    setup: &'a Setup<'a>,
    /// For each family and vertex, the sets that hold it.
    sets_with: Vec<Vec<Vec<&'a Set>>>,
    winner_at_start: Option<Player>,
    goal: Goal,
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
    /// `proofs`: the players claim vertices in turn, to avoid a set or to make one.
    pub fn new(setup: &'a Setup, goal: Goal) -> Result<InGame<'a>> {
        let convention = setup.rules.convention;
        let is_served = match convention.aim() {
            Aim::Avoid | Aim::Make => !convention.has_offers(),
            Aim::Hit => false,
        };
        require!(is_served, PROOFS, "these rules take no replay proof");
        let sets_with = setup.families.iter().map(sets_by_vertex).collect();
        Ok(InGame { setup, sets_with, winner_at_start: setup.winner_at_start(), goal })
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
    fn at(&self, Node { position, clock, .. }: Node) -> Demand<impl Fn(Vertex) -> bool> {
        let Goal { prover, forces } = self.goal;
        let aim = self.setup.rules.convention.aim();
        let by_prover = clock.mover == prover;
        let live = |player| self.live_sets(position, clock, player);
        // 1. A set is complete from the start. No step completes one.
        if let Some(winner) = self.winner_at_start {
            return Demand::won_if(winner == prover, "a set is complete from the start");
        }
        // 2. The prover can no longer lose, and that is enough.
        let to_be_feared = if aim == Aim::Avoid { prover } else { prover.other() };
        if !forces && live(to_be_feared).next().is_none() {
            return Demand::Won;
        }
        // 3. Play has run out.
        if !position.contains(&None) || clock.has_run_out() {
            return Demand::won_if(!forces, "play has run out, and the prover has not won");
        }
        // 4. The mover can make a set at once.
        let lacks_one = |set: &Set| lacking(set, position, clock.mover) == 1;
        if aim == Aim::Make && live(clock.mover).any(lacks_one) {
            return Demand::won_if(by_prover, "the opponent completes a set");
        }
        // 5. Play goes on. A player who must avoid, and has no safe move, has lost.
        let to_answer = (aim == Aim::Make && !by_prover).then(|| {
            undominated(position, &Player::BOTH.into_iter().flat_map(live).collect::<Vec<_>>())
        });
        let moves = move |vertex: Vertex| {
            position[vertex.index()].is_none()
                && match &to_answer {
                    Some(vertices) => vertices.contains(vertex.index()),
                    None => !self.completes(position, clock.mover, vertex),
                }
        };
        if by_prover { Demand::OneOf(moves) } else { Demand::AllOf(moves) }
    }
}
