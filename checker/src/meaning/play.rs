//! The rules of play. Nothing else in the checker says who loses, or what a full board means.

use super::theorem1;
use crate::error::{Result, Rule, require};
use crate::format::statement::{Board, Game, Hypergraph, Outcome, Rules, Vertex};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    First,
    Second,
}

/// The owner of each vertex, or `None` while it is free.
pub type Position = [Option<Player>];

impl Player {
    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }

    /// Who moves once this many vertices are claimed. The players take turns to claim one.
    pub fn to_move(claimed: usize) -> Player {
        if claimed.is_multiple_of(2) { Player::First } else { Player::Second }
    }
}

impl Rules {
    /// Whether this player loses by holding a losing set.
    pub(crate) fn binds(self, player: Player) -> bool {
        match self {
            Rules::AvoiderFirst => player == Player::First,
            Rules::EnforcerFirst => player == Player::Second,
            Rules::AvoiderAvoider => true,
        }
    }

    /// The outcome if the board fills and nobody has lost.
    fn if_full(self) -> Outcome {
        match self {
            Rules::AvoiderFirst => Outcome::First,
            Rules::EnforcerFirst => Outcome::Second,
            Rules::AvoiderAvoider => Outcome::Draw,
        }
    }
}

impl Game {
    /// Checks that the game is well formed and could have this outcome, and gives its losing sets.
    pub(crate) fn sets_for(&self, outcome: Outcome) -> Result<Hypergraph> {
        let sets = self.board.build()?;
        let fits = match self.rules {
            Rules::AvoiderFirst | Rules::EnforcerFirst => outcome != Outcome::Draw,
            Rules::AvoiderAvoider => {
                !sets.has_empty_edge() && !matches!(self.board, Board::Domination(_))
            }
        };
        require!(fits, Rule::Statement, "these rules do not go with this board or this outcome");
        Ok(sets)
    }
}

/// What one player's strategy has to achieve.
#[derive(Clone, Copy)]
pub struct Goal {
    pub rules: Rules,
    pub prover: Player,
    /// Whether a full board would not do, so the opponent must be made to complete a losing set.
    pub forces: bool,
}

impl Goal {
    /// A win takes the winner's strategy. A draw takes the first player's, then the second's.
    pub fn each_for(rules: Rules, outcome: Outcome) -> Vec<Goal> {
        let goal = |prover| Goal { rules, prover, forces: rules.if_full() != outcome };
        match outcome {
            Outcome::First => vec![goal(Player::First)],
            Outcome::Second => vec![goal(Player::Second)],
            Outcome::Draw => vec![goal(Player::First), goal(Player::Second)],
        }
    }

    /// Whether the prover loses by holding a losing set.
    pub fn avoids(self) -> bool {
        self.rules.binds(self.prover)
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
