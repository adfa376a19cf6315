//! Simulated annealing for a strategy that meets few positions.
//!
//! Only integers and a seeded generator are used, so every machine finds the same strategy.

use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SEED: u64 = 3;
const COOLINGS: u32 = 24;
const TRIALS_PER_TEMPERATURE: u32 = 400;

/// The temperatures: each is the chance, in thousandths, of accepting one more position.
fn cooling() -> impl Iterator<Item = u32> {
    std::iter::successors(Some(850), |chance| Some(chance * 63 / 64))
        .take_while(|&chance| chance >= 20)
}

/// All of P2's winning strategies. P1 moves at a *position*, and P2 at a *decision*.
#[derive(Default)]
pub(super) struct Choices {
    /// For each position, the decisions that P1 can move to.
    moves: Vec<Vec<usize>>,
    /// For each decision, the positions that P2 can move to and still win.
    options: Vec<Vec<usize>>,
    /// For each position, the decisions that have it as an option.
    offered_by: Vec<Vec<usize>>,
}

impl Choices {
    pub fn add_position(&mut self, moves: Vec<usize>) -> usize {
        self.offered_by.push(Vec::new());
        add_set(&mut self.moves, moves)
    }

    pub fn add_decision(&mut self, options: Vec<usize>) -> usize {
        let decision = add_set(&mut self.options, options);
        self.options[decision].iter().for_each(|&to| self.offered_by[to].push(decision));
        decision
    }
}

fn add_set(sets: &mut Vec<Vec<usize>>, mut set: Vec<usize>) -> usize {
    set.sort_unstable();
    set.dedup();
    sets.push(set);
    sets.len() - 1
}

/// The reply at each decision, in the best strategy found from this position.
pub(super) fn few_positions(choices: &Choices, root: usize, watch: &Watch) -> Result<Vec<usize>> {
    let mut pace = Pace::new(watch, "shrinking the strategy");
    let mut strategy = Strategy {
        choices,
        replies: choices.options.iter().map(|options| options[0]).collect(),
        position_uses: vec![0; choices.moves.len()],
        decision_uses: vec![0; choices.options.len()],
        size: 0,
        random: ChaCha8Rng::seed_from_u64(SEED),
    };
    strategy.enter(root, false);
    let mut best = (strategy.size, strategy.replies.clone());
    for temperature in (0..COOLINGS).flat_map(|_| cooling()) {
        pace.step(TRIALS_PER_TEMPERATURE as usize)?;
        for _ in 0..TRIALS_PER_TEMPERATURE {
            strategy.try_change(temperature);
            if strategy.size < best.0 {
                best = (strategy.size, strategy.replies.clone());
            }
        }
    }
    Ok(best.1)
}

/// Invariant: the uses count the moves into each node from the nodes that the strategy meets.
struct Strategy<'a> {
    choices: &'a Choices,
    replies: Vec<usize>,
    position_uses: Vec<u32>,
    decision_uses: Vec<u32>,
    /// How many positions are in use.
    size: u32,
    random: ChaCha8Rng,
}

impl Strategy<'_> {
    /// Changes one reply, or all the replies to one position, or all that could go to one position.
    fn try_change(&mut self, temperature: u32) {
        let decision = loop {
            let decision = self.below(self.replies.len());
            if self.decision_uses[decision] > 0 {
                break decision;
            }
        };
        let (choices, size) = (self.choices, self.size);
        let (old, new) = (self.replies[decision], self.pick(&choices.options[decision]));
        let mut changes = Vec::new();
        match self.below(3) {
            0 => changes.push((decision, new)),
            1 => changes.extend(self.in_use(new).map(|other| (other, new))),
            _ => {
                let to_old: Vec<_> = self.in_use(old).filter(|&d| self.replies[d] == old).collect();
                for other in to_old {
                    changes.push((other, self.preferred(other, Some(old))));
                }
            }
        }
        // Entering before leaving keeps the old replies, so that the change can be undone.
        changes.iter().for_each(|&(_, new)| self.enter(new, true));
        changes.iter().for_each(|&(decision, _)| self.leave(self.replies[decision]));
        if (size..self.size).all(|_| self.random.random_ratio(temperature, 1000)) {
            changes.iter().for_each(|&(decision, new)| self.replies[decision] = new);
        } else {
            changes.iter().for_each(|&(decision, _)| self.enter(self.replies[decision], false));
            changes.iter().for_each(|&(_, new)| self.leave(new));
        }
    }

    /// The decisions in use that could move to this position.
    fn in_use(&self, position: usize) -> impl Iterator<Item = usize> {
        self.choices.offered_by[position].iter().copied().filter(|&d| self.decision_uses[d] > 0)
    }

    /// An option that is in use and not `shunned`, or else a random one.
    fn preferred(&mut self, decision: usize, shunned: Option<usize>) -> usize {
        let options = &self.choices.options[decision];
        let start = self.below(options.len());
        let turned = options[start..].iter().chain(&options[..start]).copied();
        turned
            .min_by_key(|&to| (Some(to) == shunned, self.position_uses[to] == 0))
            .expect("a decision has an option")
    }

    fn pick(&mut self, options: &[usize]) -> usize {
        options[self.below(options.len())]
    }

    /// With `steer`, each decision that comes into use prefers a position already in use.
    fn enter(&mut self, position: usize, steer: bool) {
        self.position_uses[position] += 1;
        if self.position_uses[position] > 1 {
            return;
        }
        self.size += 1;
        for &decision in &self.choices.moves[position] {
            self.decision_uses[decision] += 1;
            if self.decision_uses[decision] > 1 {
                continue;
            }
            if steer && self.position_uses[self.replies[decision]] == 0 {
                self.replies[decision] = self.preferred(decision, None);
            }
            self.enter(self.replies[decision], steer);
        }
    }

    fn leave(&mut self, position: usize) {
        self.position_uses[position] -= 1;
        if self.position_uses[position] > 0 {
            return;
        }
        self.size -= 1;
        for &decision in &self.choices.moves[position] {
            self.decision_uses[decision] -= 1;
            if self.decision_uses[decision] == 0 {
                self.leave(self.replies[decision]);
            }
        }
    }

    /// Drawn as 32 bits, whatever the width of `usize`.
    fn below(&mut self, bound: usize) -> usize {
        self.random.random_range(0..bound as u32) as usize
    }
}
