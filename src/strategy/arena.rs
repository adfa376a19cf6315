//! The rules of play. A formula is a board too: its vertices are the literals.

use crate::error::Result;
use avoidcert_check::{Claim, Formula, Hypergraph, Quantifier, Rules, Vertex};
use rustc_hash::FxHashMap;

/// In a formula the first player is Falsifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::First { Side::Second } else { Side::First }
    }
}

#[derive(Clone)]
pub(crate) struct Position {
    pub owners: Vec<Option<Side>>,
    pub claimed: usize,
}

impl Position {
    pub fn owner(&self, vertex: Vertex) -> Option<Side> {
        self.owners[vertex.index()]
    }

    pub fn free(&self) -> impl Iterator<Item = Vertex> {
        (0..).map(Vertex).zip(&self.owners).filter(|(_, owner)| owner.is_none()).map(|(v, _)| v)
    }

    /// The edges of a Sim board that a player holds, as the checker's `Sim` takes them.
    pub fn mask(&self, side: Side) -> u32 {
        (0..).zip(&self.owners).map(|(edge, &owner)| u32::from(owner == Some(side)) << edge).sum()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Restriction {
    LegitimateOrder,
    /// This player does not claim v while u is free.
    Defers {
        player: Side,
        u: Vertex,
        v: Vertex,
    },
}

enum Kind {
    Game(Rules, Option<Restriction>),
    /// Who sets each variable of the prefix.
    Formula(Vec<Side>),
}

#[derive(Clone, Copy)]
pub(crate) struct Ending {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// The losing set that was completed, or the clause that became false.
    pub set: Option<usize>,
}

pub(crate) struct Arena {
    /// The losing sets. That of a clause holds the negations of its literals.
    pub sets: Hypergraph,
    pub players: [&'static str; 2],
    sets_at: Vec<Vec<usize>>,
    kind: Kind,
}

/// The move that gives this value to the variable at this place in the prefix.
pub(super) fn literal(level: usize, value: bool) -> Vertex {
    Vertex(2 * level as u32 + u32::from(!value))
}

pub(super) fn negation(literal: Vertex) -> Vertex {
    Vertex(literal.0 ^ 1)
}

fn falsifying_sets(formula: &Formula) -> Hypergraph {
    let levels: FxHashMap<_, _> = formula.prefix.iter().map(|&(_, v)| v).zip(0..).collect();
    let negated = |l: &i32| literal(levels[&l.unsigned_abs()], *l < 0);
    let edges = formula.clauses.iter().map(|clause| clause.iter().map(negated).collect()).collect();
    Hypergraph { vertices: 2 * formula.prefix.len() as u32, edges }
}

impl Arena {
    pub(super) fn new(claim: &Claim, restriction: Option<Restriction>) -> Result<Arena> {
        let (sets, kind) = match claim {
            Claim::Game(game, _) => {
                (game.board.losing_sets()?, Kind::Game(game.rules, restriction))
            }
            Claim::Formula(formula, _) => {
                let setters = formula.prefix.iter().map(|(quantifier, _)| match quantifier {
                    Quantifier::ForAll => Side::First,
                    Quantifier::Exists => Side::Second,
                });
                (falsifying_sets(formula), Kind::Formula(setters.collect()))
            }
        };
        let mut sets_at = vec![Vec::new(); sets.vertices as usize];
        for (number, set) in sets.edges.iter().enumerate() {
            set.iter().for_each(|vertex| sets_at[vertex.index()].push(number));
        }
        Ok(Arena { sets, players: Arena::players(claim), sets_at, kind })
    }

    pub fn players(claim: &Claim) -> [&'static str; 2] {
        match claim {
            Claim::Game(game, _) => game.players(),
            Claim::Formula(..) => ["Falsifier", "Satisfier"],
        }
    }

    pub fn player(&self, side: Side) -> &'static str {
        self.players[side as usize]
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
    pub fn binds(&self, side: Side) -> bool {
        match self.kind {
            Kind::Game(Rules::AvoiderFirst, _) => side == Side::First,
            Kind::Game(Rules::EnforcerFirst, _) | Kind::Formula(_) => side == Side::Second,
            Kind::Game(..) => true,
        }
    }

    pub fn mover(&self, position: &Position) -> Side {
        match &self.kind {
            Kind::Formula(setters) => setters.get(position.claimed).copied().unwrap_or(Side::First),
            Kind::Game(..) => [Side::First, Side::Second][position.claimed % 2],
        }
    }

    pub fn claim(&self, position: &mut Position, vertex: Vertex) {
        position.owners[vertex.index()] = Some(self.mover(position));
        position.claimed += 1;
    }

    /// In increasing order, with the moves that lose at once.
    pub fn legal_moves(&self, position: &Position) -> Vec<Vertex> {
        let mut free = position.free().peekable();
        match self.kind {
            Kind::Formula(ref setters) if position.claimed == setters.len() => Vec::new(),
            Kind::Formula(_) => [true, false].map(|value| literal(position.claimed, value)).into(),
            Kind::Game(_, Some(Restriction::LegitimateOrder)) => {
                let last = free.peek().map_or(0, |v| v.0 + u32::from(v.0 % 5 == 3));
                free.take_while(|v| v.0 <= last).collect()
            }
            Kind::Game(_, Some(Restriction::Defers { player, u, v }))
                if player == self.mover(position) && position.owner(u).is_none() =>
            {
                free.filter(|&vertex| vertex != v).collect()
            }
            Kind::Game(..) => free.collect(),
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
    pub fn counts_against(&self, position: &Position, side: Side, vertex: Vertex) -> bool {
        position.owner(vertex).is_some_and(|owner| owner == side || self.is_formula())
    }

    /// A losing set that this player has once the vertex is theirs.
    fn completed(&self, position: &Position, side: Side, vertex: Vertex) -> Option<usize> {
        let held = |&v: &Vertex| v == vertex || self.counts_against(position, side, v);
        self.sets_at[vertex.index()].iter().copied().find(|&s| self.sets.edges[s].iter().all(held))
    }

    /// Whether this player can no longer complete the set.
    pub fn is_blocked(&self, position: &Position, side: Side, set: &[Vertex]) -> bool {
        set.iter().any(|&vertex| match self.kind {
            Kind::Formula(_) => position.owner(negation(vertex)).is_some(),
            Kind::Game(..) => position.owner(vertex) == Some(side.other()),
        })
    }

    pub(super) fn all_blocked(&self, position: &Position, side: Side) -> bool {
        self.sets.edges.iter().all(|set| self.is_blocked(position, side, set))
    }

    /// In a game's normal form an empty set comes first.
    pub(super) fn has_empty_set(&self) -> bool {
        self.sets.edges.first().is_some_and(Vec::is_empty)
    }

    /// How the game has ended, if it has, given its last move.
    pub(super) fn ending(&self, position: &Position, last: Option<Vertex>) -> Option<Ending> {
        let sole_avoider =
            [Side::First, Side::Second].into_iter().find(|side| !self.binds(side.other()));
        let avoider = sole_avoider.or(last.and_then(|vertex| position.owner(vertex)));
        let set = match (last, avoider) {
            (Some(vertex), Some(side)) if self.counts_against(position, side, vertex) => {
                self.completed(position, side, vertex)
            }
            (Some(_), _) => None,
            (None, _) => self.sets.edges.iter().position(Vec::is_empty),
        };
        if set.is_some() {
            return Some(Ending { winner: avoider.map(Side::other), set });
        }
        let length = if self.is_formula() { self.sets_at.len() / 2 } else { self.sets_at.len() };
        (position.claimed == length).then_some(Ending { winner: sole_avoider, set })
    }
}
