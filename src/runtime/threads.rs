//! The threads on which a solver's searches run.

use super::error::{Error, Result};
use super::machine;
use super::per_process::PerProcess;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// Searches recurse once for each move, and a game can have 65,536.
const STACK_BYTES: usize = 128 << 20;
/// The C library ends the process if a new thread is refused its first few allocations.
const BYTES_TO_START: usize = 4 << 20;
/// Waking a sleeping thread takes longer than solving a small game, so a waiter stays up this long.
const STAYING_AWAKE: Duration = Duration::from_micros(200);

thread_local! {
    /// That of the solver whose thread this is. So it follows work from thread to thread.
    static SOLVERS_BUDGET: Cell<Option<u64>> = const { Cell::new(None) };
}

/// The factor by which the running solver raises the checker's limits.
pub(crate) fn budget() -> u64 {
    SOLVERS_BUDGET.get().unwrap_or(1)
}

/// Runs a task with this budget on the calling thread, for a browser, which can start no other.
pub(crate) fn here<T>(budget: u64, task: impl FnOnce() -> T) -> T {
    let outer = SOLVERS_BUDGET.replace(Some(budget));
    let result = task();
    SOLVERS_BUDGET.set(outer);
    result
}

#[derive(Debug)]
pub(crate) struct Threads {
    /// For each call. 0 means one for each core.
    pub count: usize,
    pub budget: u64,
    /// Calls that overlap get a pool each. In a shared one, a stopped call could wait for another.
    idle: PerProcess<Mutex<Vec<ThreadPool>>>,
}

impl Threads {
    /// None starts before it is needed.
    pub fn new(count: usize, budget: u64) -> Threads {
        Threads { count, budget, idle: PerProcess::new() }
    }

    /// Runs a task where it and rayon's calls within it have deep stacks. A task within a task
    /// stays where it is.
    pub fn run<T: Send>(&self, task: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        if SOLVERS_BUDGET.get().is_some() {
            return task();
        }
        let pool = self.take_pool()?;
        // `install` would let a caller in a rayon pool of its own begin more calls while it waits.
        let (sender, receiver) = mpsc::sync_channel(1);
        let result = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(task())));
            receiver.recv()
        });
        self.idle().push(pool);
        result.expect("the scope passes on a panic")
    }

    /// Starts a task on the same terms, and does not wait for it.
    pub fn spawn<T: Send + 'static>(
        self: &Arc<Threads>,
        task: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Spawned<T>> {
        let pool = self.take_pool()?;
        let (sender, result) = mpsc::sync_channel(1);
        pool.spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(task)))));
        Ok(Spawned { result, pool: Some(pool), owner: Arc::clone(self) })
    }

    fn take_pool(&self) -> Result<ThreadPool> {
        let idle = self.idle().pop();
        idle.map_or_else(|| self.start(), Ok)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<ThreadPool>> {
        self.idle.get().lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self) -> Result<ThreadPool> {
        let (budget, count) = (self.budget, affordable_threads(self.count)?);
        let (running, arrivals) = mpsc::channel();
        let pool = ThreadPoolBuilder::new()
            .num_threads(count)
            .stack_size(STACK_BYTES)
            .start_handler(move |_| {
                SOLVERS_BUDGET.set(Some(budget));
                let _ = running.send(());
            })
            .build()
            .map_err(Error::no_threads)?;
        // A thread that started only once the work had used up the memory would end the process.
        arrivals.iter().take(pool.current_num_threads()).for_each(drop);
        Ok(pool)
    }
}

/// A task that is under way. If this is dropped first, the task's threads end when it does.
#[derive(Debug)]
pub(crate) struct Spawned<T> {
    result: mpsc::Receiver<std::thread::Result<T>>,
    pool: Option<ThreadPool>,
    owner: Arc<Threads>,
}

impl<T> Spawned<T> {
    /// Gives the result, if it comes in time and has not been given before.
    pub fn wait(&mut self, longest: Duration) -> Option<T> {
        let start = Instant::now();
        let mut result = self.result.try_recv().ok();
        while result.is_none() && start.elapsed() < STAYING_AWAKE.min(longest) {
            std::thread::yield_now();
            result = self.result.try_recv().ok();
        }
        let rest = || self.result.recv_timeout(longest.saturating_sub(start.elapsed())).ok();
        let result = result.or_else(rest)?;
        self.owner.idle().extend(self.pool.take());
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    pub fn has_given_result(&self) -> bool {
        self.pool.is_none()
    }
}

/// Runs a task on a pool of one thread, where the steps of a search are the same on every run.
pub(crate) fn alone<T: Send>(task: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if rayon::current_num_threads() == 1 {
        return task();
    }
    Threads::new(1, budget()).start()?.install(task)
}

/// With a count of 0 rayon decides, but under a cap on address space the stacks may take a quarter of it.
fn affordable_threads(asked: usize) -> Result<usize> {
    let Some(left) = machine::address_space_left() else { return Ok(asked) };
    let most = (left / (STACK_BYTES + BYTES_TO_START) as u64) as usize;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let count = if asked == 0 { (most / 4).clamp(1, cores) } else { asked };
    if count > most {
        return Err(Error::no_threads(
            "the system's limit on memory leaves no room for their stacks",
        ));
    }
    Ok(count)
}

/// A search leaves what it frees to an idle thread. Where there may be none, call this after it.
pub(crate) fn run_leftovers() {
    while rayon::yield_local() == Some(rayon::Yield::Executed) {}
}
