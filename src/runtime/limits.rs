//! Time and memory limits, and the progress that searches report while they are watched.

use crate::runtime::error::{Error, Result};
use crate::runtime::text::Sink;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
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

const MEMORY_INTERVAL: Duration = Duration::from_millis(20);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// The limits of one running job. Its threads share it.
pub(crate) struct Watch {
    limits: Limits,
    started: Instant,
    progress: Option<Sink>,
    steps: AtomicU64,
    /// When memory was last measured, and when progress was last shown.
    last: Mutex<(Duration, Duration)>,
}

impl Watch {
    pub fn new(limits: Limits) -> Watch {
        let (steps, last) = Default::default();
        Watch { limits, started: Instant::now(), progress: None, steps, last }
    }

    pub fn with_progress(mut self, sink: Sink) -> Watch {
        self.progress = Some(sink);
        self
    }

    /// Counts steps of the named activity, and fails once a limit is passed.
    pub fn report(&self, activity: &str, steps: u64) -> Result<()> {
        let steps = self.steps.fetch_add(steps, Relaxed) + steps;
        let elapsed = self.started.elapsed();
        if let Some(timeout) = self.limits.timeout.filter(|&timeout| elapsed >= timeout) {
            let seconds = timeout.as_secs_f64();
            return Err(Error::Limit(format!("the time limit of {seconds} s was reached")));
        }
        let Ok(mut last) = self.last.try_lock() else { return Ok(()) };
        if elapsed < last.0 + MEMORY_INTERVAL {
            return Ok(());
        }
        last.0 = elapsed;
        let used = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64);
        if let Some(most) = self.limits.memory.or(*DEFAULT_MEMORY).filter(|&most| used > most) {
            return Err(Error::Limit(format!(
                "the memory limit of {} MiB was reached",
                most >> 20
            )));
        }
        if let Some(show) = self.progress
            && elapsed >= last.1 + PROGRESS_INTERVAL
        {
            last.1 = elapsed;
            let (seconds, used) = (elapsed.as_secs(), used >> 20);
            show(&format!("{activity}: {steps} steps, {seconds} s, {used} MiB"));
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    /// Fails before an allocation that would by itself pass the memory limit.
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        // Finding the default limit takes longer than solving a small game.
        if bytes < 1 << 20 { Ok(()) } else { self.within_memory(bytes as u64) }
    }

    fn within_memory(&self, bytes: u64) -> Result<()> {
        match self.limits.memory.or(*DEFAULT_MEMORY).filter(|&most| bytes > most) {
            Some(most) => {
                Err(Error::Limit(format!("the memory limit of {} MiB was reached", most >> 20)))
            }
            None => Ok(()),
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(show) = self.progress
            && self.last.get_mut().is_ok_and(|last| !last.1.is_zero())
        {
            show("");
        }
    }
}

/// One thread's count of its steps, which consults the watch only now and then.
pub(crate) struct Pace<'a> {
    watch: &'a Watch,
    activity: &'static str,
    unreported: u64,
}

impl<'a> Pace<'a> {
    pub fn new(watch: &'a Watch, activity: &'static str) -> Pace<'a> {
        Pace { watch, activity, unreported: 0 }
    }

    pub fn step(&mut self, steps: usize) -> Result<()> {
        self.unreported += steps as u64;
        if self.unreported < 1024 { Ok(()) } else { self.report() }
    }

    pub fn report(&mut self) -> Result<()> {
        self.watch.report(self.activity, std::mem::take(&mut self.unreported))
    }
}

impl Drop for Pace<'_> {
    fn drop(&mut self) {
        self.watch.steps.fetch_add(self.unreported, Relaxed);
    }
}

/// Low enough that a search stops before Linux would kill it or refuse it memory.
static DEFAULT_MEMORY: LazyLock<Option<u64>> = LazyLock::new(|| {
    let number_after = |path: &str, label: &str| -> Option<u64> {
        let text = std::fs::read_to_string(path).ok()?;
        text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
    };
    let free = number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib * 1024 / 4 * 3);
    let container = number_after("/sys/fs/cgroup/memory.max", "").map(|bytes| bytes / 4 * 3);
    let addresses = number_after("/proc/self/limits", "Max address space").map(|bytes| bytes / 3);
    [free, container, addresses].into_iter().flatten().min()
});
