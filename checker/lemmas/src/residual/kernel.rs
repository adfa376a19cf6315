//! The residual kernel.
//!
//! Invariant: the prover wins the first game, if the present game and those of the agenda are won.
//! Cost: for a move, a pass over the mover's sets, or on a large board over those through its vertex.
//! The sets are copied only where the proof branches, keeps a game or drops sets.

use super::agenda::{Agenda, Task};
use super::cost::Account;
use super::game::Game;
use super::making::Weights;
use super::mask::Mask;
use super::proof::{ResidualStep, Steps};
use super::renaming::Renaming;
use super::rules::{COVERAGE, LIKE, SAFE, SEEN, SPARE, STEP};
use super::set::{Set, fitted_to};
use super::timing::Timing;
use crate::precondition::Alternating;
use avoidcert_core::convention::{Aim, Goal};
use avoidcert_core::error::{Error, Fault, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::NodeId;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;

/// A fault, with the opponent's vertices in each case that leads to its step.
pub struct ResidualFault(pub Fault, pub Vec<Vec<Vertex>>);

impl From<Error> for ResidualFault {
    fn from(error: Error) -> ResidualFault {
        ResidualFault(error.into(), Vec::new())
    }
}

struct Kernel<'m, const W: usize, S: Set<W>> {
    /// Whether sets are to be made. If not, they are to be avoided.
    makes: bool,
    timing: Timing<'m>,
    weights: Weights,
    first: Game<'m, W, S>,
    /// The game that the next step proves, unless `is_proved`.
    game: Game<'m, W, S>,
    is_proved: bool,
    agenda: Agenda<'m, W, S>,
}

/// Checks that the steps reach the goal in this game.
pub fn check(
    steps: impl Steps,
    game: Alternating,
    goal: Goal,
    meter: &Meter,
) -> Result<(), ResidualFault> {
    fitted_to!(game.setup(), check_on)(steps, game.setup(), goal, meter)
}

/// The same, with masks of `W` words and sets of type `S`.
fn check_on<const W: usize, S: Set<W>>(
    mut steps: impl Steps,
    setup: &Setup,
    goal: Goal,
    meter: &Meter,
) -> Result<(), ResidualFault> {
    let account = Account::new(meter);
    let _scratch = account.scratch::<W, S>(setup)?;
    let mut kernel = Kernel::<W, S>::new(setup, goal, &account)?;
    for number in 0.. {
        let Some(step) = steps.next_step()? else { break };
        let outcome =
            account.step::<W, S>(step, &kernel.timing).and_then(|()| kernel.advance(step));
        outcome.map_err(|error| ResidualFault(Fault::at(number, error), kernel.agenda.line()))?;
    }
    require!(!kernel.has_a_game()?, SPARE, "a step is missing");
    Ok(account.settle()?)
}

impl<'m, const W: usize, S: Set<W>> Kernel<'m, W, S> {
    fn new(setup: &'m Setup, goal: Goal, account: &'m Account<'m>) -> Result<Box<Self>> {
        let timing = Timing { turns: &setup.rules.turns, goal, order: setup.order() };
        let first = Game::first(setup, &timing, account)?;
        Ok(Box::new(Kernel {
            makes: setup.rules.convention.aim() == Aim::Make,
            weights: Weights::new(timing.our_bias()),
            timing,
            game: first.clone(),
            first,
            is_proved: false,
            agenda: Agenda::new(account),
        }))
    }

    /// Whether a game remains to be proved. If so, it becomes the present one.
    fn has_a_game(&mut self) -> Result<bool> {
        Ok(!self.is_proved || self.agenda.next(&mut self.game, &self.timing)?)
    }

    fn advance(&mut self, step: &ResidualStep) -> Result<()> {
        require!(self.has_a_game()?, SPARE, "a step follows the end of the proof");
        use ResidualStep::{Give, Keep, Lemma, Move, Pairs, Sum};
        // These turn the present game into the next. The others prove it, or leave it to the agenda.
        self.is_proved = !matches!(step, Keep | Move(_) | Give(_) | Pairs(_) | Sum(_) | Lemma(..));
        self.apply(step)
    }

    /// `step`: each step is for its aim, its point of a turn, and perhaps one kind of goal.
    fn apply(&mut self, step: &ResidualStep) -> Result<()> {
        let Kernel { game, timing, .. } = self;
        let clock = game.clock;
        let makes = self.makes;
        let forces = timing.goal.forces;
        let defends = || makes && !forces && timing.has_single_claims(clock);
        match step {
            ResidualStep::Keep => self.keep(),
            ResidualStep::Seen(number, swaps) => self.seen(*number, swaps),
            ResidualStep::Safe if !forces => self.safe(),
            ResidualStep::Move(vertex) if timing.is_our_move(clock) => {
                game.we_take(&game.free_set([vertex])?)?;
                game.tick(timing)
            }
            ResidualStep::Cases(cases, likes) if timing.is_their_move(clock) => {
                self.coverage(cases, likes)?;
                self.agenda.push_cases(cases, &self.game)
            }
            ResidualStep::Outlast(plan) if !makes && timing.can_outlast(clock) => {
                game.outlast(plan, forces)
            }
            ResidualStep::Refuge(refuge) if !makes && !forces => game.refuge(refuge, timing),
            ResidualStep::Give(vertices) if makes => game.they_take(&game.free_set(vertices)?),
            ResidualStep::Pairs(pairs) if defends() => game.pairs(pairs, timing.our_bias()),
            ResidualStep::Sum(part) if defends() => self.agenda.push(Task::Prove, game.sum(part)?),
            ResidualStep::Potential if defends() => game.potential(&self.weights),
            ResidualStep::Win if makes && timing.is_our_move(clock) => game.win(),
            ResidualStep::Lemma(held, zone, turns)
                if makes && forces && timing.is_our_move(clock) =>
            {
                self.lemma(held, zone, *turns)
            }
            _ => Err(STEP.broken("the step is not for this aim, turn or goal")),
        }
    }

    /// `Keep`: the game gets a number once it is proved.
    fn keep(&mut self) -> Result<()> {
        self.game.tidy()?;
        self.agenda.push(Task::Keep, self.game.clone())
    }

    /// `Safe`: no set is left that could defeat the prover.
    fn safe(&self) -> Result<()> {
        let feared = if self.makes { &self.game.theirs } else { &self.game.ours };
        require!(feared.is_empty()?, SAFE, "a set could still defeat the prover");
        Ok(())
    }

    /// `Seen(k, swaps)`: game k is proved, and with its vertices renamed this one is as good.
    fn seen(&self, NodeId(k): NodeId, swaps: &[(Vertex, Vertex)]) -> Result<()> {
        let Some(known) = self.agenda.kept(k).cloned() else {
            return Err(SEEN.broken(format!("game {k} is not yet proved")));
        };
        let is_as_good = match swaps {
            [] => self.is_as_good_as(&known)?,
            _ => {
                self.is_as_good_as(&known.renamed(&Renaming::checked(swaps, self.timing.order)?)?)?
            }
        };
        require!(is_as_good, SEEN, "the game is not as good as game {k}");
        Ok(())
    }

    /// `Lemma`: this game is as good as a small one, which is proved and kept in its place.
    fn lemma(&mut self, held: &[Vertex], zone: &[Vertex], turns: Option<u32>) -> Result<()> {
        let mut lemma = self.first.cut_down_to(held, zone)?;
        lemma.set_clock(self.timing.of_a_lemma(turns), &self.timing)?;
        require!(self.is_as_good_as(&lemma)?, SEEN, "the game is not as good as the lemma's");
        self.game = lemma;
        self.keep()
    }

    fn is_as_good_as(&self, known: &Game<'m, W, S>) -> Result<bool> {
        let in_sets = match self.makes {
            true => self.game.makes_as_well_as(known)?,
            false => self.game.avoids_as_well_as(known)?,
        };
        Ok(in_sets && self.timing.is_as_good(self.game.clock, known.clock))
    }

    /// `coverage`: each open vertex lies in a case, or is like one that does.
    fn coverage(&mut self, cases: &[Vec<Vertex>], likes: &[(Vertex, Vertex)]) -> Result<()> {
        let Kernel { game, timing, .. } = self;
        let is_short = cases.len() + likes.len() <= timing.order;
        require!(is_short, COVERAGE, "there are more cases and likes than vertices");
        let mut in_cases = Mask::EMPTY;
        for case in cases {
            in_cases = in_cases | game.free_set(case)?;
        }
        if cases.len() > 1 {
            game.tidy()?;
        }
        let we_reply = timing.is_our_move(timing.after_a_claim(game.clock));
        let mut open = match self.makes {
            true => game.open_in_making(cases, we_reply)?,
            false => game.open_in_avoidance(cases)?,
        };
        for &(d, v) in likes {
            self.like(d, v, &in_cases)?;
            open.remove(d);
        }
        require!(open.is_subset(&in_cases), COVERAGE, "a move has no answer");
        Ok(())
    }

    /// `like`: v lies in a case, and the free vertex d is no better for the opponent than v.
    fn like(&self, d: Vertex, v: Vertex, in_cases: &Mask<W>) -> Result<()> {
        let game = &self.game;
        let (x, y) = if self.makes { (d, v) } else { (v, d) };
        let are_moves = game.free.contains(d) && in_cases.contains(v);
        let is_like = are_moves && game.ours.yields(x, y)? && game.theirs.yields(x, y)?;
        require!(is_like, LIKE, "{d} cannot be answered like {v}");
        Ok(())
    }
}
