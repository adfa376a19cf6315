//! A game played move by move. A formula is a board too: its vertices are the literals.

use super::clock::Move;
use super::convention::Convention;
use super::names::MoveNames;
use super::offers;
use super::player::Player;
use super::restriction::Restriction;
use super::role::Role;
use super::setup::{Position, Setup};
use crate::runtime::error::Result;
use avoidcert_check::{Formula, Game, Hypergraph, MoveId, Quantifier, Turns, Vertex};
use itertools::iproduct;
use rustc_hash::FxHashMap;

enum Kind {
    Game(Option<Restriction>),
    /// Who sets each variable of the prefix.
    Formula(Vec<Player>),
}

#[derive(Clone, Copy)]
pub(crate) struct Ending {
    /// Nobody, in a draw.
    pub winner: Option<Player>,
    /// Whose set was completed, and its number. In a formula it is the clause that became false.
    pub set: Option<(Player, usize)>,
}

pub(crate) struct Arena {
    /// The set of a clause holds the negations of its literals.
    pub setup: Setup,
    roles: [Role; 2],
    /// For each family and vertex, the numbers of the sets that hold it.
    sets_at: Vec<Vec<Vec<usize>>>,
    kind: Kind,
}

/// The vertex that gives this value to the variable at this place in the prefix.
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

/// For each vertex, the numbers of the sets that hold it.
pub(crate) fn sets_by_vertex(family: &Hypergraph) -> Vec<Vec<usize>> {
    let mut sets_at = vec![Vec::new(); family.vertices as usize];
    for (number, set) in family.edges.iter().enumerate() {
        set.iter().for_each(|vertex| sets_at[vertex.index()].push(number));
    }
    sets_at
}

impl Arena {
    pub fn of_game(game: &Game, restriction: Option<Restriction>) -> Result<Arena> {
        let setup = Setup::new(game)?;
        Ok(Arena::new(setup, Role::in_game(game), Kind::Game(restriction)))
    }

    pub fn of_formula(formula: &Formula) -> Arena {
        let setters = formula.prefix.iter().map(|(quantifier, _)| match quantifier {
            Quantifier::ForAll => Player::First,
            Quantifier::Exists => Player::Second,
        });
        let satisfier_avoids = Convention::AvoiderEnforcer { avoider: Player::Second };
        let setup =
            Setup::empty(satisfier_avoids, vec![falsifying_sets(formula)], &Turns::default());
        Arena::new(setup, Role::IN_FORMULA, Kind::Formula(setters.collect()))
    }

    fn new(setup: Setup, roles: [Role; 2], kind: Kind) -> Arena {
        Arena { sets_at: setup.families.iter().map(sets_by_vertex).collect(), setup, roles, kind }
    }

    pub fn role(&self, player: Player) -> Role {
        self.roles[player]
    }

    /// The name in a sentence.
    pub fn player(&self, player: Player) -> &'static str {
        self.role(player).name()
    }

    pub fn is_formula(&self) -> bool {
        matches!(self.kind, Kind::Formula(_))
    }

    pub fn restriction(&self) -> Option<Restriction> {
        match self.kind {
            Kind::Game(restriction) => restriction,
            Kind::Formula(_) => None,
        }
    }

    /// How many vertices there are.
    pub fn order(&self) -> u32 {
        self.setup.order()
    }

    /// What one pass over the board costs. At least 1.
    pub fn size(&self) -> usize {
        1 + self.sets_at.iter().flatten().map(|sets| 1 + sets.len()).sum::<usize>()
    }

    pub fn mover(&self, position: &Position) -> Player {
        match &self.kind {
            Kind::Formula(setters) => {
                setters.get(position.claimed).copied().unwrap_or(Player::First)
            }
            Kind::Game(..) => position.clock.mover,
        }
    }

    /// The vertex that this move claims.
    pub fn vertex_of(&self, number: MoveId) -> Vertex {
        Move::numbered(number, self.order()).vertex
    }

    pub fn claim(&self, position: &mut Position, number: MoveId) {
        let made @ Move { vertex, goes_on } = Move::numbered(number, self.order());
        if self.setup.convention.has_offers() {
            return offers::make(&self.setup, position, made);
        }
        position.owners[vertex.index()] = Some(self.mover(position));
        position.claimed += 1;
        position.clock = position.clock.after(&self.setup.turns, goes_on);
    }

    /// The moves that claim one of these vertices.
    pub fn moves(&self, position: &Position, vertices: &[Vertex]) -> Vec<MoveId> {
        let ways = if self.may_go_on(position) { &[false, true][..] } else { &[false] };
        let moves = iproduct!(ways, vertices).map(|(&goes_on, &vertex)| Move { vertex, goes_on });
        moves.map(|made| made.number(self.order())).collect()
    }

    /// Whether a player may ever choose to make another move.
    pub fn has_moves_that_go_on(&self) -> bool {
        self.setup.turns.monotone || self.may_go_on(&self.setup.start)
    }

    /// Whether the mover may choose to make another move after the next.
    pub fn may_go_on(&self, position: &Position) -> bool {
        match self.setup.convention.has_offers() {
            true => offers::may_go_on(&self.setup, position),
            false => position.clock.may_go_on(&self.setup.turns),
        }
    }

    /// Those that the mover may claim, in increasing order, with any that lose at once.
    pub fn legal_vertices(&self, position: &Position) -> Vec<Vertex> {
        match self.kind {
            _ if self.has_run_out(position) => Vec::new(),
            Kind::Formula(_) => [true, false].map(|value| literal(position.claimed, value)).into(),
            Kind::Game(_) if self.setup.convention.has_offers() => {
                let keeps = position.clock.mover == Player::CLIENT;
                position
                    .free()
                    .filter(|vertex| position.offered.contains(vertex) == keeps)
                    .collect()
            }
            Kind::Game(None) => position.free().collect(),
            Kind::Game(Some(restriction)) => {
                let is_free = |vertex| position.owner(vertex).is_none();
                let barred = restriction.barred(self.mover(position), self.order(), is_free);
                position.free().filter(|vertex| !barred.contains(&vertex.0)).collect()
            }
        }
    }

    pub fn legal_moves(&self, position: &Position) -> Vec<MoveId> {
        self.moves(position, &self.legal_vertices(position))
    }

    /// The legal vertices that do not lose at once.
    pub fn safe_vertices(&self, position: &Position) -> Vec<Vertex> {
        let mut vertices = self.legal_vertices(position);
        let mover = self.mover(position);
        if self.setup.convention.binds(mover) {
            vertices.retain(|&vertex| self.completed(position, mover, vertex).is_none());
        }
        vertices
    }

    /// The player's sets in which they have no vertex.
    pub fn sets_to_hit(
        &self,
        position: &Position,
        player: Player,
    ) -> impl Iterator<Item = &Vec<Vertex>> {
        let is_missed =
            move |set: &&Vec<Vertex>| set.iter().all(|&v| position.owner(v) != Some(player));
        self.setup.sets_of(player).iter().filter(is_missed)
    }

    /// One of those that the other player holds in full.
    pub fn set_beyond(&self, position: &Position, player: Player) -> Option<&Vec<Vertex>> {
        self.sets_to_hit(position, player)
            .find(|set| set.iter().all(|&v| position.owner(v).is_some()))
    }

    /// Who has won by hitting every set, where that is the aim.
    pub fn hitter_of_all(&self, position: &Position) -> Option<Player> {
        let has_won = |&player: &Player| self.setup.has_hit_every_set(position, player);
        self.setup.convention.hits().then(|| Player::BOTH.into_iter().find(has_won))?
    }

    /// A vertex with which the mover makes a set or hits the last ones, and so wins.
    pub fn winning_vertex(&self, position: &Position) -> Option<Vertex> {
        if self.setup.convention.hits() {
            let open = || self.sets_to_hit(position, self.mover(position));
            let hits_all =
                |v: &Vertex| position.owner(*v).is_none() && open().all(|set| set.contains(v));
            return open().next()?.iter().copied().find(hits_all);
        }
        let wins =
            |&vertex: &Vertex| self.completed(position, self.mover(position), vertex).is_some();
        self.setup
            .convention
            .makes()
            .then(|| self.legal_vertices(position).into_iter().find(wins))?
    }

    /// Whether the vertex counts towards this player's sets.
    fn counts_for(&self, position: &Position, player: Player, vertex: Vertex) -> bool {
        position.owner(vertex).is_some_and(|owner| owner == player || self.is_formula())
    }

    /// A set that this player has once the vertex is theirs.
    fn completed(&self, position: &Position, player: Player, vertex: Vertex) -> Option<usize> {
        let sets = self.setup.sets_of(player);
        let held = |&v: &Vertex| v == vertex || self.counts_for(position, player, v);
        let with_vertex = &self.sets_at[self.setup.family_of(player)?][vertex.index()];
        with_vertex.iter().copied().find(|&set| sets[set].iter().all(held))
    }

    /// The sets that this player could still complete, in the turns that are left.
    pub fn live_sets(
        &self,
        position: &Position,
        player: Player,
    ) -> impl Iterator<Item = &Vec<Vertex>> {
        let order = self.order() as usize;
        let claims = match self.setup.convention.has_offers() {
            true => position.clock.turns_left().map_or(order, |rounds| order.min(rounds as usize)),
            false => position.clock.claims_left(&self.setup.turns, order)[player],
        };
        let blocks = move |&vertex: &Vertex| match self.kind {
            Kind::Formula(_) => position.owner(negation(vertex)).is_some(),
            Kind::Game(..) => position.owner(vertex) == Some(player.other()),
        };
        let is_in_reach = move |set: &[Vertex]| {
            claims == order
                || set.iter().filter(|&&v| position.owner(v).is_none()).count() <= claims
        };
        let sets = self.setup.sets_of(player).iter();
        sets.filter(move |set| !set.iter().any(blocks) && is_in_reach(set))
    }

    fn has_run_out(&self, position: &Position) -> bool {
        let length = if self.is_formula() { self.order() / 2 } else { self.order() };
        let fewest = match self.setup.convention.has_offers() {
            true => *offers::lengths(&self.setup, position).start(),
            false => 1,
        };
        length as usize - position.claimed < fewest || position.clock.has_run_out()
    }

    /// How the game has ended, if it has, given its last move. There is none at the start.
    pub fn ending(&self, position: &Position, last: Option<MoveId>) -> Option<Ending> {
        let convention = self.setup.convention;
        if let Some(winner) = self.hitter_of_all(position) {
            return Some(Ending { winner: Some(winner), set: None });
        }
        for player in Player::BOTH.into_iter().filter(|_| !convention.hits()) {
            let set = match last.map(|number| self.vertex_of(number)) {
                Some(vertex) if self.counts_for(position, player, vertex) => {
                    self.completed(position, player, vertex)
                }
                Some(_) => None,
                None => self.setup.complete_at_start(player),
            };
            if let Some(set) = set {
                let winner = Some(convention.favoured_by(player));
                return Some(Ending { winner, set: Some((player, set)) });
            }
        }
        self.has_run_out(position).then(|| self.run_out())
    }

    /// How the game ends if no set is completed.
    fn run_out(&self) -> Ending {
        let convention = self.setup.convention;
        // White has not won a race by lasting to its end.
        let winner =
            Player::winner(convention.if_run_out()).filter(|_| convention != Convention::Race);
        Ending { winner, set: None }
    }

    /// Why the game ended in this position.
    pub fn cause(&self, position: &Position, ending: Ending, names: &MoveNames) -> String {
        let Some((holder, number)) = ending.set else {
            if let Some(winner) = self.hitter_of_all(position) {
                return format!("{} has a vertex in every set", self.player(winner));
            }
            return match position.free().next() {
                _ if self.is_formula() => "every clause is satisfied".into(),
                Some(_) if !position.clock.has_run_out() => {
                    "too few vertices are left to offer".into()
                }
                Some(_) => "the turns are used up".into(),
                None => "the board is full".into(),
            };
        };
        let set = self.setup.sets_of(holder)[number].iter().copied();
        if self.is_formula() {
            return format!("the clause ({}) is false", names.list(set.map(negation)));
        }
        let noun = self.setup.convention.set_noun();
        format!("{} holds the {noun} {{{}}}", self.player(holder), names.list(set))
    }
}
