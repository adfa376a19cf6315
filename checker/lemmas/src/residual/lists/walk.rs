//! Goes through a proof, and keeps the games that it has proved.
//!
//! Invariant: the prover wins the first game, if the games of the tasks are won.
//! Cost: a pass over the sets for each step. `Seen` compares two lists.

use super::game::{Change, Game};
use super::list::List;
use crate::residual::cost::{Account, Room};
use crate::residual::mask::Mask;
use crate::residual::proof::{ResidualStep, Steps};
use crate::residual::renaming::Renaming;
use crate::residual::rules::{SEEN, SPARE};
use crate::residual::set::Set;
use crate::residual::timing::Timing;
use avoidcert_core::convention::Player;
use avoidcert_core::error::{Fault, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::NodeId;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;
use std::rc::Rc;

/// The rules of one kind of proof.
pub trait Rules<const W: usize, S: Set<W>> {
    fn timing(&self) -> &Timing<'_>;

    /// The player's list while nobody holds a vertex.
    fn sets(&self, setup: &Setup, player: Player) -> Vec<S>;

    /// What the change leaves of this player's list.
    fn list_after<'m>(
        &self,
        list: &List<'m, W, S>,
        player: Player,
        change: &Change<W>,
    ) -> Result<List<'m, W, S>>;

    /// Checks any step but `Keep` and `Seen`. Gives the way to each game that it leads to.
    fn apply(&self, game: &Game<W, S>, step: &ResidualStep) -> Result<Vec<Change<W>>>;

    /// For `Seen`, apart from the clocks.
    fn is_as_good(&self, game: &Game<W, S>, known: &Game<W, S>) -> Result<bool>;
}

enum Task<'m, const W: usize, S: Set<W>> {
    Prove(Rc<Game<'m, W, S>>),
    ProveAfter(Rc<Game<'m, W, S>>, Change<W>),
    /// Number the game, which the later tasks prove.
    Keep(Rc<Game<'m, W, S>>),
}

struct Walk<'m, const W: usize, S: Set<W>, R> {
    rules: R,
    /// The last is the next.
    tasks: Vec<Task<'m, W, S>>,
    kept: Vec<Rc<Game<'m, W, S>>>,
    account: &'m Account<'m>,
}

pub fn check<const W: usize, S: Set<W>>(
    mut steps: impl Steps,
    setup: &Setup,
    rules: impl Rules<W, S>,
    meter: &Meter,
) -> Result<(), Fault> {
    let account = Account::new(meter);
    let _scratch = account.scratch::<W, S>(setup)?;
    let mut walk = Walk { rules, tasks: Vec::new(), kept: Vec::new(), account: &account };
    walk.begin(setup)?;
    for number in 0.. {
        let Some(step) = steps.next_step()? else { break };
        walk.advance(step).map_err(|error| Fault::at(number, error))?;
    }
    require!(walk.next_game()?.is_none(), SPARE, "a step is missing");
    Ok(account.settle()?)
}

impl<'m, const W: usize, S: Set<W>, R: Rules<W, S>> Walk<'m, W, S, R> {
    /// The first game is that of the empty board, once the players have taken what they hold.
    fn begin(&mut self, setup: &Setup) -> Result<()> {
        let list = |player| List::new(self.rules.sets(setup, player), self.account);
        let lists = [list(Player::First)?, list(Player::Second)?];
        let free = Mask::of((0..setup.order() as u32).map(Vertex));
        let clock = setup.rules.turns.start();
        let held = [&setup.rules.first_holds, &setup.rules.second_holds];
        let change = Change { taken: held.map(|held| Mask::of(held.iter().copied())), clock };
        let game = Game::new(clock, free, lists, self.account)?;
        self.push(Task::ProveAfter(Rc::new(game), change))
    }

    fn push(&mut self, task: Task<'m, W, S>) -> Result<()> {
        self.account.push(&mut self.tasks, task)
    }

    fn after(&self, game: &Game<'m, W, S>, change: &Change<W>) -> Result<Game<'m, W, S>> {
        let list = |player| self.rules.list_after(game.list_of(player), player, change);
        let lists = [list(Player::First)?, list(Player::Second)?];
        Game::new(change.clock, game.free - change.taken[0] - change.taken[1], lists, self.account)
    }

    fn next_game(&mut self) -> Result<Option<Rc<Game<'m, W, S>>>> {
        loop {
            match self.tasks.pop() {
                None => return Ok(None),
                Some(Task::Prove(game)) => return Ok(Some(game)),
                Some(Task::ProveAfter(game, change)) => {
                    return Ok(Some(Rc::new(self.after(&game, &change)?)));
                }
                Some(Task::Keep(game)) => self.account.push(&mut self.kept, game)?,
            }
        }
    }

    fn advance(&mut self, step: &ResidualStep) -> Result<()> {
        let Some(game) = self.next_game()? else {
            return Err(SPARE.broken("a step follows the end of the proof"));
        };
        let _masks = self.charge(step)?;
        match step {
            ResidualStep::Keep => {
                self.push(Task::Keep(Rc::clone(&game)))?;
                self.push(Task::Prove(game))
            }
            ResidualStep::Seen(number, swaps) => self.seen(&game, *number, swaps),
            _ => {
                // This changes no verdict, and shortens the lists of the many games that follow.
                let is_wide = matches!(step, ResidualStep::Answers(..));
                let game = if is_wide { Rc::new(game.tidied(self.account)?) } else { game };
                let changes = self.rules.apply(&game, step)?;
                let task = |change| Task::ProveAfter(Rc::clone(&game), change);
                changes.into_iter().rev().try_for_each(|change| self.push(task(change)))
            }
        }
    }

    /// A step's work, and the room for its masks.
    fn charge(&self, step: &ResidualStep) -> Result<Room<'m>> {
        let masks = match step {
            ResidualStep::Cases(lists, _) | ResidualStep::Apart(lists) => lists.len(),
            ResidualStep::Offer(vertices) | ResidualStep::Answers(_, vertices) => vertices.len(),
            _ => 0,
        };
        let room = self.account.room(masks.saturating_mul(2 * size_of::<Change<W>>()))?;
        self.account.step::<W, S>(step, self.rules.timing())?;
        Ok(room)
    }

    /// `Seen(k, swaps)`: game k is proved, and with its vertices renamed this one is as good.
    fn seen(&self, game: &Game<W, S>, NodeId(k): NodeId, swaps: &[(Vertex, Vertex)]) -> Result<()> {
        let Some(known) = self.kept.get(k as usize) else {
            return Err(SEEN.broken(format!("game {k} is not yet proved")));
        };
        let timing = self.rules.timing();
        let known = known.renamed(&Renaming::checked(swaps, timing.order)?, self.account)?;
        let is_as_good =
            timing.is_as_good(game.clock, known.clock) && self.rules.is_as_good(game, &known)?;
        require!(is_as_good, SEEN, "the game is not as good as game {k}");
        Ok(())
    }
}
