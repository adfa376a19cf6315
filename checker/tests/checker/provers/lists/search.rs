//! The search for a proof, with `Keep` and `Seen`. The other steps come from the prover.

use super::rest::{Rest, members};
use crate::reference::random::Dice;
use avoidcert_check::{NodeId, ResidualStep, Vertex};
use std::collections::HashSet;

pub enum Attempt {
    /// A step, and the games that it leads to.
    Step(ResidualStep, Vec<Rest>),
    /// A zone, and for each offer the vertices that Client could keep, each with its game.
    Answers(Vec<Vertex>, Vec<Vec<(Vertex, Rest)>>),
}

impl Attempt {
    pub fn leaf(step: ResidualStep) -> Attempt {
        Attempt::Step(step, Vec::new())
    }
}

pub trait Steps {
    fn order(&self) -> u32;
    fn first_game(&self) -> Rest;
    fn is_as_good(&self, game: &Rest, known: &Rest) -> bool;
    /// Steps that are drawn at random, and may lead nowhere though the game is won.
    fn shortcuts(&self, game: &Rest, dice: &mut Dice) -> Vec<Option<Attempt>>;
    /// If the game is won, one of these proves it.
    fn sure_steps(&self, game: &Rest, dice: &mut Dice) -> Vec<Attempt>;
}

struct Search<'a, P> {
    prover: &'a P,
    dice: &'a mut Dice,
    steps: Vec<ResidualStep>,
    kept: Vec<Rest>,
    failed: HashSet<Rest>,
}

pub fn prove(prover: &impl Steps, dice: &mut Dice) -> Option<Vec<ResidualStep>> {
    let (steps, kept, failed) = Default::default();
    let mut search = Search { prover, dice, steps, kept, failed };
    search.prove(&prover.first_game()).then_some(search.steps)
}

impl<P: Steps> Search<'_, P> {
    /// Tries the latest games under some swaps, and then any game that is the same.
    fn seen(&mut self, game: &Rest) -> Option<Attempt> {
        let seen = |number, swaps| Attempt::leaf(ResidualStep::Seen(NodeId(number as u32), swaps));
        for (number, known) in self.kept.iter().enumerate().rev().take(6) {
            let (mut known, mut swaps) = (known.clone(), Vec::new());
            for _ in 0..4 {
                if self.prover.is_as_good(game, &known) {
                    return Some(seen(number, swaps));
                }
                let [a, b] = [known.free & !game.free, game.free & !known.free].map(|only| {
                    members(only)
                        .pop()
                        .unwrap_or_else(|| Vertex(self.dice.below(self.prover.order())))
                });
                swaps.push((a, b));
                known = known.swapped((a, b));
            }
        }
        self.kept.iter().position(|known| known == game).map(|number| seen(number, Vec::new()))
    }

    /// Writes the step and its proofs. After a failure the caller must take them back.
    fn follow(&mut self, attempt: Attempt) -> bool {
        match attempt {
            Attempt::Step(step, games) => {
                self.steps.push(step);
                games.iter().all(|next| self.prove(next))
            }
            Attempt::Answers(zone, offers) => {
                let place = self.steps.len();
                let mut answer = |choices: Vec<(Vertex, Rest)>| {
                    choices.into_iter().find(|(_, next)| self.prove(next)).map(|(kept, _)| kept)
                };
                let Some(kept) = offers.into_iter().map(&mut answer).collect() else {
                    return false;
                };
                self.steps.insert(place, ResidualStep::Answers(zone, kept));
                true
            }
        }
    }

    fn prove(&mut self, game: &Rest) -> bool {
        if self.failed.contains(game) {
            return false;
        }
        let mut shortcuts = self.prover.shortcuts(game, self.dice);
        shortcuts.push(self.seen(game));
        let mut attempts = self.dice.shuffled(shortcuts.into_iter().flatten());
        attempts.extend(self.prover.sure_steps(game, self.dice));
        let (steps, kept) = (self.steps.len(), self.kept.len());
        for attempt in attempts {
            let keeps = !self.dice.one_in(3);
            self.steps.extend(keeps.then_some(ResidualStep::Keep));
            if self.follow(attempt) {
                self.kept.extend(keeps.then(|| game.clone()));
                return true;
            }
            self.steps.truncate(steps);
            self.kept.truncate(kept);
        }
        self.failed.insert(game.clone());
        false
    }
}
