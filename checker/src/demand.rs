//! What a replay proof must do at a position: the rules of each game, as seen by the prover.

use crate::error::{Result, require};
use crate::sim::{members, set_of};
use crate::{Hypergraph, Outcome, Rules, Sim, Vertex, limits::Allowance};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    First,
    Second,
}

/// The owner of each vertex.
pub(crate) type Position = [Option<Player>];

/// A position, who is to move, and the vertex of the proof's next step.
pub(crate) type Turn<'a> = (&'a Position, Player, Option<Vertex>);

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

/// The moves that the next steps must make in a game. With none, the prover has won.
pub(crate) fn in_game(
    sets: &Hypergraph,
    goal: Goal,
    restriction: Option<Restriction>,
) -> impl Fn(Turn, &mut Allowance) -> Result<Vec<Vertex>> {
    let mut at = vec![Vec::new(); sets.vertices as usize];
    sets.edges.iter().for_each(|set| set.iter().for_each(|v| at[v.index()].push(set)));
    move |(position, mover, proposed), _| {
        let owner = |v: &Vertex| position[v.index()];
        let opponents = |v| owner(v).is_some_and(|player| player != goal.prover);
        // In normal form an empty set comes first.
        if sets.edges.first().is_some_and(Vec::is_empty) {
            require!(!goal.binds(goal.prover), "lost", "the prover holds the empty losing set");
            return Ok(Vec::new());
        }
        if !goal.forces() && sets.edges.iter().all(|set| set.iter().any(opponents)) {
            return Ok(Vec::new());
        }
        // A prover who does not force has won by now if the board is full.
        let lowest = position.iter().take_while(|owner| owner.is_some()).count() as u32;
        require!(lowest < sets.vertices, "lost", "the board is full, and the prover has not won");
        let permitted = |v: Vertex| match restriction {
            Some(Restriction::LegitimateOrder) => v.0 <= lowest + u32::from(lowest % 5 == 3),
            Some(Restriction::Defers(u, last)) if mover == goal.prover && v == last => {
                owner(&u).is_some()
            }
            _ => true,
        };
        let completes = |v, set: &[Vertex]| set.iter().all(|u| *u == v || owner(u) == Some(mover));
        let safe = |v: Vertex| !goal.binds(mover) || !at[v.index()].iter().any(|s| completes(v, s));
        let open = |&v: &Vertex| position.get(v.index()) == Some(&None) && permitted(v) && safe(v);
        if mover == goal.prover {
            return one_of(proposed, open);
        }
        Ok((0..sets.vertices).map(Vertex).filter(open).collect())
    }
}

/// The same for the statement that a policy always wins Sim, or that it can lose.
pub(crate) fn in_policy(
    sim: Sim,
    wins: bool,
) -> impl Fn(Turn, &mut Allowance) -> Result<Vec<Vertex>> {
    move |(position, mover, proposed), work| {
        let edges = |owner| set_of((0..position.len()).filter(|&edge| position[edge] == owner));
        let [free, red, blue] = [None, Some(Player::First), Some(Player::Second)].map(edges);
        let mut moves = sim.allowed_moves(red, free);
        if mover == Player::Second {
            let boards = sim.apply_rules(red, blue, work)?;
            moves = boards.iter().filter_map(|b| b.left.last()).fold(0, |all, left| all | left);
        }
        let moves: Vec<_> = members(moves).map(|edge| Vertex(edge as u32)).collect();
        let blue_loses = mover == Player::Second && moves.is_empty();
        require!(free != 0 && !(wins && blue_loses), "lost", "the game ends otherwise than stated");
        if wins || blue_loses { Ok(moves) } else { one_of(proposed, |v| moves.contains(v)) }
    }
}

fn one_of(proposed: Option<Vertex>, open: impl Fn(&Vertex) -> bool) -> Result<Vec<Vertex>> {
    require!(proposed.as_ref().is_some_and(open), "choice", "the next step is no move open here");
    Ok(Vec::from_iter(proposed))
}
