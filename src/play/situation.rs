//! The board in a game against a strategy, and what follows from it whatever the proof.

use super::plan::{Method, Plan};
use super::reason::Reason;
use super::strategy::Strategy;
use crate::game::arena::Ending;
use crate::game::{Deadline, Move, MoveId, Position, demands};
use avoidcert_check::Vertex;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub(super) enum Stage {
    ProverToMove,
    OpponentToMove,
    Over(Ending),
}

impl Stage {
    /// There is no last move at the start.
    fn of(strategy: &Strategy, position: &Position, last: Option<MoveId>) -> Stage {
        match strategy.arena.ending(position, last) {
            Some(ending) => Stage::Over(ending),
            None if strategy.arena.mover(position) == strategy.prover => Stage::ProverToMove,
            None => Stage::OpponentToMove,
        }
    }
}

#[derive(Clone)]
pub(super) struct Situation<'a> {
    pub strategy: &'a Strategy<'a>,
    position: Position,
    stage: Stage,
}

impl<'a> Situation<'a> {
    /// Before any move.
    pub fn new(strategy: &'a Strategy<'a>) -> Situation<'a> {
        let position = strategy.arena.setup.start.clone();
        let stage = Stage::of(strategy, &position, None);
        Situation { strategy, position, stage }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            Stage::ProverToMove | Stage::OpponentToMove => None,
        }
    }

    pub fn is_provers_turn(&self) -> bool {
        matches!(self.stage, Stage::ProverToMove)
    }

    pub fn claim(&mut self, made: MoveId) {
        self.strategy.arena.claim(&mut self.position, made);
        self.stage = Stage::of(self.strategy, &self.position, Some(made));
    }

    /// Makes the prover's move: one that wins at once, or else the proof's, or else any.
    pub fn choose(
        &mut self,
        by_proof: impl FnOnce(&Position) -> Option<(MoveId, Reason)>,
    ) -> (MoveId, Reason) {
        let (made, reason) = match self.strategy.arena.winning_vertex(&self.position) {
            Some(vertex) if self.strategy.arena.setup.convention.hits() => {
                (vertex.into(), Reason::HitsTheRest)
            }
            Some(vertex) => (vertex.into(), Reason::CompletesASet),
            None => by_proof(&self.position).unwrap_or_else(|| self.any_move()),
        };
        self.claim(made);
        (made, reason)
    }

    fn any_move(&self) -> (MoveId, Reason) {
        let why = match self.is_decided() {
            true => self.why_settled(),
            false => "the proof asks for none here".into(),
        };
        (self.strategy.arena.legal_moves(&self.position)[0], Reason::NothingLeftToProve(why))
    }

    /// The proof's plan, made whole. It is empty unless the opponent is to move.
    pub fn plan(&self, by_proof: impl FnOnce(&Position) -> Plan) -> Plan {
        let Stage::OpponentToMove = self.stage else { return Plan::default() };
        let position = &self.position;
        let plan = by_proof(position);
        // After a threat the cases cover the forced reply alone, and the other vertices matter later.
        let has_cases = plan.regions.iter().any(|region| region.method == Method::Cases);
        let is_forcing = has_cases && !self.threatened().is_empty();
        if is_forcing { Plan::by_cases(position) } else { plan }.completed(position)
    }

    /// The free vertices with which the prover could make a set at once.
    pub fn threatened(&self) -> Vec<Vertex> {
        let Strategy { arena, prover, .. } = self.strategy;
        if !arena.setup.convention.makes() || !arena.setup.convention.has_replay_proofs() {
            return Vec::new();
        }
        let is_free = |&vertex: &Vertex| self.position.owner(vertex).is_none();
        let lacking = |set: &Vec<Vertex>| set.iter().copied().filter(is_free).exactly_one().ok();
        arena.live_sets(&self.position, *prover).filter_map(lacking).sorted().dedup().collect()
    }

    /// How the game ended, or why its result is already certain.
    pub fn result(&self) -> Option<String> {
        match self.stage {
            Stage::Over(ending) => Some(self.strategy.ending_in_words(&self.position, ending)),
            Stage::ProverToMove | Stage::OpponentToMove => self.certain_result(),
        }
    }

    /// Whether the game is over, or no moves at all could spoil the strategy's result.
    pub fn is_decided(&self) -> bool {
        let strategy = self.strategy;
        self.ending().is_some()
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
        if let Some(set) =
            arena.set_beyond(&self.position, holder).filter(|_| setup.convention.hits())
        {
            let set = self.strategy.names.set(set);
            format!("{} can no longer hit {set}", arena.player(holder))
        } else if let Some(deadline) = Deadline::of(&self.strategy.claim) {
            deadline.out_of_reach(arena.player(holder))
        } else if setup.turns.limit.is_some() || setup.families.len() > 1 {
            format!("{} can no longer complete a {noun}", arena.player(holder))
        } else {
            format!("{} has a vertex in every {noun}", arena.player(holder.other()))
        }
    }

    /// The move that the user's word names, or why there is no such move.
    pub fn read_move(&self, word: &str) -> Result<MoveId, String> {
        if self.ending().is_some() {
            return Err(format!("the game is over before `{word}`"));
        }
        let legal = || self.strategy.names.list(self.strategy.arena.legal_moves(&self.position));
        self.move_named(word)
            .map_err(|cause| format!("`{word}` {cause}; the legal moves are {}", legal()))
    }

    /// The game must not be over. The error ends a sentence that begins with the word.
    pub fn move_named(&self, word: &str) -> Result<MoveId, &'static str> {
        let Strategy { arena, names, .. } = self.strategy;
        let legal = arena.legal_vertices(&self.position);
        match names.find(word).map(|number| Move::numbered(number, arena.order())) {
            Some(Move { vertex, goes_on }) if legal.contains(&vertex) => {
                // A turn that is short of its quota goes on anyway.
                let goes_on = goes_on && arena.may_go_on(&self.position);
                Ok(Move { vertex, goes_on }.number(arena.order()))
            }
            Some(made) if self.position.owner(made.vertex).is_some() => Err("is taken"),
            Some(made) if self.position.offered.contains(&made.vertex) => {
                Err("is on offer already")
            }
            Some(_) if arena.setup.convention.has_offers() => Err("is not on offer"),
            Some(_) => Err("is out of order"),
            None => Err("is not on the board"),
        }
    }
}
