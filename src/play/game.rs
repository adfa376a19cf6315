//! One game between a strategy and any opponent.

use super::reason::Reason;
use super::strategy::Strategy;
use super::{formula, replay, zones};
use crate::game::Player;
use crate::game::arena::{Ending, Position, negation};
use crate::game::words::player_word;
use crate::runtime::error::Result;
use avoidcert_check::{Claim, Proof, Vertex};

/// Where the game stands in the proof.
#[derive(Clone)]
enum Cursor<'a> {
    Replay(replay::Cursor<'a>),
    Zones(zones::Cursor<'a>),
    Formula(formula::Cursor<'a>),
}

/// A move that was made. The strategy's own come with a reason.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Turn {
    #[serde(serialize_with = "as_word")]
    player: &'static str,
    #[serde(skip)]
    pub vertex: Vertex,
    #[serde(rename = "move")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let player = match self.player {
            "the first player" => "P1",
            "the second player" => "P2",
            named => named,
        };
        write!(f, "{player} {}", self.name)?;
        self.reason.iter().try_for_each(|reason| write!(f, "   {reason}"))
    }
}

pub(super) fn as_word<S: serde::Serializer>(
    player: &str,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(&player_word(player))
}

#[derive(Clone)]
pub(crate) struct Play<'a> {
    pub strategy: &'a Strategy<'a>,
    position: Position,
    cursor: Cursor<'a>,
    ending: Option<Ending>,
}

impl<'a> Play<'a> {
    /// The empty board.
    pub(super) fn new(strategy: &'a Strategy<'a>) -> Play<'a> {
        let position = strategy.arena.empty_position();
        let cursor = match (strategy.proof, &*strategy.claim, &strategy.graph) {
            (_, _, Some(graph)) => Cursor::Replay(graph.root()),
            (Proof::Zones(nodes), ..) => {
                let opens = strategy.prover == Player::First;
                Cursor::Zones(zones::Cursor::new(nodes, strategy.arena.sets.vertices, opens))
            }
            (Proof::Formula(nodes), Claim::Formula(formula, _), _) => {
                Cursor::Formula(formula::Cursor::new(nodes, formula))
            }
            _ => unreachable!("the checker accepts no other proof"),
        };
        Play { strategy, ending: strategy.arena.ending(&position, None), position, cursor }
    }

    /// The game up to the opponent's first move, and what the strategy has played by then.
    pub fn start(strategy: &'a Strategy<'a>) -> Result<(Play<'a>, Vec<Turn>)> {
        let mut play = Play::new(strategy);
        let opening = play.replies()?;
        Ok((play, opening))
    }

    /// Makes a legal move for the opponent. Gives that move, then the strategy's replies.
    pub fn answer(&mut self, vertex: Vertex) -> Result<Vec<Turn>> {
        self.observe(vertex);
        let mut turns = vec![self.turn(self.strategy.prover.other(), vertex, None)];
        turns.extend(self.replies()?);
        Ok(turns)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The number of the proof's node that the game has reached, while it is at one.
    pub fn node(&self) -> Option<u32> {
        match &self.cursor {
            Cursor::Replay(cursor) => cursor.node(),
            Cursor::Zones(cursor) => cursor.node(),
            Cursor::Formula(cursor) => Some(cursor.node()),
        }
    }

    /// The opponent's moves that the proof answers here. Any other loses at once or cannot
    /// matter, except that a policy's losing line has just one.
    pub fn covered_moves(&self) -> Vec<Vertex> {
        match &self.cursor {
            _ if self.ending.is_some() => Vec::new(),
            Cursor::Replay(cursor) => cursor.moves(),
            Cursor::Zones(_) | Cursor::Formula(_) => self.strategy.demanded_moves(&self.position),
        }
    }

    /// The move that the user's word names, or why there is no such move.
    pub fn read_move(&self, word: &str) -> std::result::Result<Vertex, String> {
        let Strategy { arena, names, .. } = self.strategy;
        let legal = arena.legal_moves(&self.position);
        if self.ending.is_some() {
            return Err(format!("the game is over before `{word}`"));
        }
        let cause = match names.find(word) {
            Some(vertex) if legal.contains(&vertex) => return Ok(vertex),
            Some(vertex) if self.position.owner(vertex).is_some() => "is taken",
            Some(_) => "is out of order",
            None => "is not on the board",
        };
        Err(format!("`{word}` {cause}; the legal moves are {}", names.list(legal)))
    }

    /// How the game ended, or why its result is already certain.
    pub fn result(&self) -> Option<String> {
        let Strategy { arena, names, prover, .. } = self.strategy;
        let (prover, opponent) = (arena.player(*prover), arena.player(prover.other()));
        let Some(Ending { winner, set }) = self.ending else {
            let settled = arena.is_settled(&self.position, self.strategy.goal());
            return match (settled, arena.is_formula()) {
                (true, true) => Some("every clause is satisfied".into()),
                (true, false) => Some(format!(
                    "{prover} cannot lose: {opponent} has a vertex in every losing set"
                )),
                (false, _) => (arena.safe_moves(&self.position).is_empty())
                    .then(|| format!("{opponent} has no move that does not lose at once")),
            };
        };
        let Some(winner) = winner else { return Some("a draw: the board is full".into()) };
        let cause = match (set.map(|set| arena.sets.edges[set].iter().copied()), arena.is_formula())
        {
            (Some(set), true) => format!("the clause ({}) is false", names.list(set.map(negation))),
            (Some(set), false) => {
                let loser = arena.player(winner.other());
                format!("{loser} holds the losing set {{{}}}", names.list(set))
            }
            (None, true) => "every clause is satisfied".into(),
            (None, false) => "the board is full".into(),
        };
        Some(format!("{} wins: {cause}", arena.player(winner)))
    }

    pub(super) fn is_provers_turn(&self) -> bool {
        self.ending.is_none() && self.strategy.arena.mover(&self.position) == self.strategy.prover
    }

    pub(super) fn observe(&mut self, vertex: Vertex) {
        match &mut self.cursor {
            Cursor::Replay(cursor) => cursor.follow(vertex),
            Cursor::Zones(cursor) => cursor.observe(vertex),
            Cursor::Formula(cursor) => cursor.observe(self.position.claimed, vertex),
        }
        self.claim(vertex);
    }

    /// Makes the prover's move.
    pub(super) fn choose(&mut self) -> (Vertex, Reason) {
        let (strategy, position) = (self.strategy, &self.position);
        let (vertex, reason) = match &mut self.cursor {
            Cursor::Replay(cursor) => cursor.choose().unwrap_or_else(|| {
                (strategy.arena.legal_moves(position)[0], Reason::NothingLeftToProve)
            }),
            Cursor::Zones(cursor) => cursor.choose(),
            Cursor::Formula(cursor) => cursor.choose(position.claimed),
        };
        self.claim(vertex);
        (vertex, reason)
    }

    fn replies(&mut self) -> Result<Vec<Turn>> {
        let (strategy, mut turns) = (self.strategy, Vec::new());
        while self.is_provers_turn() {
            let (vertex, reason) = match (&strategy.policy, &self.cursor) {
                (Some(policy), Cursor::Replay(cursor)) => {
                    let (vertex, reason) = policy.choose(&strategy.arena, &self.position, cursor);
                    self.observe(vertex);
                    (vertex, reason)
                }
                _ => self.choose(),
            };
            let opponent = strategy.arena.player(strategy.prover.other());
            let reason = reason.in_words(&strategy.names, opponent);
            turns.push(self.turn(strategy.prover, vertex, Some(reason)));
        }
        Ok(turns)
    }

    fn claim(&mut self, vertex: Vertex) {
        self.strategy.arena.claim(&mut self.position, vertex);
        self.ending = self.strategy.arena.ending(&self.position, Some(vertex));
    }

    fn turn(&self, player: Player, vertex: Vertex, reason: Option<String>) -> Turn {
        let Strategy { arena, names, .. } = self.strategy;
        Turn { player: arena.player(player), vertex, name: names[vertex].to_owned(), reason }
    }
}
