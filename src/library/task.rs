//! Calls that run while their caller does something else, such as listening for Ctrl-C.

use super::cancel::Cancel;
use super::solver::Solver;
use crate::runtime::error::Result;
use crate::runtime::threads::Spawned;
use std::time::Duration;

/// Work that a solver has [started](Solver::start). Dropping it cancels unfinished work, and does not wait.
#[derive(Debug)]
pub struct Task<T> {
    spawned: Spawned<Result<T>>,
    cancel: Cancel,
}

impl Solver {
    /// Runs `work` on the solver's threads, and returns at once. It gets this solver, but with the
    /// task's own switch for [cancelling](Task::cancel).
    ///
    /// # Errors
    ///
    /// [`Error::Limit`](crate::Error::Limit) if no thread can start.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Solver) -> Result<T> + Send + 'static,
    ) -> Result<Task<T>> {
        let cancel = Cancel::default();
        let solver = self.clone().with_cancel(&cancel);
        Ok(Task { spawned: self.threads.spawn(move || work(&solver))?, cancel })
    }
}

impl<T> Task<T> {
    /// Gives the result if it comes within this time. It is given only once.
    pub fn wait(&mut self, longest: Duration) -> Option<Result<T>> {
        self.spawned.wait(longest)
    }

    /// Makes the work's calls fail with [`Error::Cancelled`](crate::Error::Cancelled).
    pub fn cancel(&self) {
        self.cancel.cancel();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        // A result may hold the solver, as a match does.
        if !self.spawned.has_given_result() {
            self.cancel();
        }
    }
}
