//! The residual kernel.
//!
//! Invariant: the prover wins the first game, if every task on the stack can be done.
//! Cost: a pass over the sets that are left for each move, and a copy of them for each kept game.

use super::game::Game;
use super::mask::Mask;
use super::proof::ResidualStep;
use super::rules::{COVERAGE, LIKE, RANGE, SAFE, SEEN, SPARE, STEP};
use super::timing::Timing;
use super::{avoiding, cost, making};
use crate::precondition::Alternating;
use avoidcert_core::convention::{Aim, Goal};
use avoidcert_core::error::{Error, Fault, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::NodeId;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;

/// A fault, with the opponent's vertices in each case that leads to its step.
pub struct ResidualFault(pub Fault, pub Vec<Vec<Vertex>>);

impl From<Error> for ResidualFault {
    fn from(error: Error) -> ResidualFault {
        ResidualFault(error.into(), Vec::new())
    }
}

enum Task<'m, const W: usize> {
    Prove(Game<'m, W>),
    /// Prove the cases of this game, of which so many are begun.
    Cases(Game<'m, W>, Vec<Vec<Vertex>>, usize),
    /// Number this game, which the tasks above prove.
    Keep(Game<'m, W>),
}

struct Kernel<'m, const W: usize> {
    aim: Aim,
    forces: bool,
    order: usize,
    timing: Timing<'m>,
    first: Game<'m, W>,
    tasks: Vec<Task<'m, W>>,
    kept: Vec<Game<'m, W>>,
    meter: &'m Meter,
}

/// Checks that the steps reach the goal in this game.
pub fn check(
    steps: impl Iterator<Item = Result<ResidualStep>>,
    game: Alternating,
    goal: Goal,
    meter: &Meter,
) -> Result<(), ResidualFault> {
    match game.setup().order().div_ceil(64) {
        ..=1 => check_on::<1>(steps, game, goal, meter),
        2 => check_on::<2>(steps, game, goal, meter),
        3..=8 => check_on::<8>(steps, game, goal, meter),
        9..=64 => check_on::<64>(steps, game, goal, meter),
        _ => check_on::<1024>(steps, game, goal, meter),
    }
}

/// The same, with sets of `W` words.
fn check_on<const W: usize>(
    steps: impl Iterator<Item = Result<ResidualStep>>,
    game: Alternating,
    goal: Goal,
    meter: &Meter,
) -> Result<(), ResidualFault> {
    let setup = game.setup();
    // No game is larger than the first. A step holds up to three beside the stack.
    let largest = setup.sets_of(goal.prover).len() + setup.sets_of(goal.prover.other()).len();
    cost::room::<W>(5 * largest, meter)?;
    let timing = Timing { turns: &setup.rules.turns, goal, order: setup.order() };
    let first = Game::first(&game, goal.prover, meter)?.at(timing.turns.start(), &timing);
    let mut kernel = Kernel::<W> {
        aim: setup.rules.convention.aim(),
        forces: goal.forces,
        order: setup.order(),
        tasks: vec![Task::Prove(first.clone())],
        timing,
        first,
        kept: Vec::new(),
        meter,
    };
    let mut deepest = 0;
    for (number, step) in steps.enumerate() {
        let outcome = kernel.advance(step?);
        outcome.map_err(|error| ResidualFault(Fault::at(number, error), kernel.line()))?;
        while kernel.tasks.len() > deepest {
            deepest += 1;
            cost::room::<W>(largest + kernel.order, meter)?;
        }
    }
    require!(kernel.next_game()?.is_none(), SPARE, "a step is missing");
    Ok(())
}

impl<'m, const W: usize> Kernel<'m, W> {
    /// The game that the next step must prove.
    fn next_game(&mut self) -> Result<Option<Game<'m, W>>> {
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Prove(game) => return Ok(Some(game)),
                Task::Cases(game, cases, begun) if begun < cases.len() => {
                    let next =
                        game.after_theirs(&cases[begun]).map(|next| next.ticked(&self.timing));
                    self.tasks.push(Task::Cases(game, cases, begun + 1));
                    return next.map(Some);
                }
                Task::Cases(..) => {}
                Task::Keep(game) => {
                    cost::room::<W>(game.size(), self.meter)?;
                    self.kept.push(game);
                }
            }
        }
        Ok(None)
    }

    /// Pays for the step, and applies it to the next game.
    fn advance(&mut self, step: ResidualStep) -> Result<()> {
        let Some(game) = self.next_game()? else {
            return Err(SPARE.broken("a step follows the end of the proof"));
        };
        cost::step(&step, &game, &self.kept, &self.first, self.meter)?;
        self.apply(step, game)
    }

    /// `step`: each step is for its aim, its player's turn, and perhaps a prover who does not force.
    fn apply(&mut self, step: ResidualStep, game: Game<'m, W>) -> Result<()> {
        let makes = self.aim == Aim::Make;
        let timing = &self.timing;
        let our_turn = timing.is_our_move(game.clock);
        let their_turn = timing.is_their_move(game.clock);
        let defends = makes && !self.forces && timing.has_single_claims(game.clock);
        match step {
            ResidualStep::Keep => self.tasks.extend([Task::Keep(game.clone()), Task::Prove(game)]),
            ResidualStep::Seen(number, swaps) => self.seen(&game, number, &swaps)?,
            ResidualStep::Safe if !self.forces => self.safe(&game)?,
            ResidualStep::Move(vertex) if our_turn => {
                self.tasks.push(Task::Prove(game.after_ours(&[vertex])?.ticked(timing)));
            }
            ResidualStep::Cases(cases, likes) if their_turn => {
                self.coverage(&game, &cases, &likes)?;
                self.tasks.push(Task::Cases(game, cases, 0));
            }
            ResidualStep::Outlast(plan) if !makes && timing.can_outlast(game.clock) => {
                avoiding::outlast(&game, &plan, self.forces)?;
            }
            ResidualStep::Give(vertices) if makes => {
                self.tasks.push(Task::Prove(game.after_theirs(&vertices)?));
            }
            ResidualStep::Pairs(pairs) if defends => {
                self.tasks.push(Task::Prove(making::pairs(&game, &pairs, timing.our_bias())?));
            }
            ResidualStep::Sum(part) if defends => {
                let [inside, rest] = making::sum(&game, &part)?;
                self.tasks.extend([Task::Prove(rest), Task::Prove(inside)]);
            }
            ResidualStep::Potential if defends => {
                making::potential(&game.theirs, timing.our_bias())?
            }
            ResidualStep::Win if makes && our_turn => making::win(&game.ours)?,
            ResidualStep::Refuge(refuge) if !makes && !self.forces => {
                avoiding::refuge(&game, &refuge, timing)?;
            }
            ResidualStep::Lemma(held, zone, turns) if makes && our_turn && self.forces => {
                let lemma =
                    making::lemma(&self.first, &held, &zone)?.at(timing.of_a_lemma(turns), timing);
                require!(
                    self.is_as_good(&game, &lemma)?,
                    SEEN,
                    "the game is not as good as the lemma's"
                );
                self.tasks.extend([Task::Keep(lemma.clone()), Task::Prove(lemma)]);
            }
            _ => return Err(STEP.broken("the step is not for this aim, turn or goal")),
        }
        Ok(())
    }

    /// `Safe`: no set is left that could defeat the prover.
    fn safe(&self, game: &Game<W>) -> Result<()> {
        let feared = match self.aim {
            Aim::Make => &game.theirs,
            Aim::Avoid => &game.ours,
        };
        require!(feared.is_empty(), SAFE, "a set could still defeat the prover");
        Ok(())
    }

    /// `Seen(k, swaps)`: game k is proved, and with its vertices renamed this one is as good.
    fn seen(&self, game: &Game<W>, NodeId(k): NodeId, swaps: &[(Vertex, Vertex)]) -> Result<()> {
        let Some(mut known) = self.kept.get(k as usize).cloned() else {
            return Err(SEEN.broken(format!("game {k} is not yet proved")));
        };
        for &(a, b) in swaps {
            require!(a.max(b).index() < self.order, RANGE, "there is no vertex {}", a.max(b));
            known.swap(a, b);
        }
        require!(self.is_as_good(game, &known)?, SEEN, "the game is not as good as game {k}");
        Ok(())
    }

    fn is_as_good(&self, game: &Game<W>, known: &Game<W>) -> Result<bool> {
        let in_sets = match self.aim {
            Aim::Make => making::is_as_good(game, known)?,
            Aim::Avoid => avoiding::is_as_good(game, known)?,
        };
        Ok(in_sets && self.timing.is_as_good(game.clock, known.clock))
    }

    /// `coverage`: each open vertex lies in a case, or is like one that does.
    fn coverage(
        &self,
        game: &Game<W>,
        cases: &[Vec<Vertex>],
        likes: &[(Vertex, Vertex)],
    ) -> Result<()> {
        let is_short = cases.len() + likes.len() <= self.order;
        require!(is_short, COVERAGE, "there are more cases and likes than vertices");
        let mut in_cases = Mask::EMPTY;
        for case in cases {
            in_cases = in_cases | game.free_set(case.iter().copied())?;
        }
        let we_reply = self.timing.is_our_move(self.timing.after_a_claim(game.clock));
        let mut open = match self.aim {
            Aim::Make => making::open(game, cases, we_reply)?,
            Aim::Avoid => avoiding::open(game, cases)?,
        };
        for &(d, v) in likes {
            self.like(game, d, v, in_cases)?;
            open = open - Mask::of([d]);
        }
        require!(open.is_subset(&in_cases), COVERAGE, "a move has no answer");
        Ok(())
    }

    /// `like`: v lies in a case, and the free vertex d is no better for the opponent than v.
    fn like(&self, game: &Game<W>, d: Vertex, v: Vertex, in_cases: Mask<W>) -> Result<()> {
        let (x, y) = match self.aim {
            Aim::Make => (d, v),
            Aim::Avoid => (v, d),
        };
        let are_moves = game.free.contains(d) && in_cases.contains(v);
        let is_like = are_moves && game.ours.yields(x, y)? && game.theirs.yields(x, y)?;
        require!(is_like, LIKE, "{d} cannot be answered like {v}");
        Ok(())
    }

    /// The cases that are being proved, from the first game on.
    fn line(&self) -> Vec<Vec<Vertex>> {
        let current = self.tasks.iter().filter_map(|task| match task {
            Task::Cases(_, cases, begun) => cases[..*begun].last(),
            Task::Prove(_) | Task::Keep(_) => None,
        });
        current.cloned().collect()
    }
}
