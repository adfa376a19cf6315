//! What a replay proof must do where not every free vertex may be claimed.

use crate::rules::HYPOTHESIS;
use crate::theorem1;
use avoidcert_core::convention::{Goal, Player, Position};
use avoidcert_core::error::Result;
use avoidcert_core::game::Rules;
use avoidcert_core::replay::{Demand, Demands, InGame, Node, Replay, SYMMETRY};
use avoidcert_core::require;
use avoidcert_core::sets::{Hypergraph, Vertex};
use avoidcert_core::setup::Setup;

#[derive(Clone, Copy)]
pub enum Restriction {
    /// Both players keep to the legitimate order of Theorem 1.
    LegitimateOrder,
    /// The prover never claims v while u is free. The opponent may.
    Defers { u: Vertex, v: Vertex },
}

/// The demands of one of the papers' games, less the moves that a restriction bars.
pub struct Restricted<'a> {
    unrestricted: InGame<'a>,
    prover: Player,
    restriction: Restriction,
}

impl Restriction {
    /// Checks the hypothesis of the lemma that the restriction comes from.
    fn admit(self, setup: &Setup) -> Result<()> {
        // Where sets are made, the demands leave out dominated moves, whose betters may be barred.
        let is_of_the_papers = Rules::OF_THE_PAPERS.contains(setup.rules);
        require!(is_of_the_papers, HYPOTHESIS, "the papers' lemmas are for plain avoidance");
        if let Restriction::Defers { u, v } = self {
            let holds = dominates(&setup.families[0], u, v);
            require!(
                holds,
                HYPOTHESIS,
                "Lemma 1 needs two vertices, with {v} in every set with {u}"
            );
        }
        Ok(())
    }

    /// The demands that this proof must meet. A symmetry need not keep the restriction.
    pub fn demands<'a>(
        self,
        proof: &Replay,
        setup: &'a Setup,
        goal: Goal,
    ) -> Result<Restricted<'a>> {
        self.admit(setup)?;
        require!(proof.symmetries.is_empty(), SYMMETRY, "a restricted game takes no symmetries");
        let unrestricted = InGame::new(setup, goal)?;
        Ok(Restricted { unrestricted, prover: goal.prover, restriction: self })
    }

    /// Whether the player to move may claim this free vertex, given the lowest that is free.
    fn permits(self, vertex: Vertex, lowest: Vertex, by_prover: bool, position: &Position) -> bool {
        match self {
            Restriction::LegitimateOrder => theorem1::is_legitimate(vertex, lowest),
            Restriction::Defers { u, v } => {
                let too_early = vertex == v && position[u.index()].is_none();
                !(by_prover && too_early)
            }
        }
    }
}

/// The hypothesis of Lemma 1: u and v are two vertices, and every losing set with u has v.
fn dominates(sets: &Hypergraph, u: Vertex, v: Vertex) -> bool {
    let two_vertices = u != v && u.0 < sets.vertices && v.0 < sets.vertices;
    two_vertices && sets.edges.iter().all(|set| !set.contains(&u) || set.contains(&v))
}

impl Demands for Restricted<'_> {
    fn at(&self, node: Node) -> Demand<impl Fn(Vertex) -> bool> {
        let by_prover = node.clock.mover == self.prover;
        let lowest =
            Vertex(node.position.iter().take_while(|owner| owner.is_some()).count() as u32);
        let is_permitted =
            move |vertex| self.restriction.permits(vertex, lowest, by_prover, node.position);
        self.unrestricted
            .at(node)
            .map(|is_open| move |vertex| is_open(vertex) && is_permitted(vertex))
    }
}
