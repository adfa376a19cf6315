//! Waiting for a solver's threads, while Python's other threads run and Ctrl-C is heard.

use crate::errors::{exception, out_of_memory};
use crate::memory;
use avoidcert::{Error, Solver, Task};
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// How often signals and refusals are looked for.
const INTERVAL: Duration = Duration::from_millis(20);
/// How long cancelled work is waited for. After that it ends in the background.
const GRACE: Duration = Duration::from_millis(400);

pub struct Running<T> {
    task: Task<T>,
    /// Those before it started.
    refusals: u64,
}

/// Does the work, and waits for its result.
pub fn run<T: Send + 'static>(
    py: Python,
    solver: &Solver,
    work: impl FnOnce(&Solver) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    Running::start(solver, work)?.finish(py)
}

impl<T: Send + 'static> Running<T> {
    pub fn start(
        solver: &Solver,
        work: impl FnOnce(&Solver) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<Running<T>> {
        if !memory::hold_reserve() {
            return Err(out_of_memory());
        }
        let refusals = memory::refusals();
        Ok(Running { task: solver.start(work).map_err(exception)?, refusals })
    }

    pub fn finish(&mut self, py: Python) -> PyResult<T> {
        self.wait(py, |task| task.wait(INTERVAL))?.map_err(exception)
    }

    /// The next message from the work, or `None` once it has hung up.
    pub fn receive<M: Send>(&mut self, py: Python, from: &mut Receiver<M>) -> PyResult<Option<M>> {
        self.wait(py, move |_| match from.recv_timeout(INTERVAL) {
            Ok(message) => Some(Some(message)),
            Err(RecvTimeoutError::Disconnected) => Some(None),
            Err(RecvTimeoutError::Timeout) => None,
        })
    }

    fn wait<R: Send>(
        &mut self,
        py: Python,
        mut poll: impl FnMut(&mut Task<T>) -> Option<R> + Send,
    ) -> PyResult<R> {
        let interruption = loop {
            let polled = py.detach(|| catch_unwind(AssertUnwindSafe(|| poll(&mut self.task))));
            if memory::refusals() > self.refusals {
                break out_of_memory();
            }
            if let Some(result) = polled.unwrap_or_else(|panic| resume_unwind(panic)) {
                return Ok(result);
            }
            if let Err(raised) = py.check_signals() {
                break raised;
            }
        };
        self.stop(py);
        Err(interruption)
    }

    /// Cancels the work, whose result no longer matters. If it ends in time, its threads serve again.
    pub fn stop(&mut self, py: Python) {
        self.task.cancel();
        py.detach(|| drop(catch_unwind(AssertUnwindSafe(|| self.task.wait(GRACE)))));
    }
}
