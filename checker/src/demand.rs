//! What a replay proof must do at a position: the rules of each game, as seen by the prover.

use crate::error::Result;
use crate::{Hypergraph, Outcome, Rules, Sim, Vertex, limits::Allowance};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    First,
    Second,
}

/// The owner of each vertex.
pub(crate) type Position = [Option<Player>];

pub(crate) enum Demand {
    Lost,
    OneOf(Vec<Vertex>),
    /// With no moves, the prover has won.
    AllOf(Vec<Vertex>),
}

/// What one strategy has to achieve.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub prover: Player,
    pub rules: Rules,
    pub outcome: Outcome,
}

impl Goal {
    /// Whether this player loses by holding a losing set.
    pub fn binds(self, player: Player) -> bool {
        match self.rules {
            Rules::AvoiderFirst => player == Player::First,
            Rules::EnforcerFirst => player == Player::Second,
            Rules::AvoiderAvoider => true,
        }
    }

    /// Whether the opponent must be made to complete a losing set.
    pub fn forces(self) -> bool {
        match self.rules {
            Rules::AvoiderAvoider => self.outcome != Outcome::Draw,
            Rules::AvoiderFirst | Rules::EnforcerFirst => !self.binds(self.prover),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Restriction {
    LegitimateOrder,
    /// The prover does not claim the second vertex while the first is free.
    Defers(Vertex, Vertex),
}

pub(crate) fn in_game(
    (sets, goal, restriction): (&Hypergraph, Goal, Option<Restriction>),
    position: &Position,
    mover: Player,
) -> Demand {
    let owner = |v: &Vertex| position[v.index()];
    let blocked =
        |set: &Vec<Vertex>| set.iter().any(|v| owner(v).is_some_and(|p| p != goal.prover));
    // In normal form an empty set comes first.
    if sets.edges.first().is_some_and(Vec::is_empty) {
        return if goal.binds(goal.prover) { Demand::Lost } else { Demand::AllOf(Vec::new()) };
    }
    if !goal.forces() && sets.edges.iter().all(blocked) {
        return Demand::AllOf(Vec::new());
    }
    let mut moves: Vec<_> = (0..sets.vertices).map(Vertex).filter(|v| owner(v).is_none()).collect();
    // A prover who does not force has won by now if the board is full.
    let Some(&Vertex(lowest)) = moves.first() else { return Demand::Lost };
    moves.retain(|&v| match restriction {
        Some(Restriction::LegitimateOrder) => v.0 <= lowest + u32::from(lowest % 5 == 3),
        Some(Restriction::Defers(u, last)) => {
            mover != goal.prover || v != last || owner(&u).is_some()
        }
        None => true,
    });
    let mut loses = vec![false; position.len()];
    for set in sets.edges.iter().filter(|_| goal.binds(mover)) {
        let mut missing = set.iter().filter(|v| owner(v) != Some(mover));
        if let (Some(last), None) = (missing.next(), missing.next()) {
            loses[last.index()] = true;
        }
    }
    moves.retain(|v| !loses[v.index()]);
    if mover == goal.prover { Demand::OneOf(moves) } else { Demand::AllOf(moves) }
}

pub(crate) fn in_policy(
    (sim, wins): (&Sim, bool),
    position: &Position,
    mover: Player,
    work: &mut Allowance,
) -> Result<Demand> {
    let edges = |owner| (0..).zip(position).map(|(e, &p)| u32::from(p == owner) << e).sum::<u32>();
    let (free, red, blue) = (edges(None), edges(Some(Player::First)), edges(Some(Player::Second)));
    let moves = match mover {
        Player::First => sim.allowed_moves(red, free),
        Player::Second => {
            let boards = sim.apply_rules(red, blue, work)?;
            boards.iter().filter_map(|board| board.left.last()).fold(0, |all, moves| all | moves)
        }
    };
    let moves: Vec<_> = (0..32).filter(|edge| moves >> edge & 1 == 1).map(Vertex).collect();
    let blue_loses = mover == Player::Second && moves.is_empty();
    Ok(match (wins, blue_loses) {
        _ if free == 0 => Demand::Lost,
        (true, true) => Demand::Lost,
        (true, false) | (false, true) => Demand::AllOf(moves),
        (false, false) => Demand::OneOf(moves),
    })
}
