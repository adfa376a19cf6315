//! Plays the strategies of a verified certificate in the real game, move by move.
//!
//! `arena` has the rules and `play` one game in progress. `replay`, `zones` and `formula` each
//! follow one kind of proof. Nothing here recurses on the depth of a proof.

mod arena;
mod expand;
mod formula;
mod names;
mod outline;
mod play;
mod policy;
mod reason;
mod replay;
mod summary;
mod terminal;
mod zones;

pub(crate) use arena::{Arena, Side};
pub(crate) use expand::as_replay;
pub(crate) use names::Names;
pub(crate) use outline::Outline;
pub(crate) use play::{Play, Turn, player_word};
pub(crate) use reason::capitalised;
pub(crate) use summary::summaries;
pub(crate) use terminal::Terminal;

use crate::certified::Certified;
use crate::error::Result;
use arena::{Position, Restriction};
use avoidcert_check::{Board, Claim, Game, Outcome, Proof, Rules, Statement, Verified, Vertex};
use policy::SimPolicy;
use std::borrow::Cow;

/// One proof of a verified certificate, and the game that it is about.
pub(crate) struct Strategy<'a> {
    claim: Cow<'a, Claim>,
    proof: &'a Proof,
    pub arena: Arena,
    pub names: Names,
    /// The player whose moves the proof gives.
    pub prover: Side,
    pub policy: Option<SimPolicy>,
    /// Present for a replay proof.
    pub graph: Option<replay::Graph>,
}

/// For each proof in order, the number of its claim and its prover.
fn provers(certified: &Certified) -> Vec<(usize, Side)> {
    let sides = |claim: &Claim| match claim {
        Claim::Formula(_, false) | Claim::Game(_, Outcome::First) => vec![Side::First],
        Claim::Formula(_, true) | Claim::Game(_, Outcome::Second) => vec![Side::Second],
        Claim::Game(_, Outcome::Draw) => vec![Side::First, Side::Second],
    };
    match certified.verified().claims() {
        [] => vec![(0, Side::Second)],
        claims => (claims.iter().enumerate())
            .flat_map(|(number, claim)| sides(claim).into_iter().map(move |side| (number, side)))
            .collect(),
    }
}

/// The claim with this number. A statement about a policy has none, so its game stands in.
fn claim(verified: &Verified, number: usize) -> Cow<'_, Claim> {
    match verified.certificate().statement {
        Statement::SimPolicy(points, ..) => {
            let game = Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider };
            Cow::Owned(Claim::Game(game, Outcome::Second))
        }
        _ => Cow::Borrowed(&verified.claims()[number]),
    }
}

impl<'a> Strategy<'a> {
    /// The strategy in the proof with this index, which must exist.
    pub fn new(certified: &'a Certified, index: usize) -> Result<Strategy<'a>> {
        let (verified, (number, prover)) = (certified.verified(), provers(certified)[index]);
        let (statement, proof) =
            (&verified.certificate().statement, &verified.certificate().proofs[index]);
        let policy = match *statement {
            Statement::SimPolicy(points, policy, wins) => {
                Some(SimPolicy::new(points, policy, wins)?)
            }
            _ => None,
        };
        let claim = claim(verified, number);
        let restriction = match *statement {
            Statement::LegitimateOrder(..) => Some(Restriction::LegitimateOrder),
            Statement::Dominance(.., u, v) => Some(Restriction::Defers { player: prover, u, v }),
            _ => None,
        };
        let (arena, names) = (Arena::new(&claim, restriction)?, Names::new(verified, number)?);
        let mut strategy = Strategy { claim, proof, arena, names, prover, policy, graph: None };
        if let Proof::Replay(replay) = proof {
            strategy.graph = Some(replay::Graph::new(replay, &strategy));
        }
        Ok(strategy)
    }

    /// Whether the proof is one line on which a policy loses, and so promises no win.
    pub fn is_losing_line(&self) -> bool {
        self.policy.as_ref().is_some_and(|policy| !policy.wins)
    }

    pub fn is_sim(&self) -> bool {
        matches!(*self.claim, Claim::Game(Game { board: Board::Sim(_), .. }, _))
    }

    /// The losing sets, or a formula's clauses.
    pub fn named_sets(&self) -> Vec<Vec<&str>> {
        let shown = |&v: &Vertex| if self.arena.is_formula() { arena::negation(v) } else { v };
        let named = |set: &Vec<_>| set.iter().map(|vertex| &self.names[shown(vertex)]).collect();
        self.arena.sets.edges.iter().map(named).collect()
    }

    /// Whether a full board would not do, so the opponent must be made to complete a losing set.
    fn forces(&self) -> bool {
        match *self.claim {
            Claim::Game(Game { rules: Rules::AvoiderAvoider, .. }, outcome) => {
                outcome != Outcome::Draw
            }
            _ => !self.arena.binds(self.prover),
        }
    }

    /// Whether the prover has the claimed outcome already, whatever either player does next.
    fn is_safe(&self, position: &Position) -> bool {
        !self.forces() && self.arena.all_blocked(position, self.prover)
    }

    /// The moves that a replay proof must cover here, or choose from on the prover's turn.
    fn demanded_moves(&self, position: &Position) -> Vec<Vertex> {
        if self.arena.has_empty_set() || self.is_safe(position) {
            return Vec::new();
        }
        self.arena.safe_moves(position)
    }
}
