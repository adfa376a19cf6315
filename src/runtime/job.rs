//! One running job and its limits, as its own threads and the monitor share them.

use super::error::Error;
use super::machine;
use super::text::Sink;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// When a search gives up with [`Error::Limit`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The longest wall time. The default is no limit.
    pub timeout: Option<Duration>,
    /// The most resident memory of the whole process, in bytes. The default is most of what is free.
    pub memory: Option<u64>,
}

impl Limits {
    pub(crate) fn most_memory(&self) -> Option<u64> {
        self.memory.or_else(machine::default_memory)
    }

    /// Whether the process holds over half of the memory limit, or over this many bytes.
    pub(crate) fn is_half_full_or_over(&self, bytes: u64) -> bool {
        machine::resident_memory() > self.most_memory().map_or(bytes, |most| bytes.min(most / 2))
    }
}

/// What a command adds to the limits of a job.
#[derive(Clone, Default)]
pub(crate) struct Oversight {
    pub progress: Option<Sink>,
    /// Ends the process, if the job is well past a limit and has not stopped by itself.
    pub last_resort: Option<fn(Error) -> !>,
    /// For a job that is safe to kill, and does not look at its limits: the last resort comes at once,
    /// and the checker is never interrupted.
    pub is_abrupt: bool,
    /// Stops the job once it is set.
    pub interrupted: Option<Arc<AtomicBool>>,
}

pub(super) struct Job {
    pub limits: Limits,
    pub oversight: Oversight,
    /// Set for good once there is a reason. The searches and the checker poll it.
    pub stop: Arc<AtomicBool>,
    pub reason: OnceLock<String>,
    pub steps: AtomicU64,
    /// The percentage of the memory limit in use, when that was last measured.
    pub fullness: AtomicU8,
    /// Whether it was the memory limit that stopped the job.
    pub lacked_memory: AtomicBool,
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
        let (stop, reason, steps, fullness, lacked_memory) = Default::default();
        Job {
            limits,
            oversight,
            stop,
            reason,
            steps,
            fullness,
            lacked_memory,
            state: Mutex::new(state),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first reason stands.
    pub fn stop_because(&self, reason: impl FnOnce() -> String) {
        self.reason.get_or_init(reason);
        self.stop.store(true, Relaxed);
    }

    /// Stops the job if its time is up, and tells by how much.
    pub fn compare_time(&self, elapsed: Duration) -> Option<Duration> {
        let timeout = self.limits.timeout?;
        let over = elapsed.checked_sub(timeout)?;
        self.stop_because(|| format!("the time limit of {} s was reached", timeout.as_secs_f64()));
        Some(over)
    }

    /// Stops the job if this much memory is too much, and tells what share of the limit it is.
    pub fn compare_memory(&self, bytes: u64) -> f64 {
        let Some(most) = self.limits.most_memory() else { return 0.0 };
        if bytes > most {
            self.stop_because(|| {
                self.lacked_memory.store(true, Relaxed);
                let mebibytes = (most as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
                match self.limits.memory {
                    Some(_) => format!("the memory limit of {mebibytes} MiB was reached"),
                    None => format!(
                        "the memory limit of {mebibytes:.0} MiB was reached, which is most of what \
                         was free; --memory sets another"
                    ),
                }
            });
        }
        bytes as f64 / most as f64
    }

    pub fn error(&self) -> Option<Error> {
        self.reason.get().cloned().map(Error::Limit)
    }
}
