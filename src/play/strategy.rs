//! One proof of a verified certificate, and the game that it is about.

use super::names::Names;
use super::policy::SimPolicy;
use super::{replay, residual, subject};
use crate::game::arena::{Arena, Ending, negation};
use crate::game::words;
use crate::game::{Convention, Deadline, Goal, MoveId, Player, Position, Restriction, demands};
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use avoidcert_check::{
    Board, Claim, Formula, FormulaNode, Game, Proof, Statement, Vertex, ZoneNode,
};

/// A proof, prepared for a game to follow.
pub(super) enum Guide<'a> {
    /// A replay proof, or the top of a proof in parts.
    Replay(replay::Graph),
    /// Sim's rules, and the replay proof of how they fare.
    Policy(SimPolicy, replay::Graph),
    /// A zone or lemma proof, which is followed as it stands.
    Zones(&'a [ZoneNode]),
    Residual(residual::Tree<'a>),
    Formula(&'a [FormulaNode]),
}

impl<'a> Guide<'a> {
    fn new(
        statement: &Statement,
        proof: &'a Proof,
        arena: &Arena,
        goal: Goal,
        is_over_at_start: bool,
    ) -> Result<Guide<'a>> {
        let (replay, parts) = match proof {
            Proof::Replay(replay) => (replay, &[][..]),
            Proof::Parts(top) => (&top.replay, &top.parts[..]),
            Proof::Zones(nodes) => return Ok(Guide::Zones(nodes)),
            Proof::Residual(script) => {
                return Ok(Guide::Residual(residual::Tree::new(script, arena.setup.convention)));
            }
            Proof::Formula(nodes) => return Ok(Guide::Formula(nodes)),
        };
        let graph = |policy: Option<&SimPolicy>| {
            replay::Graph::new(replay, parts, arena, |position| match is_over_at_start {
                true => 0,
                false => step_count(arena, position, goal, policy),
            })
        };
        let Statement::SimPolicy(points, policy, wins) = *statement else {
            return Ok(Guide::Replay(graph(None)));
        };
        let policy = SimPolicy::new(points, policy, wins)?;
        let graph = graph(Some(&policy));
        Ok(Guide::Policy(policy, graph))
    }
}

/// How many steps of a replay proof belong to the node with this position.
fn step_count(arena: &Arena, position: &Position, goal: Goal, policy: Option<&SimPolicy>) -> usize {
    let demanded = demands::demanded_moves(arena, position, goal).len();
    let provers_turn = arena.mover(position) == goal.prover;
    match policy {
        Some(policy) if !policy.wins => demanded.min(1),
        Some(policy) if provers_turn => policy.moves(position).count_ones() as usize,
        _ if provers_turn => demanded.min(1),
        _ => demanded,
    }
}

pub(crate) struct Strategy<'a> {
    pub(super) certified: &'a Certified,
    pub claim: Claim,
    pub arena: Arena,
    pub names: Names,
    /// The player whose moves the proof gives.
    pub prover: Player,
    pub(super) guide: Guide<'a>,
    /// Whether a set is complete before the first move.
    is_over_at_start: bool,
}

self_cell::self_cell!(
    /// A strategy that owns its certificate.
    pub(crate) struct Prepared {
        owner: Certified,
        #[covariant]
        dependent: Strategy,
    }
);

impl Prepared {
    /// The proof with this index must exist.
    pub fn of(certified: Certified, index: usize) -> Result<Prepared> {
        Prepared::try_new(certified, |certified| Strategy::new(certified, index))
    }
}

impl<'a> Strategy<'a> {
    /// The strategy in the proof with this index, which must exist.
    pub fn new(certified: &'a Certified, index: usize) -> Result<Strategy<'a>> {
        let verified = certified.verified();
        let (number, prover) = subject::provers(verified)[index];
        let statement = verified.statement();
        let proof = &verified.certificate().proofs[index];
        let claim = subject::claim(verified, number);
        let restriction = match *statement {
            Statement::LegitimateOrder(..) => Some(Restriction::LegitimateOrder),
            Statement::Dominance(.., u, v) => Some(Restriction::Defers { player: prover, u, v }),
            _ => None,
        };
        let arena = match &claim {
            Claim::Game(game, _) => Arena::of_game(game, restriction)?,
            Claim::Formula(formula, _) => Arena::of_formula(formula),
        };
        let names = Names::new(verified, number)?;
        let is_over_at_start = arena.setup.winner_at_start().is_some();
        let goal = arena.setup.convention.goal(prover, words::outcome(&claim));
        let guide = Guide::new(statement, proof, &arena, goal, is_over_at_start)?;
        Ok(Strategy { certified, claim, arena, names, prover, guide, is_over_at_start })
    }

    /// Whether the proof is one line on which a policy loses, and so promises no win.
    pub fn is_losing_line(&self) -> bool {
        matches!(&self.guide, Guide::Policy(policy, _) if !policy.wins)
    }

    pub fn is_sim(&self) -> bool {
        matches!(self.claim, Claim::Game(Game { board: Board::Sim(_), .. }, _))
    }

    /// The board's sets or a formula's clauses, and then the second player's own sets if any.
    pub fn families(&self) -> Vec<Vec<Vec<Vertex>>> {
        let shown = |&v: &Vertex| if self.arena.is_formula() { negation(v) } else { v };
        let shown_set = |set: &Vec<Vertex>| set.iter().map(shown).collect();
        let families = self.arena.setup.families.iter();
        families.map(|family| family.edges.iter().map(shown_set).collect()).collect()
    }

    /// What those are called.
    pub fn set_noun(&self) -> &'static str {
        if self.arena.is_formula() { "clause" } else { self.arena.setup.convention.set_noun() }
    }

    /// If it is the deadline that has ended the game in this position.
    pub fn deadline_at(&self, position: &Position, ending: Ending) -> Option<Deadline> {
        let Claim::Game(game, _) = &self.claim else { return None };
        let is_cut_short = ending.set.is_none()
            && position.free().next().is_some()
            && self.arena.hitter_of_all(position).is_none();
        Deadline::deciding(game, self.arena.setup.convention.if_run_out()).filter(|_| is_cut_short)
    }

    pub(super) fn ending_in_words(&self, position: &Position, ending: Ending) -> String {
        if let Some(deadline) = self.deadline_at(position, ending) {
            return deadline.ending_in_words();
        }
        let cause = self.arena.cause(position, ending, &self.names);
        match ending.winner {
            Some(winner) => format!("{} wins: {cause}", self.arena.player(winner)),
            None if self.arena.setup.convention == Convention::Race => {
                format!("Black has not won: {cause}")
            }
            None => format!("a draw: {cause}"),
        }
    }

    /// The claim must be about one.
    pub(super) fn formula(&self) -> &Formula {
        let Claim::Formula(formula, _) = &self.claim else {
            unreachable!("only a formula has a formula proof")
        };
        formula
    }

    pub(super) fn goal(&self) -> Goal {
        self.arena.setup.convention.goal(self.prover, words::outcome(&self.claim))
    }

    pub(super) fn demanded_moves(&self, position: &Position) -> Vec<MoveId> {
        if self.is_over_at_start {
            return Vec::new();
        }
        demands::demanded_moves(&self.arena, position, self.goal())
    }
}
