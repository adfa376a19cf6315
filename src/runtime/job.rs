//! One running job and its limits, as its own threads and the monitor share them.

use super::error::{Detail, Error, LimitKind};
use super::machine;
use super::text::Sink;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// When a call gives up with [`Error::Limit`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The longest wall time of one call. The default is no limit.
    pub timeout: Option<Duration>,
    /// The most bytes by which the process's resident memory may grow during one call, whichever
    /// thread takes them. On Linux the default is most of what is free, and elsewhere no limit.
    pub memory: Option<u64>,
}

impl Limits {
    /// The limit on memory or its default, for a job that counts the whole process.
    pub(crate) fn most_memory(&self) -> Option<u64> {
        self.memory.or_else(machine::default_memory)
    }

    /// Whether the process holds over half of the memory limit, or over this many bytes.
    pub(crate) fn is_half_full_or_over(&self, bytes: u64) -> bool {
        machine::resident_memory() > self.most_memory().map_or(bytes, |most| bytes.min(most / 2))
    }
}

/// Finding the default limit takes longer than solving a small game, so less than this is let pass.
pub(super) const NEGLIGIBLE_BYTES: u64 = 1 << 20;

/// Which of the process's resident memory counts against a job's limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Counted {
    /// For a command, whose process does nothing else.
    #[default]
    WholeProcess,
    /// For a call from a program that has memory of its own.
    GrowthDuringJob,
}

/// What a command or a solver adds to the limits of a job.
#[derive(Clone, Debug, Default)]
pub(crate) struct Oversight {
    pub counted: Counted,
    pub progress: Option<Sink>,
    /// Ends the process, if the job is well past a limit and has not stopped by itself.
    pub last_resort: Option<fn(Error) -> !>,
    /// For a job that is safe to kill, and does not look at its limits: the last resort comes at once,
    /// and the checker is never interrupted.
    pub is_abrupt: bool,
    /// Stops the job once it is set.
    pub interrupted: Option<Arc<AtomicBool>>,
    /// Stops the job once it has reported more steps. The count does not vary on one thread.
    pub most_steps: Option<u64>,
}

pub(super) struct Job {
    pub limits: Limits,
    pub oversight: Oversight,
    /// Set for good once there is a reason. The searches and the checker poll it.
    pub stop: Arc<AtomicBool>,
    pub reason: OnceLock<Error>,
    pub steps: AtomicU64,
    /// The percentage of the memory limit in use, when that was last measured.
    pub fullness: AtomicU8,
    /// The resident memory when it was first measured.
    at_first: OnceLock<u64>,
    /// The default limit on growth, once it is needed.
    room: OnceLock<Option<u64>>,
    state: Mutex<State>,
}

pub(super) struct State {
    pub activity: &'static str,
    /// The time so far is `earlier`, and all since `running_since` unless the clock is stopped.
    pub earlier: Duration,
    pub running_since: Option<Instant>,
    /// The time so far, when progress was last shown.
    pub shown_at: Duration,
}

impl State {
    pub fn elapsed(&self) -> Duration {
        self.earlier + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Job {
    pub fn new(limits: Limits, oversight: Oversight) -> Job {
        let state = State {
            activity: "starting",
            earlier: Duration::ZERO,
            running_since: Some(Instant::now()),
            shown_at: Duration::ZERO,
        };
        let job = Job {
            limits,
            oversight,
            stop: Arc::default(),
            reason: OnceLock::new(),
            steps: AtomicU64::new(0),
            fullness: AtomicU8::new(0),
            at_first: OnceLock::new(),
            room: OnceLock::new(),
            state: Mutex::new(state),
        };
        // Growth counts from the first measurement. That takes as long as a small game, so it is
        // put off under the default limit, which need not be exact.
        if limits.memory.is_some() {
            job.uncounted();
        }
        job
    }

    /// The resident memory that does not count.
    fn uncounted(&self) -> u64 {
        match self.oversight.counted {
            Counted::WholeProcess => 0,
            Counted::GrowthDuringJob => *self.at_first.get_or_init(machine::resident_memory),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first reason stands.
    pub fn stop_because(&self, reason: impl FnOnce() -> Error) {
        self.reason.get_or_init(reason);
        self.stop.store(true, Relaxed);
    }

    /// Stops the job if its time is up, and tells by how much.
    pub fn compare_time(&self, elapsed: Duration) -> Option<Duration> {
        let timeout = self.limits.timeout?;
        let over = elapsed.checked_sub(timeout)?;
        self.stop_because(|| {
            let cause = format!("the time limit of {} s was reached", timeout.as_secs_f64());
            Error::limit(LimitKind::Time, cause)
        });
        Some(over)
    }

    /// Adds steps, and stops the job if they are too many.
    pub fn count(&self, steps: u64) {
        let total = self.steps.fetch_add(steps, Relaxed) + steps;
        if self.oversight.most_steps.is_some_and(|most| total > most) {
            self.stop_because(|| Error::limit(LimitKind::Time, "the effort is spent"));
        }
    }

    /// What is left of a limit on memory that was asked for.
    pub fn memory_left(&self) -> Option<u64> {
        let most = self.limits.memory?;
        Some(most.saturating_sub(machine::resident_memory().saturating_sub(self.uncounted())))
    }

    /// Stops the job if it has been cancelled.
    pub fn heed_interruption(&self) {
        if self.oversight.interrupted.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            self.stop_because(|| Error::Cancelled(Detail::of("interrupted")));
        }
    }

    /// Stops the job if this much resident memory is too much, and tells what share of the limit it is.
    pub fn compare_memory(&self, resident: u64) -> f64 {
        let bytes = resident.saturating_sub(self.uncounted());
        let most = self.limits.memory.or_else(|| match self.oversight.counted {
            Counted::WholeProcess => machine::default_memory(),
            Counted::GrowthDuringJob if bytes < NEGLIGIBLE_BYTES => None,
            Counted::GrowthDuringJob => *self.room.get_or_init(|| machine::safe_memory(0)),
        });
        let Some(most) = most else { return 0.0 };
        if bytes > most {
            self.stop_because(|| Error::limit(LimitKind::Memory, self.past_memory(most)));
        }
        bytes as f64 / most as f64
    }

    fn past_memory(&self, most: u64) -> String {
        let mebibytes = (most as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
        match self.limits.memory {
            Some(_) => format!("the memory limit of {mebibytes} MiB was reached"),
            None => format!(
                "the memory limit of {mebibytes:.0} MiB was reached, which is most of what \
                 was free; --memory sets another"
            ),
        }
    }

    pub fn error(&self) -> Option<Error> {
        self.reason.get().cloned()
    }
}
