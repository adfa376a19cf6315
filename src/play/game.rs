//! One game between a strategy and any opponent.

use super::plan::{Method, Plan};
use super::reason::{Pairing, Reason};
use super::strategy::Strategy;
use super::{formula, parts, purpose, replay, residual, zones};
use crate::game::arena::Ending;
use crate::game::words::player_word;
use crate::game::{Deadline, Move, MoveId, Player, Position, demands};
use crate::runtime::error::Result;
use avoidcert_check::{GeneralClaim, Proof, Vertex};

/// Where the game stands in the proof.
#[derive(Clone)]
enum Cursor<'a> {
    Replay(replay::Cursor<'a>),
    Zones(zones::Cursor<'a>),
    Residual(residual::Cursor<'a>),
    Formula(formula::Cursor<'a>),
    Part(parts::Cursor),
}

/// A move that was made. The strategy's own come with a reason.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Turn {
    #[serde(serialize_with = "as_word")]
    player: &'static str,
    #[serde(skip)]
    pub made: MoveId,
    #[serde(rename = "move")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    pub(super) pairing: Option<Pairing>,
}

impl Turn {
    /// Who made the move, in one word.
    pub(super) fn mover(&self) -> &'static str {
        match self.player {
            "the first player" => "P1",
            "the second player" => "P2",
            named => named,
        }
    }
}

impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.mover(), self.name)?;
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
    /// Before any move.
    pub(super) fn new(strategy: &'a Strategy<'a>) -> Play<'a> {
        let position = strategy.arena.setup.start.clone();
        let cursor = match (strategy.proof, &strategy.claim, &strategy.graph, &strategy.tree) {
            (_, _, Some(graph), _) => Cursor::Replay(graph.root()),
            (.., Some(tree)) => Cursor::Residual(residual::Cursor::new(
                tree,
                &strategy.arena.setup,
                strategy.prover,
            )),
            (proof @ (Proof::Zones(_) | Proof::Lemmas(_)), ..) => {
                Cursor::Zones(zones::Cursor::new(proof, &strategy.arena.setup, strategy.prover))
            }
            (Proof::Formula(nodes), GeneralClaim::Formula(formula, _), ..) => {
                Cursor::Formula(formula::Cursor::new(nodes, formula))
            }
            _ => unreachable!("the checker accepts no other proof"),
        };
        Play { strategy, ending: strategy.arena.ending(&position, None), position, cursor }
    }

    /// The game up to the opponent's first move, and what the strategy has played by then.
    pub fn start(strategy: &'a Strategy<'a>) -> Result<(Play<'a>, Vec<Turn>)> {
        let mut play = Play::new(strategy);
        let opening = play.replies(Plan::default)?;
        Ok((play, opening))
    }

    /// Makes a legal move for the opponent. Gives that move, then the strategy's replies.
    pub fn answer(&mut self, made: MoveId) -> Result<Vec<Turn>> {
        let before = self.clone();
        self.observe(made);
        let mut turns = vec![self.turn(self.strategy.prover.other(), made)];
        turns.extend(self.replies(|| before.plan())?);
        Ok(turns)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The number of the node that the game has reached in the proof or its part, while it is at one.
    pub fn node(&self) -> Option<u32> {
        match &self.cursor {
            Cursor::Replay(cursor) => cursor.node(),
            Cursor::Zones(cursor) => cursor.node(),
            Cursor::Residual(cursor) => cursor.node(),
            Cursor::Formula(cursor) => Some(cursor.node()),
            Cursor::Part(cursor) => cursor.node(),
        }
    }

    /// In a replay proof, the node, and a symmetry that maps this position to the node's.
    pub(super) fn symmetric_node(&self) -> Option<(u32, &[Vertex])> {
        let Cursor::Replay(cursor) = &self.cursor else { return None };
        cursor.symmetric_node()
    }

    pub(super) fn uses_symmetry(&self) -> bool {
        let graph = self.strategy.graph.as_ref();
        graph.is_some_and(|graph| graph.symmetries.len() > 1) && self.symmetric_node().is_some()
    }

    /// In a formula, the opponent's variables on which the prover's values still depend.
    pub(super) fn watched_variables(&self) -> Option<Vec<Vertex>> {
        let Cursor::Formula(cursor) = &self.cursor else { return None };
        Some(cursor.watched_variables())
    }

    /// How the strategy goes on from here. It is empty unless the opponent is to move.
    pub fn plan(&self) -> Plan {
        let position = &self.position;
        let plan = match &self.cursor {
            _ if self.ending.is_some() || self.is_provers_turn() => return Plan::default(),
            Cursor::Replay(_) | Cursor::Formula(_) => Plan::by_cases(position),
            Cursor::Zones(cursor) => cursor.plan(position),
            Cursor::Residual(cursor) => cursor.plan(position),
            Cursor::Part(cursor) => cursor.plan(),
        };
        // After a threat the cases cover the forced reply alone, and the other vertices matter later.
        let has_cases = plan.regions.iter().any(|region| region.method == Method::Cases);
        let is_forcing = has_cases && !purpose::threatened(self.strategy, position).is_empty();
        if is_forcing { Plan::by_cases(position) } else { plan }.completed(position)
    }

    /// The opponent's moves that the proof answers here. Any other loses at once, is dominated or
    /// cannot matter, except that a policy's losing line has just one.
    pub fn covered_moves(&self) -> Vec<MoveId> {
        match &self.cursor {
            _ if self.ending.is_some() => Vec::new(),
            Cursor::Replay(cursor) => cursor.moves(),
            Cursor::Zones(_) | Cursor::Residual(_) | Cursor::Formula(_) | Cursor::Part(_) => {
                self.strategy.demanded_moves(&self.position)
            }
        }
    }

    /// The move that the user's word names, or why there is no such move.
    pub fn read_move(&self, word: &str) -> std::result::Result<MoveId, String> {
        let Strategy { arena, names, .. } = self.strategy;
        let legal = arena.legal_moves(&self.position);
        if self.ending.is_some() {
            return Err(format!("the game is over before `{word}`"));
        }
        let cause = match names.find(word).map(|number| Move::numbered(number, arena.order())) {
            Some(Move { vertex, goes_on }) if legal.contains(&vertex.into()) => {
                // A turn that is short of its quota goes on anyway.
                let goes_on = goes_on && self.position.clock.may_go_on(&arena.setup.turns);
                return Ok(Move { vertex, goes_on }.number(arena.order()));
            }
            Some(made) if self.position.owner(made.vertex).is_some() => "is taken",
            Some(_) => "is out of order",
            None => "is not on the board",
        };
        Err(format!("`{word}` {cause}; the legal moves are {}", names.list(legal)))
    }

    /// How the game ended, or why its result is already certain.
    pub fn result(&self) -> Option<String> {
        match self.ending {
            Some(ending) => Some(self.strategy.ending_in_words(&self.position, ending)),
            None => self.certain_result(),
        }
    }

    /// Whether the game is over, or no moves at all could spoil the strategy's result.
    pub(super) fn is_decided(&self) -> bool {
        let strategy = self.strategy;
        self.ending.is_some()
            || demands::is_settled(&strategy.arena, &self.position, strategy.goal())
    }

    fn certain_result(&self) -> Option<String> {
        let Strategy { arena, prover, .. } = self.strategy;
        if !self.is_decided() {
            let is_stuck = arena.safe_vertices(&self.position).is_empty();
            let opponent = arena.player(prover.other());
            return is_stuck.then(|| format!("{opponent} has no move that does not lose at once"));
        }
        Some(if arena.is_formula() {
            "every clause is satisfied".into()
        } else if Deadline::of(&self.strategy.claim).is_some() {
            self.why_settled()
        } else {
            format!("{} cannot lose: {}", arena.player(*prover), self.why_settled())
        })
    }

    fn why_settled(&self) -> String {
        let Strategy { arena, prover, .. } = self.strategy;
        let setup = &arena.setup;
        let holder = setup.convention.favoured_by(prover.other());
        let noun = setup.convention.set_noun();
        if let Some(deadline) = Deadline::of(&self.strategy.claim) {
            deadline.out_of_reach(arena.player(holder))
        } else if setup.turns.limit.is_some() || setup.families.len() > 1 {
            format!("{} can no longer complete a {noun}", arena.player(holder))
        } else {
            format!("{} has a vertex in every {noun}", arena.player(holder.other()))
        }
    }

    pub(super) fn is_provers_turn(&self) -> bool {
        self.ending.is_none() && self.strategy.arena.mover(&self.position) == self.strategy.prover
    }

    pub(super) fn observe(&mut self, made: MoveId) {
        let vertex = self.strategy.arena.vertex_of(made);
        match &mut self.cursor {
            Cursor::Replay(cursor) => {
                cursor.stand_in_for(&self.strategy.arena, &self.position, made);
                cursor.follow(made);
            }
            Cursor::Zones(cursor) => cursor.observe(vertex),
            Cursor::Residual(cursor) => cursor.observe(vertex),
            Cursor::Formula(cursor) => cursor.observe(self.position.claimed, vertex),
            Cursor::Part(cursor) => cursor.observe(made),
        }
        self.claim(made);
    }

    /// Makes the prover's move.
    pub(super) fn choose(&mut self) -> (MoveId, Reason) {
        let (arena, position) = (&self.strategy.arena, &self.position);
        let as_move = |(vertex, reason): (Vertex, Reason)| (MoveId::from(vertex), reason);
        let chosen = match (arena.winning_vertex(position), &mut self.cursor) {
            (Some(vertex), _) => Some((vertex.into(), Reason::CompletesASet)),
            (None, Cursor::Replay(cursor)) => cursor.choose(),
            (None, Cursor::Zones(cursor)) => Some(as_move(cursor.choose())),
            (None, Cursor::Residual(cursor)) => cursor.choose(position).map(as_move),
            (None, Cursor::Formula(cursor)) => Some(as_move(cursor.choose(position.claimed))),
            (None, Cursor::Part(cursor)) => cursor.choose(),
        };
        let (made, reason) = chosen.unwrap_or_else(|| {
            let why = match self.is_decided() {
                true => self.why_settled(),
                false => "the last move was not one that matters".into(),
            };
            (arena.legal_moves(position)[0], Reason::NothingLeftToProve(why))
        });
        self.claim(made);
        (made, reason)
    }

    /// Goes on in a part, if one takes over at this node.
    pub(super) fn enter_part(&mut self) -> Result<()> {
        if let Cursor::Replay(cursor) = &self.cursor
            && let Some((part, in_part)) = cursor.part()
        {
            let cursor = parts::Cursor::open(self.strategy, part, &self.position, in_part)?;
            self.cursor = Cursor::Part(cursor);
        }
        Ok(())
    }

    /// `earlier` gives the plan before the opponent's move.
    fn replies(&mut self, earlier: impl Fn() -> Plan) -> Result<Vec<Turn>> {
        let (strategy, mut turns) = (self.strategy, Vec::new());
        self.enter_part()?;
        while self.is_provers_turn() {
            let (made, reason) = match (&strategy.policy, &self.cursor) {
                (Some(policy), Cursor::Replay(cursor)) => {
                    let (made, reason) = policy.choose(&strategy.arena, &self.position, cursor);
                    self.observe(made);
                    (made, reason)
                }
                _ => self.choose(),
            };
            self.enter_part()?;
            let opponent = strategy.arena.player(strategy.prover.other());
            let purpose = || purpose::of_move(self, made, &self.plan().since(&earlier()));
            turns.push(Turn {
                reason: Some(reason.in_words(&strategy.names, opponent, &purpose)),
                pairing: reason.pairing(),
                ..self.turn(strategy.prover, made)
            });
        }
        Ok(turns)
    }

    fn claim(&mut self, made: MoveId) {
        self.strategy.arena.claim(&mut self.position, made);
        self.ending = self.strategy.arena.ending(&self.position, Some(made));
    }

    fn turn(&self, player: Player, made: MoveId) -> Turn {
        let Strategy { arena, names, .. } = self.strategy;
        let (player, name) = (arena.player(player), names[made].to_owned());
        Turn { player, made, name, reason: None, pairing: None }
    }
}
