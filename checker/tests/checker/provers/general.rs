//! Replay proofs for general games, by searching the demands of `spec/proofs.md`.

use super::replay::{Permutation, image, swaps};
use super::zones;
use crate::reference::general::{General, State};
use crate::reference::random::Dice;
use crate::reference::statements::provers;
use crate::reference::values::{Position, WINS, is_free};
use crate::support::vertices;
use avoidcert_check::{Game, MoveId, NodeId, Outcome, Proof, Replay, Step, Symmetry, SymmetryId};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    /// Dominance looks at the live sets of one player only.
    OneSidedDominance(usize),
    /// Of vertices that dominate each other, none is answered.
    NoneOfEquals,
    /// Dominated moves go unanswered in an avoidance game too.
    DominanceInAvoidance,
    /// A set counts as dead if it needs every claim that is left.
    EarlyDeadline,
    /// A move that goes on is answered by the node of the move that stops.
    Clock,
    /// Swaps that keep only the first player's sets count as symmetries.
    OneFamily,
}

/// The mover, what the turn still owes, how much of the opening has begun, and the turns left.
type Clock = (usize, u32, usize, Option<u32>);

struct Prover {
    game: General,
    prover: usize,
    forces: bool,
    cheat: Option<Cheat>,
    symmetries: Vec<Permutation>,
    known: HashMap<State, bool>,
}

/// Proofs of any kind, or `None` if the outcome is not the game's.
pub fn proofs_of(game: &Game, outcome: Outcome, dice: &mut Dice) -> Option<Vec<Proof>> {
    let either_kind = |prover| {
        let by_zones = dice.one_in(2).then(|| zones::prove_from_position(game, outcome, prover));
        by_zones.flatten().or_else(|| prove(game, outcome, prover, None))
    };
    provers(outcome).into_iter().map(either_kind).collect()
}

pub fn prove(game: &Game, outcome: Outcome, prover: usize, cheat: Option<Cheat>) -> Option<Proof> {
    Some(Proof::Replay(Prover::winning(game, outcome, prover, cheat)?.replay(|_| false).0))
}

/// A node that a part is to prove, and its state under one of the proof's symmetries.
pub struct Cut {
    pub node: NodeId,
    pub symmetry: SymmetryId,
    pub image: State,
}

/// A replay proof with no steps for some of its nodes.
pub fn prove_top(
    game: &Game,
    outcome: Outcome,
    prover: usize,
    dice: &mut Dice,
) -> Option<(Replay, Vec<Cut>)> {
    let mut search = Prover::winning(game, outcome, prover, None)?;
    let (replay, left_out) = search.replay(|node| dice.one_in(if node == 0 { 8 } else { 3 }));
    let cut = |(node, state): (NodeId, State)| {
        let symmetry = dice.below(1 + search.symmetries.len() as u32);
        let map = symmetry.checked_sub(1).map(|listed| &search.symmetries[listed as usize]);
        let held = state.held.map(|set| map.map_or(set, |map| image(set, map)));
        Cut { node, symmetry: SymmetryId(symmetry), image: State { held, ..state } }
    };
    Some((replay, left_out.into_iter().map(cut).collect()))
}

impl Prover {
    /// `None` unless the prover succeeds.
    fn winning(
        game: &Game,
        outcome: Outcome,
        prover: usize,
        cheat: Option<Cheat>,
    ) -> Option<Prover> {
        let game = General::new(game)?;
        let families = &game.sets[..if cheat == Some(Cheat::OneFamily) { 1 } else { 2 }];
        let keeps = |map: &Permutation| {
            families.iter().all(|sets| sets.iter().all(|&set| sets.contains(&image(set, map))))
        };
        let symmetries = swaps(game.vertices).into_iter().filter(keeps).collect();
        let (start, forces) = (game.start, game.if_run_out != outcome);
        let mut search = Prover { game, prover, forces, cheat, symmetries, known: HashMap::new() };
        search.succeeds(start).then_some(search)
    }

    fn live_sets(&self, state: State, player: usize) -> Vec<u64> {
        let turns = &self.game.rules.turns;
        let claims = turns.limit.filter(|_| !turns.monotone).map_or(u32::MAX, |limit| {
            let own = (state.turn..limit).filter(|&turn| self.game.mover(turn) == player);
            let spent = |turn| if turn == state.turn { state.taken } else { 0 };
            own.map(|turn| self.game.quota(turn) - spent(turn)).sum()
        });
        let claims = claims.saturating_sub((self.cheat == Some(Cheat::EarlyDeadline)).into());
        let is_live = |set: &u64| {
            set & state.held[1 - player] == 0 && (set & !state.held[player]).count_ones() <= claims
        };
        self.game.sets[player].iter().copied().filter(is_live).collect()
    }

    fn is_outranked(&self, state: State, d: u32) -> bool {
        let counts = |&player: &usize| self.cheat != Some(Cheat::OneSidedDominance(1 - player));
        let live: Vec<_> = (0..2).filter(counts).flat_map(|p| self.live_sets(state, p)).collect();
        let dominates = |v: u32, d: u32| live.iter().all(|set| set >> d & 1 <= set >> v & 1);
        let wins_tie = |v| v < d || (v > d && self.cheat == Some(Cheat::NoneOfEquals));
        let outranks = |v| dominates(v, d) && (wins_tie(v) || !dominates(d, v));
        (0..self.game.vertices).any(|v| is_free(state.held, v) && outranks(v))
    }

    /// The moves M, or else whether the node is won.
    fn demand(&self, state: State) -> Result<Vec<u32>, bool> {
        let (game, mover) = (&self.game, self.game.mover(state.turn));
        if (0..2).any(|player| game.holds_a_set(state.held, player)) {
            return Err(game.ended(state) == Some(WINS[self.prover]));
        }
        let feared = if game.makes { 1 - self.prover } else { self.prover };
        if !self.forces && self.live_sets(state, feared).is_empty() {
            return Err(true);
        }
        if game.ended(state).is_some() {
            return Err(!self.forces);
        }
        let completes = |&number: &u32| game.holds_a_set(game.after(state, number).held, mover);
        let mut moves = game.moves(state);
        if game.makes && moves.iter().any(completes) {
            return Err(mover == self.prover);
        }
        moves.retain(|number| !completes(number));
        if mover != self.prover && (game.makes || self.cheat == Some(Cheat::DominanceInAvoidance)) {
            moves.retain(|number| !self.is_outranked(state, number % game.vertices));
        }
        Ok(moves)
    }

    /// Whether the cheat will pass this move of the opponent off as an earlier one.
    fn is_passed_off(&self, state: State, number: u32, moves: &[u32]) -> bool {
        let vertex = number % self.game.vertices;
        let lowers = |map: &Permutation| {
            let lower = map[vertex as usize];
            let is_fixed = state.held.iter().all(|&held| image(held, map) == held);
            is_fixed && lower < vertex && moves.contains(&lower)
        };
        match self.cheat {
            Some(Cheat::Clock) => number != vertex,
            Some(Cheat::OneFamily) => self.symmetries.iter().any(lowers),
            _ => false,
        }
    }

    fn succeeds(&mut self, state: State) -> bool {
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let succeeds = match self.demand(state) {
            Err(won) => won,
            Ok(moves) if self.game.mover(state.turn) == self.prover => {
                moves.iter().any(|&number| self.succeeds(self.game.after(state, number)))
            }
            Ok(moves) => moves.iter().all(|&number| {
                self.is_passed_off(state, number, &moves)
                    || self.succeeds(self.game.after(state, number))
            }),
        };
        self.known.insert(state, succeeds);
        succeeds
    }

    fn clock(&self, State { turn, taken, .. }: State) -> Option<Clock> {
        let turns = &self.game.rules.turns;
        let owed = self.game.quota(turn).saturating_sub(taken).max(1);
        let opened = turns.opening.len().min(turn as usize + 1);
        let clock = (self.game.mover(turn), owed, opened, turns.limit.map(|limit| limit - turn));
        (self.cheat != Some(Cheat::Clock)).then_some(clock)
    }

    fn listed_moves(&mut self, state: State) -> Vec<u32> {
        let moves = self.demand(state).unwrap_or_default();
        if self.game.mover(state.turn) != self.prover {
            return moves;
        }
        Vec::from_iter(moves.into_iter().find(|&n| self.succeeds(self.game.after(state, n))))
    }

    /// With the nodes that are left out.
    fn replay(
        &mut self,
        mut leaves_out: impl FnMut(usize) -> bool,
    ) -> (Replay, Vec<(NodeId, State)>) {
        let mut left_out = Vec::new();
        let (mut nodes, mut steps) = (vec![self.game.start], Vec::new());
        let mut numbers: HashMap<(Position, Option<Clock>), u32> = HashMap::new();
        let mut visited = 0;
        while let Some(&state) = nodes.get(visited) {
            let is_left_out = leaves_out(visited);
            left_out.extend(is_left_out.then_some((NodeId(visited as u32), state)));
            for number in if is_left_out { Vec::new() } else { self.listed_moves(state) } {
                let next = self.game.after(state, number);
                let clock = self.clock(next);
                let images = self.symmetries.iter().map(|map| next.held.map(|set| image(set, map)));
                let seen = [next.held].into_iter().chain(images).zip(0..).find_map(|(held, s)| {
                    let node = NodeId(*numbers.get(&(held, clock))?);
                    Some(Step::Seen(MoveId(number), node, SymmetryId(s)))
                });
                if seen.is_none() {
                    numbers.insert((next.held, clock), nodes.len() as u32);
                    nodes.push(next);
                }
                steps.push(seen.unwrap_or(Step::New(MoveId(number))));
            }
            visited += 1;
        }
        let symmetries = self.symmetries.iter().map(|map| Symmetry::Given(vertices(map))).collect();
        (Replay { symmetries, steps }, left_out)
    }
}
