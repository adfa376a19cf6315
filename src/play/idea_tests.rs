//! What an idea says is true, by brute force, all along random lines of play.

use super::plan::Plan;
use super::residual::examples;
use super::residual::tests::{some_game, with_random_proofs};
use super::threats::Chain;
use super::{Idea, Play, Strategy, Turn, summaries};
use crate::game::Setup;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::reference::general::{General, State};
use crate::reference::lemma_proofs::random_proof;
use crate::reference::random::{Dice, Seed, check};
use crate::runtime::limits::{Limits, Watch};
use crate::solve::prove_by_residual;
use avoidcert_check::{Claim, Game, Outcome, Proof, Statement, Vertex};
use itertools::{Itertools, chain};
use std::collections::BTreeSet;
use std::sync::Mutex;

const PHRASES: [&str; 13] = [
    "A chain of threats",
    "A double threat",
    "A pairing",
    "A mirror",
    "A count",
    "A refuge",
    "all its partners",
    "A sum",
    "A potential",
    "never claims",
    "so none is completed",
    "any such choice completes",
    "not matter",
];
static SEEN: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

fn mask<'a>(vertices: impl IntoIterator<Item = &'a Vertex>) -> u64 {
    vertices.into_iter().fold(0, |mask, vertex| mask | 1 << vertex.0)
}

/// A position at the opponent's turn, as the reference sees it.
struct Judge {
    referee: General,
    state: State,
    prover: usize,
    /// The outcomes that the prover accepts.
    allowed: [Outcome; 2],
}

impl Judge {
    /// How many more vertices the player claims if the game runs its course.
    fn claims_left(&self, player: usize) -> u32 {
        let Some(limit) = self.referee.rules.turns.limit else { return u32::MAX };
        let State { turn, taken, .. } = self.state;
        let own = (turn..limit).filter(|&turn| self.referee.mover(turn) == player);
        own.map(|its| self.referee.quota(its) - if its == turn { taken } else { 0 }).sum()
    }

    /// Whether the player has time to complete a set with some of these vertices.
    fn completes(&self, player: usize, more: u64) -> bool {
        let mut lacking =
            self.referee.sets[player].iter().map(|set| set & !self.state.held[player]);
        lacking.any(|rest| rest & !more == 0 && rest.count_ones() <= self.claims_left(player))
    }

    /// Each way to take one vertex of each pair.
    fn choices(pairs: &[[Vertex; 2]]) -> Vec<u64> {
        let add = |chosen: Vec<u64>, pair: &[Vertex; 2]| {
            chosen.iter().flat_map(|half| pair.map(|it| half | mask([&it]))).unique().collect()
        };
        pairs.iter().fold(vec![0], add)
    }

    /// The vertices with which this player would make a set.
    fn wins(&self, state: State, player: usize) -> Vec<Vertex> {
        let makes_a_set = |vertex: &Vertex| {
            self.referee.holds_a_set(state.held.map(|held| held | mask([vertex])), player)
        };
        self.referee.moves(state).into_iter().map(Vertex).filter(makes_a_set).collect()
    }

    fn assert_forced(&mut self, Chain { links, fork }: &Chain) {
        let (prover, opponent) = (self.prover, 1 - self.prover);
        let mut state = self.state;
        for &[block, reply] in links {
            assert_eq!(
                (self.wins(state, prover), self.wins(state, opponent)),
                (vec![block], vec![])
            );
            state = self.referee.after(self.referee.after(state, block.0), reply.0);
        }
        assert!(self.referee.makes && fork.len() > 1 && self.wins(state, opponent).is_empty());
        assert_eq!(self.wins(state, prover), *fork);
        assert_eq!(self.referee.value(state), self.allowed[1]);
    }

    fn assert_true(&mut self, Idea { plan, chain, .. }: &Idea, text: &str) {
        chain.iter().for_each(|chain| self.assert_forced(chain));
        let Plan { pairs, regions, reserve, refuge, left, spare, outlasts, .. } = plan;
        let (prover, opponent, makes) = (self.prover, 1 - self.prover, self.referee.makes);
        let free = self.referee.moves(self.state).into_iter().map(Vertex).collect_vec();
        let in_regions = regions.iter().flat_map(|region| &region.vertices);
        let partners = pairs.as_flattened().iter().counts();
        assert!(
            partners.values().all(|&count| count <= self.referee.rules.turns.bias[prover] as usize)
        );
        let listed =
            chain![partners.into_keys(), in_regions, reserve, refuge, left, spare].collect_vec();
        assert!(listed.iter().all_unique() && listed.iter().all(|vertex| free.contains(vertex)));
        assert!(*outlasts || !refuge.is_empty() || listed.len() == free.len());

        if text.contains("so none is completed") {
            let rest = mask(&free) & !mask(left);
            let holder = if makes { opponent } else { prover };
            assert!(Judge::choices(pairs).iter().all(|half| !self.completes(holder, rest & !half)));
        }
        if text.contains("any such choice completes") {
            let left = mask(left);
            assert!(Judge::choices(pairs).iter().all(|half| self.completes(opponent, half | left)));
        }
        if !reserve.is_empty() {
            assert!(!self.completes(prover, mask(reserve)));
            assert!(reserve.iter().all(|vertex| self.completes(opponent, mask([vertex]))));
            let outside = free.iter().filter(|vertex| !pairs.as_flattened().contains(vertex));
            let mut too_many = outside.combinations(reserve.len() + 1);
            assert!(too_many.all(|moves| self.completes(opponent, mask(moves))));
        }
        if !refuge.is_empty() {
            assert!(!self.completes(prover, mask(refuge)));
            assert!(refuge.len() as u32 >= self.claims_left(0) + self.claims_left(1));
        }
        // The worst that can become of the spare vertices, with the turn order kept. Before a deadline
        // they would also be a gift of time.
        let mut worst = self.state;
        worst.held[if makes { opponent } else { prover }] |= mask(spare);
        if self.referee.rules.turns.limit.is_none() && (makes || spare.len().is_multiple_of(2)) {
            assert!(self.allowed.contains(&self.referee.value(worst)));
        }
    }

    fn follow(&mut self, strategy: &Strategy, dice: &mut Dice) {
        let (mut play, mut turns) = Play::start(strategy).unwrap();
        let vertex_of = |turn: &Turn| strategy.arena.vertex_of(turn.made);
        let mut left = Vec::new();
        loop {
            for turn in &turns {
                assert!(
                    turn.reason().is_none()
                        || !left.contains(&vertex_of(turn))
                        || play.situation().is_decided()
                );
                self.state = self.referee.after(self.state, turn.made.0);
            }
            if play.result().is_some() {
                return;
            }
            let idea = Idea::of(&play);
            let text = idea.to_string();
            SEEN.lock().unwrap().extend(PHRASES.iter().filter(|phrase| text.contains(**phrase)));
            self.assert_true(&idea, &text);
            left.extend(&idea.plan.left);

            let claimed = Vertex(dice.pick(&self.referee.moves(self.state)));
            turns = play.answer(claimed.into()).unwrap();
            let made = turns.iter().map(vertex_of).collect_vec();
            for pair in idea.plan.pairs.iter().filter(|pair| pair.contains(&claimed)) {
                assert!(
                    pair.iter().all(|it| made.contains(it)) || play.ending().is_some(),
                    "{text}"
                );
            }
        }
    }
}

fn assert_ideas_are_true(certified: &Certified, claim: &Claim, dice: &mut Dice) {
    let Claim::Game(game, outcome) = claim else { unreachable!() };
    for index in 0..summaries(certified).len() {
        let strategy = Strategy::new(certified, index).unwrap();
        let referee = General::new(game).unwrap();
        let (state, allowed) = (referee.start, [*outcome, strategy.prover.wins()]);
        let mut judge = Judge { referee, state, prover: strategy.prover as usize, allowed };
        for _ in 0..4 {
            judge.state = state;
            judge.follow(&strategy, dice);
        }
    }
}

#[test]
fn every_idea_is_true() {
    fn of_proofs((game, outcome, proofs): (Game, Outcome, Vec<Proof>), dice: &mut Dice) {
        let claim = Claim::Game(game, outcome);
        let certified = Certified::of(Statement::Single(claim.clone()), proofs, &Notes::default());
        assert_ideas_are_true(&certified.unwrap(), &claim, dice);
    }
    fn of_residual_proofs(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = some_game(dice);
        let setup = Setup::new(&game).unwrap();
        if let Some((outcome, proofs)) = prove_by_residual(&setup, &Watch::new(Limits::default())) {
            of_proofs((game, outcome, proofs), dice);
        }
    }
    fn of_random_steps(seed: Seed) {
        let dice = &mut Dice::new(seed);
        of_proofs(with_random_proofs(dice), dice);
    }
    fn of_lemma_proofs(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let (nodes, claims) = random_proof(dice);
        for claim in claims.into_iter().map(|(game, win)| Claim::Game(game, win)) {
            let (statement, proof) =
                (Statement::Single(claim.clone()), Proof::Zones(nodes.clone()));
            if let Ok(certified) = Certified::of(statement, vec![proof], &Notes::default()) {
                assert_ideas_are_true(&certified, &claim, dice);
            }
        }
    }
    check(1500, of_residual_proofs as fn(Seed));
    check(3000, of_random_steps as fn(Seed));
    for (game, outcome, proof) in examples::clocked() {
        of_proofs((game, outcome, vec![proof]), &mut Dice::new(Seed(0)));
    }
    check(4000, of_lemma_proofs as fn(Seed));
    assert_eq!(*SEEN.lock().unwrap(), PHRASES.into(), "some kind of idea never came up");
}
