//! How a job is held to its limits on time and memory.

use super::error::{BUDGET, Error, Result};
use super::job::Job;
pub use super::job::Limits;
pub(crate) use super::job::Oversight;
use super::{machine, monitor};
use avoidcert_check::Meter;
use rustc_hash::FxHashMap;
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

impl Watch {
    pub fn new(limits: Limits) -> Watch {
        Watch::overseen(limits, Oversight::default())
    }

    pub fn overseen(limits: Limits, oversight: Oversight) -> Watch {
        let job = Arc::new(Job::new(limits, oversight));
        monitor::add(&job);
        Watch(job, Hold::Owned)
    }

    /// That of the innermost `run`, or else a new one with the default limits.
    pub fn running() -> Watch {
        let job = RUNNING.with_borrow(Option::clone);
        job.map_or_else(|| Watch::new(Limits::default()), |job| Watch(job, Hold::Borrowed))
    }

    /// Runs a task in which the limits also stop the checker, as it builds a board or checks a proof.
    pub fn run<T>(&self, task: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
        let outer = RUNNING.replace(Some(Arc::clone(&self.0)));
        let result = task(self);
        RUNNING.set(outer);
        // The checker does not know why it was stopped.
        result.map_err(|error| match error {
            Error::Limit(_) => self.0.error().unwrap_or(error),
            other => other,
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
        self.0.steps.fetch_add(steps, Relaxed);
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
        // Finding the default limit takes longer than solving a small game.
        if bytes >= 1 << 20 {
            self.0.compare_memory(machine::resident_memory().saturating_add(bytes as u64));
        }
        self.check()
    }

    /// The percentage of the memory limit that is in use.
    pub fn fullness(&self) -> u8 {
        self.0.fullness.load(Relaxed)
    }

    /// Tells whether the memory limit stopped the job, even after the watch is dropped.
    pub fn memory_alarm(&self) -> impl Fn() -> bool + use<> {
        let job = Arc::clone(&self.0);
        move || job.lacked_memory.load(Relaxed)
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
    meter_with(BUDGET.load(Relaxed))
}

/// The same, with this factor on the checker's own limits.
pub(crate) fn meter_with(budget: u64) -> Meter {
    let job = RUNNING.with_borrow(Option::clone).filter(|job| !job.oversight.is_abrupt);
    Meter::new(budget, job.map(|job| Arc::clone(&job.stop)).unwrap_or_default())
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

    /// Fails if one more entry would take the map past the memory limit. A full map moves to a table
    /// of twice the size, and holds both meanwhile: too sudden a leap for the monitor to stop.
    pub fn make_room<K, V>(&self, map: &FxHashMap<K, V>) -> Result<()> {
        if map.len() < map.capacity() {
            return Ok(());
        }
        self.watch.reserve(2 * map.capacity().next_power_of_two() * (size_of::<(K, V)>() + 1))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_map_is_stopped_before_it_doubles_past_the_limit() {
        // An empty map is full, and one entry of this one would take the whole limit.
        let huge = FxHashMap::<u8, [u8; 1 << 36]>::default();
        let watch = Watch::new(Limits { timeout: None, memory: Some(64 << 30) });
        let pace = Pace::new(&watch, "testing");
        pace.make_room(&FxHashMap::<u8, u8>::default()).unwrap();
        let refusal = pace.make_room(&huge).unwrap_err().to_string();
        assert_eq!(refusal, "the memory limit of 65536 MiB was reached");
    }
}
