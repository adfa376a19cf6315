//! A game played move by move. A formula is a board too: its vertices are the literals.

use super::convention::{Convention, Goal};
use super::player::Player;
use super::restriction::Restriction;
use super::words;
use crate::runtime::error::Result;
use avoidcert_check::{Claim, Formula, Hypergraph, Outcome, Quantifier, Vertex};
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub(crate) struct Position {
    pub owners: Vec<Option<Player>>,
    pub claimed: usize,
}

impl Position {
    pub fn owner(&self, vertex: Vertex) -> Option<Player> {
        self.owners[vertex.index()]
    }

    pub fn free(&self) -> impl Iterator<Item = Vertex> {
        (0..).map(Vertex).zip(&self.owners).filter(|(_, owner)| owner.is_none()).map(|(v, _)| v)
    }

    /// The edges of a Sim board that a player holds, as the checker's `Sim` takes them.
    pub fn mask(&self, player: Player) -> u32 {
        (0..).zip(&self.owners).map(|(edge, &owner)| u32::from(owner == Some(player)) << edge).sum()
    }
}

enum Kind {
    Game(Option<Restriction>),
    /// Who sets each variable of the prefix.
    Formula(Vec<Player>),
}

#[derive(Clone, Copy)]
pub(crate) struct Ending {
    /// Nobody, in a draw.
    pub winner: Option<Player>,
    /// The losing set that was completed, or the clause that became false.
    pub set: Option<usize>,
}

pub(crate) struct Arena {
    /// The losing sets. That of a clause holds the negations of its literals.
    pub sets: Hypergraph,
    players: [&'static str; 2],
    convention: Convention,
    sets_at: Vec<Vec<usize>>,
    kind: Kind,
}

/// The move that gives this value to the variable at this place in the prefix.
pub(crate) fn literal(level: usize, value: bool) -> Vertex {
    Vertex(2 * level as u32 + u32::from(!value))
}

pub(crate) fn negation(literal: Vertex) -> Vertex {
    Vertex(literal.0 ^ 1)
}

fn falsifying_sets(formula: &Formula) -> Hypergraph {
    let levels: FxHashMap<_, _> = formula.prefix.iter().map(|&(_, v)| v).zip(0..).collect();
    let negated = |l: &i32| literal(levels[&l.unsigned_abs()], *l < 0);
    let edges = formula.clauses.iter().map(|clause| clause.iter().map(negated).collect()).collect();
    Hypergraph { vertices: 2 * formula.prefix.len() as u32, edges }
}

impl Arena {
    pub fn new(claim: &Claim, restriction: Option<Restriction>) -> Result<Arena> {
        let (sets, convention, kind) = match claim {
            Claim::Game(game, _) => {
                (game.board.losing_sets()?, Convention::of(game.rules)?, Kind::Game(restriction))
            }
            Claim::Formula(formula, _) => {
                let setters = formula.prefix.iter().map(|(quantifier, _)| match quantifier {
                    Quantifier::ForAll => Player::First,
                    Quantifier::Exists => Player::Second,
                });
                let satisfier_avoids = Convention::AvoiderEnforcer { avoider: Player::Second };
                (falsifying_sets(formula), satisfier_avoids, Kind::Formula(setters.collect()))
            }
        };
        let mut sets_at = vec![Vec::new(); sets.vertices as usize];
        for (number, set) in sets.edges.iter().enumerate() {
            set.iter().for_each(|vertex| sets_at[vertex.index()].push(number));
        }
        Ok(Arena { sets, players: words::players(claim), convention, sets_at, kind })
    }

    pub fn player(&self, player: Player) -> &'static str {
        self.players[player]
    }

    pub fn is_formula(&self) -> bool {
        matches!(self.kind, Kind::Formula(_))
    }

    /// What one pass over the board costs. At least 1.
    pub fn size(&self) -> usize {
        1 + self.sets_at.len() + self.sets.edges.iter().map(Vec::len).sum::<usize>()
    }

    pub fn empty_position(&self) -> Position {
        Position { owners: vec![None; self.sets_at.len()], claimed: 0 }
    }

    /// Whether a complete losing set makes this player lose.
    pub fn binds(&self, player: Player) -> bool {
        self.convention.binds(player)
    }

    pub fn goal(&self, prover: Player, outcome: Outcome) -> Goal {
        self.convention.goal(prover, outcome)
    }

    pub fn mover(&self, position: &Position) -> Player {
        match &self.kind {
            Kind::Formula(setters) => {
                setters.get(position.claimed).copied().unwrap_or(Player::First)
            }
            Kind::Game(..) => Player::to_move(position.claimed),
        }
    }

    pub fn claim(&self, position: &mut Position, vertex: Vertex) {
        position.owners[vertex.index()] = Some(self.mover(position));
        position.claimed += 1;
    }

    /// In increasing order, with the moves that lose at once.
    pub fn legal_moves(&self, position: &Position) -> Vec<Vertex> {
        match self.kind {
            Kind::Formula(ref setters) if position.claimed == setters.len() => Vec::new(),
            Kind::Formula(_) => [true, false].map(|value| literal(position.claimed, value)).into(),
            Kind::Game(None) => position.free().collect(),
            Kind::Game(Some(restriction)) => {
                let is_free = |vertex| position.owner(vertex).is_none();
                let barred = restriction.barred(self.mover(position), self.sets.vertices, is_free);
                position.free().filter(|vertex| !barred.contains(&vertex.0)).collect()
            }
        }
    }

    /// The legal moves that do not lose at once.
    pub fn safe_moves(&self, position: &Position) -> Vec<Vertex> {
        let (mut moves, mover) = (self.legal_moves(position), self.mover(position));
        if self.binds(mover) {
            moves.retain(|&vertex| self.completed(position, mover, vertex).is_none());
        }
        moves
    }

    /// Whether the vertex counts towards this player's losing sets.
    pub fn counts_against(&self, position: &Position, player: Player, vertex: Vertex) -> bool {
        position.owner(vertex).is_some_and(|owner| owner == player || self.is_formula())
    }

    /// A losing set that this player has once the vertex is theirs.
    fn completed(&self, position: &Position, player: Player, vertex: Vertex) -> Option<usize> {
        let held = |&v: &Vertex| v == vertex || self.counts_against(position, player, v);
        self.sets_at[vertex.index()].iter().copied().find(|&s| self.sets.edges[s].iter().all(held))
    }

    /// Whether this player can no longer complete the set.
    pub fn is_blocked(&self, position: &Position, player: Player, set: &[Vertex]) -> bool {
        set.iter().any(|&vertex| match self.kind {
            Kind::Formula(_) => position.owner(negation(vertex)).is_some(),
            Kind::Game(..) => position.owner(vertex) == Some(player.other()),
        })
    }

    /// Whether the prover has reached the goal already, whatever either player does next.
    pub fn is_settled(&self, position: &Position, goal: Goal) -> bool {
        !goal.forces
            && self.sets.edges.iter().all(|set| self.is_blocked(position, goal.prover, set))
    }

    /// The moves that a replay proof must cover here, or choose from on the prover's turn.
    pub fn demanded_moves(&self, position: &Position, goal: Goal) -> Vec<Vertex> {
        // In a game's normal form an empty set comes first.
        let lost_at_once = self.sets.edges.first().is_some_and(Vec::is_empty);
        if lost_at_once || self.is_settled(position, goal) {
            return Vec::new();
        }
        self.safe_moves(position)
    }

    /// How the game has ended, if it has, given its last move.
    pub fn ending(&self, position: &Position, last: Option<Vertex>) -> Option<Ending> {
        for player in Player::BOTH.into_iter().filter(|&player| self.binds(player)) {
            let set = match last {
                Some(vertex) if self.counts_against(position, player, vertex) => {
                    self.completed(position, player, vertex)
                }
                Some(_) => None,
                None => self.sets.edges.iter().position(Vec::is_empty),
            };
            if set.is_some() {
                return Some(Ending { winner: Some(player.other()), set });
            }
        }
        let length = if self.is_formula() { self.sets_at.len() / 2 } else { self.sets_at.len() };
        let winner = Player::winner(self.convention.if_full());
        (position.claimed == length).then_some(Ending { winner, set: None })
    }
}
