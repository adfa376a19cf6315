//! One game between a strategy and any opponent.

use super::cursor::Cursor;
use super::plan::Plan;
use super::policy::Ruling;
use super::reason::Reason;
use super::situation::Situation;
use super::strategy::{Guide, Strategy};
use super::turn::{Origin, Turn};
use super::{parts, purpose};
use crate::game::arena::Ending;
use crate::game::{MoveId, Player, Position};
use crate::runtime::error::Result;
use avoidcert_check::Vertex;

/// Which proof the game is following.
#[derive(Clone)]
enum Following<'a> {
    /// The certificate's own.
    Proof(Cursor<'a>),
    /// That of a part, which has taken over.
    Part(parts::Cursor),
}

#[derive(Clone)]
pub(crate) struct Play<'a> {
    pub strategy: &'a Strategy<'a>,
    situation: Situation<'a>,
    following: Following<'a>,
}

impl<'a> Play<'a> {
    /// Before any move.
    pub(super) fn new(strategy: &'a Strategy<'a>) -> Play<'a> {
        let following = Following::Proof(Cursor::new(strategy));
        Play { strategy, situation: Situation::new(strategy), following }
    }

    /// The game up to the opponent's first move, and what the strategy has played by then.
    pub fn start(strategy: &'a Strategy<'a>) -> Result<(Play<'a>, Vec<Turn>)> {
        let mut play = Play::new(strategy);
        let opening = play.replies(Plan::default)?;
        Ok((play, opening))
    }

    /// Makes a legal move for the opponent. Gives that move, then the strategy's replies.
    /// After an error the game is as it was.
    pub fn answer(&mut self, made: MoveId) -> Result<Vec<Turn>> {
        let before = self.clone();
        self.observe(made);
        let mut turns = vec![self.turn(self.strategy.prover.other(), made, Origin::Opponent)];
        let replies = self.replies(|| before.plan());
        turns.extend(replies.inspect_err(|_| *self = before)?);
        Ok(turns)
    }

    pub fn position(&self) -> &Position {
        self.situation.position()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.situation.ending()
    }

    /// How the game ended, or why its result is already certain.
    pub fn result(&self) -> Option<String> {
        self.situation.result()
    }

    /// The move that the user's word names, or why there is no such move.
    pub fn read_move(&self, word: &str) -> std::result::Result<MoveId, String> {
        self.situation.read_move(word)
    }

    /// The same while the game goes on, with a cause that does not list the legal moves.
    pub fn move_named(&self, word: &str) -> std::result::Result<MoveId, String> {
        let name = self.strategy.names.spelled_out(word);
        self.situation.move_named(word).map_err(|cause| format!("{name} {cause}"))
    }

    /// How Sim's rules chose the reply that was just made, if the strategy is theirs.
    pub fn ruling_on(&self, made: MoveId) -> Option<Ruling> {
        let Guide::Policy(policy, _) = &self.strategy.guide else { return None };
        policy.ruling_on(self.position(), self.strategy.arena.vertex_of(made))
    }

    /// The vertices with which the opponent would lose at once.
    pub fn losing_vertices(&self) -> Vec<Vertex> {
        if self.ending().is_some() {
            return Vec::new();
        }
        let safe = self.strategy.arena.safe_vertices(self.position());
        let mut losing = self.strategy.arena.legal_vertices(self.position());
        losing.retain(|vertex| safe.binary_search(vertex).is_err());
        losing
    }

    pub(super) fn situation(&self) -> &Situation<'a> {
        &self.situation
    }

    pub(super) fn is_provers_turn(&self) -> bool {
        self.situation.is_provers_turn()
    }

    /// The number of the node that the game has reached in the proof or its part, while it is at one.
    pub fn node(&self) -> Option<u32> {
        match &self.following {
            Following::Proof(cursor) => cursor.node(),
            Following::Part(cursor) => cursor.node(),
        }
    }

    /// In a replay proof, the node, if a symmetry maps this position to the node's.
    pub(super) fn symmetric_node(&self) -> Option<u32> {
        let Following::Proof(Cursor::Replay(cursor)) = &self.following else { return None };
        cursor.symmetric_node()
    }

    pub(super) fn uses_symmetry(&self) -> bool {
        let (Guide::Replay(graph) | Guide::Policy(_, graph)) = &self.strategy.guide else {
            return false;
        };
        graph.symmetries.len() > 1 && self.symmetric_node().is_some()
    }

    /// In a formula, the opponent's variables on which the prover's values still depend.
    pub(super) fn watched_variables(&self) -> Option<Vec<Vertex>> {
        let Following::Proof(Cursor::Formula(cursor)) = &self.following else { return None };
        Some(cursor.watched_variables())
    }

    /// How the strategy goes on from here. It is empty unless the opponent is to move.
    pub fn plan(&self) -> Plan {
        self.situation.plan(|position| match &self.following {
            Following::Proof(cursor) => cursor.plan(position),
            Following::Part(cursor) => cursor.plan(),
        })
    }

    /// The opponent's moves that the proof answers here. Any other loses at once, is dominated or
    /// cannot matter, except that a policy's losing line has just one.
    pub fn covered_moves(&self) -> Vec<MoveId> {
        match &self.following {
            _ if self.ending().is_some() => Vec::new(),
            Following::Proof(Cursor::Replay(cursor)) => cursor.moves(),
            Following::Proof(_) | Following::Part(_) => {
                self.strategy.demanded_moves(self.position())
            }
        }
    }

    /// The opponent's first move that does not lose at once, if there is one. It keeps to the moves
    /// of a replay proof, since a policy's losing line has just one. The game must not be over.
    pub fn first_move(&self) -> MoveId {
        if let Following::Proof(Cursor::Replay(cursor)) = &self.following
            && let Some(&made) = cursor.moves().first()
        {
            return made;
        }
        let (arena, position) = (&self.strategy.arena, self.position());
        let safe = arena.safe_vertices(position).first().copied();
        safe.unwrap_or_else(|| arena.legal_vertices(position)[0]).into()
    }

    pub(super) fn observe(&mut self, made: MoveId) {
        match &mut self.following {
            Following::Proof(cursor) => {
                cursor.observe(&self.strategy.arena, self.situation.position(), made)
            }
            Following::Part(cursor) => cursor.observe(made),
        }
        self.situation.claim(made);
    }

    /// Makes the prover's move.
    pub(super) fn choose(&mut self) -> (MoveId, Reason) {
        self.situation.choose(|position| match &mut self.following {
            Following::Proof(cursor) => cursor.choose(position),
            Following::Part(cursor) => cursor.choose(),
        })
    }

    /// Goes on in a part, if one takes over at this node.
    pub(super) fn enter_part(&mut self) -> Result<()> {
        if let Following::Proof(Cursor::Replay(cursor)) = &self.following
            && let Some((part, in_part)) = cursor.part()
        {
            let cursor = parts::Cursor::open(self.strategy, part, self.position(), in_part)?;
            self.following = Following::Part(cursor);
        }
        Ok(())
    }

    /// `earlier` gives the plan before the opponent's move.
    fn replies(&mut self, earlier: impl Fn() -> Plan) -> Result<Vec<Turn>> {
        let Strategy { arena, names, prover, .. } = self.strategy;
        let mut turns = Vec::new();
        self.enter_part()?;
        while self.is_provers_turn() {
            let (made, reason) = self.reply();
            self.enter_part()?;
            let purpose =
                || purpose::of_move(&self.situation, made, &self.plan().since(&earlier()));
            let words = reason.in_words(names, arena.player(prover.other()), &purpose);
            let origin = match reason.pairing() {
                Some(pairing) => Origin::Partner { pairing, reason: words },
                None => Origin::Strategy { reason: words },
            };
            turns.push(self.turn(*prover, made, origin));
        }
        Ok(turns)
    }

    /// Makes the prover's move, which a policy explains by its rules.
    fn reply(&mut self) -> (MoveId, Reason) {
        match (&self.strategy.guide, &self.following) {
            (Guide::Policy(policy, _), Following::Proof(Cursor::Replay(cursor))) => {
                let (made, reason) = policy.choose(&self.strategy.arena, self.position(), cursor);
                self.observe(made);
                (made, reason)
            }
            _ => self.choose(),
        }
    }

    fn turn(&self, player: Player, made: MoveId, origin: Origin) -> Turn {
        let Strategy { arena, names, .. } = self.strategy;
        Turn { role: arena.role(player), made, name: names[made].to_owned(), origin }
    }
}
