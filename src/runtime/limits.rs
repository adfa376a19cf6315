//! How a job is held to its limits on time and memory.

use super::error::{Error, Result};
pub use super::job::Limits;
pub(crate) use super::job::{Counted, Oversight};
use super::job::{Job, NEGLIGIBLE_BYTES};
use super::{machine, monitor, threads};
use avoidcert_check::{Limit, Meter, Threads};
use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

/// The limits of one running job, from its creation until it is dropped. Its threads share it.
pub(crate) struct Watch(Arc<Job>, Hold);

#[derive(PartialEq)]
enum Hold {
    /// The job ends with this watch.
    Owned,
    Borrowed,
}

thread_local! {
    /// The job of the innermost `Watch::run`.
    static RUNNING: RefCell<Option<Arc<Job>>> = const { RefCell::new(None) };
}

/// Puts the outer job back even if the task unwinds, since the thread then serves other calls.
struct Outer(Option<Arc<Job>>);

impl Drop for Outer {
    fn drop(&mut self) {
        RUNNING.set(self.0.take());
    }
}

impl Watch {
    pub fn new(limits: Limits) -> Watch {
        Watch::overseen(limits, Oversight::default())
    }

    pub fn overseen(limits: Limits, oversight: Oversight) -> Watch {
        let job = Arc::new(Job::new(limits, oversight));
        job.heed_interruption();
        monitor::add(&job);
        Watch(job, Hold::Owned)
    }

    /// That of the innermost `run`, if there is one.
    pub fn running() -> Option<Watch> {
        RUNNING.with_borrow(Option::clone).map(|job| Watch(job, Hold::Borrowed))
    }

    /// Runs a task in which the limits also stop the checker, as it builds a board or checks a proof.
    pub fn run<T>(&self, task: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
        let _outer = Outer(RUNNING.replace(Some(Arc::clone(&self.0))));
        let result = task(self);
        // The checker does not know why it was stopped.
        result.map_err(|mut error| match self.0.error() {
            Some(mut reason) if error.is_cut_short() => {
                reason.detail_mut().unchecked = error.detail_mut().unchecked.take();
                reason
            }
            _ => error,
        })
    }

    /// Fails once a limit is passed. It is cheap enough for any loop.
    pub fn check(&self) -> Result<()> {
        match self.0.stop.load(Relaxed).then(|| self.0.error()) {
            Some(Some(error)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Counts steps of the named activity, and fails once a limit is passed.
    pub fn report(&self, activity: &'static str, steps: u64) -> Result<()> {
        self.0.count(steps);
        let mut state = self.0.state();
        state.activity = activity;
        self.0.compare_time(state.elapsed());
        self.check()
    }

    /// Fails if a limit is passed right now, though the monitor has not yet seen it.
    pub fn measure(&self, activity: &'static str) -> Result<()> {
        self.0.compare_memory(machine::resident_memory());
        self.report(activity, 0)
    }

    pub fn limits(&self) -> Limits {
        self.0.limits
    }

    /// Fails before an allocation that would pass the memory limit.
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        if bytes as u64 >= NEGLIGIBLE_BYTES {
            self.0.compare_memory(machine::resident_memory().saturating_add(bytes as u64));
        }
        self.check()
    }

    /// The percentage of the memory limit that is in use.
    pub fn fullness(&self) -> u8 {
        self.0.fullness.load(Relaxed)
    }

    #[cfg(test)]
    pub fn steps(&self) -> u64 {
        self.0.steps.load(Relaxed)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if self.1 == Hold::Borrowed {
            return;
        }
        monitor::remove(&self.0);
        if let Some(show) = self.0.oversight.progress
            && !self.0.state().shown_at.is_zero()
        {
            show("");
        }
    }
}

/// For a call to the checker, which the running job's limits then stop.
pub(crate) fn meter() -> Meter {
    meter_with(threads::budget())
}

/// The same, with this factor on the checker's own limits.
pub(crate) fn meter_with(budget: u64) -> Meter {
    let job = RUNNING.with_borrow(Option::clone).filter(|job| !job.oversight.is_abrupt);
    Meter::new(budget, job.map(|job| Arc::clone(&job.stop)).unwrap_or_default())
}

/// The running solver's threads, for the checker. The parts in hand share half of the memory that the
/// running job has left, or of what is free if that is less.
pub(crate) fn threads_for_parts() -> Threads {
    let job = RUNNING.with_borrow(Option::clone);
    let allowed = job.and_then(|job| job.memory_left());
    let free = machine::default_memory().unwrap_or(Limit::Memory.most());
    Threads {
        count: rayon::current_num_threads(),
        memory: allowed.map_or(free, |allowed| allowed.min(free)) / 2,
        run: |count, task| rayon::scope(|scope| (0..count).for_each(|_| scope.spawn(|_| task()))),
    }
}

impl From<avoidcert_check::Error> for Error {
    fn from(error: avoidcert_check::Error) -> Error {
        Error::checking(error, threads::budget())
    }
}

impl Error {
    /// For a refusal to build a user's game or construction, where no proof is at fault.
    pub(crate) fn building(error: avoidcert_check::Error) -> Error {
        match error {
            avoidcert_check::Error::Rejected(_, cause) => Error::input(cause),
            other => other.into(),
        }
    }
}

/// Runs a task whose time does not count against the running job, such as waiting for input.
pub(crate) fn off_the_clock<T>(task: impl FnOnce() -> T) -> T {
    let Some(job) = RUNNING.with_borrow(Option::clone) else { return task() };
    {
        let mut state = job.state();
        state.earlier = state.elapsed();
        state.running_since = None;
    }
    let result = task();
    job.state().running_since = Some(Instant::now());
    result
}

/// One thread's count of its steps, which it reports only now and then.
pub(crate) struct Pace<'a> {
    watch: &'a Watch,
    activity: &'static str,
    unreported: u64,
}

impl<'a> Pace<'a> {
    pub fn new(watch: &'a Watch, activity: &'static str) -> Pace<'a> {
        Pace { watch, activity, unreported: 0 }
    }

    /// Fails once a limit is passed.
    pub fn step(&mut self, steps: usize) -> Result<()> {
        self.unreported += steps as u64;
        if self.unreported < 1024 { self.watch.check() } else { self.report() }
    }

    pub fn report(&mut self) -> Result<()> {
        self.watch.report(self.activity, std::mem::take(&mut self.unreported))
    }
}

impl Drop for Pace<'_> {
    fn drop(&mut self) {
        self.watch.0.steps.fetch_add(self.unreported, Relaxed);
    }
}
