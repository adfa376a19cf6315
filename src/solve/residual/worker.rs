//! What the searches share: one thread's state, and how threads divide the work.
//!
//! Every thread searches from the root. They spread out by putting off a move that another has begun.
//! A game's proof is then written from its moves in their fixed order, so it does not depend on that.

use super::draft::{Draft, RelevantVertices, Solved};
use super::label::{Label, Labeller};
use super::table::{Known, Table};
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use rayon::prelude::*;
use std::sync::Arc;

pub(super) enum Halt {
    /// Another thread has begun the game, and the caller has other moves to try.
    Busy,
    /// The effort is spent.
    GaveUp,
    Limit(Error),
}

pub(super) type Searched<T> = std::result::Result<T, Halt>;

/// Whether a search may answer `Halt::Busy`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Now,
    Later,
}

pub(super) struct Worker<'a> {
    pub draft: Draft,
    pub labeller: Labeller,
    /// `Later` if other threads search too, so that a move can be left to one of them for a while.
    pub later: Need,
    table: &'a Table,
    watch: &'a Watch,
    pace: Pace<'a>,
    spent: u64,
    effort: u64,
}

/// What a look at this many sets on this many vertices counts for.
pub(super) fn steps_for(sets: usize, order: usize) -> usize {
    1 + (sets + order) * order.div_ceil(64) / 128
}

impl<'a> Worker<'a> {
    pub fn new(table: &'a Table, effort: u64, watch: &'a Watch) -> Worker<'a> {
        let (draft, labeller) = Default::default();
        let pace = Pace::new(watch, "searching");
        Worker { draft, labeller, later: Need::Now, table, watch, pace, spent: 0, effort }
    }

    pub fn spend(&mut self, sets: usize, order: usize) -> Searched<()> {
        let steps = steps_for(sets, order);
        self.spent += steps as u64;
        if self.spent > self.effort {
            return Err(Halt::GaveUp);
        }
        self.pace.step(steps).map_err(Halt::Limit)
    }

    /// Writes a reference to the proof of the game with this label. If that is not known, `solve` must
    /// write it in the label's numbering, and give whether the mover wins and the relevant vertices.
    pub fn look_up(
        &mut self,
        label: &Label,
        need: Need,
        solve: impl FnOnce(&mut Self) -> Searched<(bool, RelevantVertices)>,
    ) -> Searched<Arc<Solved>> {
        let game = match self.table.begin(label.key) {
            Known::Solved(game) => game,
            Known::Begun if need == Need::Later => return Err(Halt::Busy),
            Known::Begun | Known::New => {
                let mark = self.draft.mark();
                let spent = self.spent;
                let (mover_wins, relevant) = solve(self)?;
                let mut game = self.draft.cut(mark, label.key, mover_wins, relevant);
                game.work = (1 + self.spent - spent).ilog2() as u8;
                let game = Arc::new(game);
                self.table.finish(Arc::clone(&game), self.watch.fullness());
                game
            }
        };
        self.draft.child(Arc::clone(&game), label);
        Ok(game)
    }
}

/// Runs a search that writes a proof, and tells whether the mover wins. With a limit on its effort it
/// runs on one thread, where the count does not vary. Gives `None` if the search gives up.
pub(super) fn run(
    table: &Table,
    effort: Option<u64>,
    watch: &Watch,
    search: impl Fn(&mut Worker) -> Searched<bool> + Sync,
) -> Result<Option<Solved>> {
    let threads = if effort.is_some() { 1 } else { rayon::current_num_threads() };
    run_on(threads, table, effort.unwrap_or(u64::MAX), watch, search)
}

/// The same on every thread, each with this effort. How far that gets depends on the threads.
pub(super) fn run_together(
    table: &Table,
    effort: u64,
    watch: &Watch,
    search: impl Fn(&mut Worker) -> Searched<bool> + Sync,
) -> Result<Option<Solved>> {
    run_on(rayon::current_num_threads(), table, effort, watch, search)
}

fn run_on(
    threads: usize,
    table: &Table,
    effort: u64,
    watch: &Watch,
    search: impl Fn(&mut Worker) -> Searched<bool> + Sync,
) -> Result<Option<Solved>> {
    let one_thread = |_| {
        let mut worker = Worker::new(table, effort, watch);
        if threads > 1 {
            worker.later = Need::Later;
        }
        let start = worker.draft.mark();
        match search(&mut worker) {
            Ok(mover_wins) => {
                Ok(Some(worker.draft.cut(start, 0, mover_wins, RelevantVertices::All(0))))
            }
            Err(Halt::Limit(error)) => Err(error),
            Err(Halt::GaveUp) => Ok(None),
            Err(Halt::Busy) => unreachable!("the root is needed now"),
        }
    };
    let roots: Vec<_> = (0..threads).into_par_iter().map(one_thread).collect::<Result<_>>()?;
    Ok(roots.into_iter().flatten().next())
}
