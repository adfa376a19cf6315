//! The threads on which a solver's searches run.

use super::error::{Error, Result};
use super::machine;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

/// Searches recurse once for each move, and a game can have 65,536.
const STACK_BYTES: usize = 128 << 20;

thread_local! {
    /// That of the solver whose thread this is. So it follows work from thread to thread.
    static SOLVERS_BUDGET: Cell<Option<u64>> = const { Cell::new(None) };
}

/// The factor by which the running solver raises the checker's limits.
pub(crate) fn budget() -> u64 {
    SOLVERS_BUDGET.get().unwrap_or(1)
}

#[derive(Debug)]
pub(crate) struct Threads {
    /// For each call. 0 means one for each core.
    pub count: usize,
    pub budget: u64,
    /// Calls that overlap get a pool each. In a shared one, a stopped call could wait for another.
    idle: Mutex<Vec<ThreadPool>>,
}

impl Threads {
    /// None starts before it is needed.
    pub fn new(count: usize, budget: u64) -> Threads {
        Threads { count, budget, idle: Mutex::default() }
    }

    /// Runs a task where it and rayon's calls within it have deep stacks. A task within a task
    /// stays where it is.
    pub fn run<T: Send>(&self, task: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        if SOLVERS_BUDGET.get().is_some() {
            return task();
        }
        let idle = self.idle().pop();
        let pool = idle.map_or_else(|| self.start(), Ok)?;
        // `install` would let a caller in a rayon pool of its own begin more calls while it waits.
        let (sender, receiver) = mpsc::sync_channel(1);
        let result = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(task())));
            receiver.recv()
        });
        self.idle().push(pool);
        result.expect("the scope passes on a panic")
    }

    fn idle(&self) -> MutexGuard<'_, Vec<ThreadPool>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self) -> Result<ThreadPool> {
        let budget = self.budget;
        ThreadPoolBuilder::new()
            .num_threads(if self.count == 0 { affordable_threads() } else { self.count })
            .stack_size(STACK_BYTES)
            .start_handler(move |_| SOLVERS_BUDGET.set(Some(budget)))
            .build()
            .map_err(Error::no_threads)
    }
}

/// Runs a task on a pool of one thread, where the steps of a search are the same on every run.
pub(crate) fn alone<T: Send>(task: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if rayon::current_num_threads() == 1 {
        return task();
    }
    Threads::new(1, budget()).start()?.install(task)
}

/// Under a cap on address space, the stacks may take a quarter of it. With none, rayon decides.
fn affordable_threads() -> usize {
    let Some(left) = machine::address_space_left() else { return 0 };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    (left / 4 / STACK_BYTES as u64).clamp(1, cores as u64) as usize
}

/// A search leaves what it frees to an idle thread. Where there may be none, call this after it.
pub(crate) fn run_leftovers() {
    while rayon::yield_local() == Some(rayon::Yield::Executed) {}
}
