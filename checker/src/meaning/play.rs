//! The conventions. Nothing else in the checker says who has sets, or what running out of play means.

use super::theorem1;
use crate::error::{Result, Rule, require};
use crate::format::general::Convention;
use crate::format::statement::{Hypergraph, Outcome, Vertex};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    First,
    Second,
}

/// The owner of each vertex, or `None` while it is free.
pub type Position = [Option<Player>];

impl Player {
    pub const BOTH: [Player; 2] = [Player::First, Player::Second];

    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }

    /// The player's place in a pair of values.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// A player who completes one of their sets loses, or wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Avoid,
    Make,
}

impl Convention {
    pub(crate) fn aim(self) -> Aim {
        match self {
            Self::AvoiderFirst | Self::EnforcerFirst | Self::AvoiderAvoider => Aim::Avoid,
            Self::MakerFirst | Self::BreakerFirst | Self::MakerMaker | Self::Race => Aim::Make,
        }
    }

    pub(crate) fn gives_sets_to(self, player: Player) -> bool {
        match self {
            Self::AvoiderFirst | Self::MakerFirst => player == Player::First,
            Self::EnforcerFirst | Self::BreakerFirst => player == Player::Second,
            Self::AvoiderAvoider | Self::MakerMaker | Self::Race => true,
        }
    }

    pub(crate) fn both_have_sets(self) -> bool {
        self.gives_sets_to(Player::First) && self.gives_sets_to(Player::Second)
    }

    pub(crate) fn has_draws(self) -> bool {
        self.if_run_out() == Outcome::Draw
    }

    /// The outcome if the board fills, or the turns are used up, with no set complete.
    pub(crate) fn if_run_out(self) -> Outcome {
        match self {
            Self::AvoiderFirst | Self::BreakerFirst => Outcome::First,
            Self::EnforcerFirst | Self::MakerFirst | Self::Race => Outcome::Second,
            Self::AvoiderAvoider | Self::MakerMaker => Outcome::Draw,
        }
    }
}

/// What one player's strategy has to achieve.
#[derive(Clone, Copy)]
pub struct Goal {
    pub prover: Player,
    /// Whether running out of play would not do, so a set must be completed in the prover's favour.
    pub forces: bool,
}

impl Goal {
    /// A win takes the winner's strategy. A draw takes the first player's, then the second's.
    pub fn each_for(convention: Convention, outcome: Outcome) -> Result<Vec<Goal>> {
        let forces = convention.if_run_out() != outcome;
        let goal = |prover| Goal { prover, forces };
        Ok(match outcome {
            Outcome::First => vec![goal(Player::First)],
            Outcome::Second => vec![goal(Player::Second)],
            Outcome::Draw => {
                require!(!forces, Rule::Statement, "these rules have no draw");
                vec![goal(Player::First), goal(Player::Second)]
            }
        })
    }

    /// One player's half of a draw.
    pub fn unbeaten(convention: Convention, second: bool) -> Result<Goal> {
        Ok(Goal::each_for(convention, Outcome::Draw)?[usize::from(second)])
    }
}

/// Play in which not every free vertex may be claimed.
#[derive(Clone, Copy)]
pub enum Restriction {
    /// Both players keep to the legitimate order of Theorem 1.
    LegitimateOrder,
    /// The prover never claims v while u is free. The opponent may.
    Defers { u: Vertex, v: Vertex },
}

impl Restriction {
    /// Whether the player to move may claim this free vertex, given the lowest that is free.
    pub fn permits(
        self,
        vertex: Vertex,
        lowest: Vertex,
        by_prover: bool,
        position: &Position,
    ) -> bool {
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
pub fn dominates(sets: &Hypergraph, u: Vertex, v: Vertex) -> bool {
    let two_vertices = u != v && u.0 < sets.vertices && v.0 < sets.vertices;
    two_vertices && sets.edges.iter().all(|set| !set.contains(&u) || set.contains(&v))
}
