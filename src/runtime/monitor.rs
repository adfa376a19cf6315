//! The thread that compares every running job with its limits, whatever phase the job is in.

use super::error::Error;
use super::job::Job;
use super::machine;
use super::per_process::PerProcess;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

/// Memory can grow by about 2 MB in a millisecond, so it is measured more often near its limit.
const INTERVAL: Duration = Duration::from_millis(4);
const INTERVAL_NEAR_THE_LIMIT: Duration = Duration::from_millis(1);
const SHARE_NEAR_THE_LIMIT: f64 = 0.6;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);
/// How far past a limit a job may go before the last resort.
const TIME_TO_STOP: Duration = Duration::from_millis(700);
const SHARE_OF_MEMORY_TO_STOP: f64 = 1.12;

static MONITOR: PerProcess<Monitor> = PerProcess::new();

#[derive(Default)]
struct Monitor {
    state: Mutex<State>,
    job_added: Condvar,
}

#[derive(Default)]
struct State {
    jobs: Vec<Arc<Job>>,
    thread: Option<JoinHandle<()>>,
}

pub(super) fn add(job: &Arc<Job>) {
    let monitor = MONITOR.get();
    let mut state = monitor.state();
    if state.thread.as_ref().is_none_or(JoinHandle::is_finished) {
        match monitor.start() {
            Ok(thread) => state.thread = Some(thread),
            Err(cause) => job.stop_because(|| Error::no_threads(cause)),
        }
    }
    state.jobs.push(Arc::clone(job));
    monitor.job_added.notify_one();
}

/// After this the monitor neither shows the job's progress nor ends the process on its account.
pub(super) fn remove(job: &Arc<Job>) {
    MONITOR.get().state().jobs.retain(|other| !Arc::ptr_eq(other, job));
}

impl Monitor {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns once the thread runs, since one that starts when memory has run out ends the process.
    fn start(&'static self) -> std::io::Result<JoinHandle<()>> {
        let (is_starting, start) = mpsc::channel::<()>();
        let thread = Builder::new().stack_size(256 << 10).spawn(|| {
            drop(is_starting);
            self.patrol();
        });
        let _ = start.recv();
        thread
    }

    fn patrol(&self) {
        let mut interval = INTERVAL;
        loop {
            drop(self.job_added.wait_while(self.state(), |state| state.jobs.is_empty()));
            std::thread::sleep(interval);
            let state = self.state();
            let used = machine::resident_memory();
            let fullest = state.jobs.iter().map(|job| inspect(job, used)).fold(0.0, f64::max);
            interval =
                if fullest > SHARE_NEAR_THE_LIMIT { INTERVAL_NEAR_THE_LIMIT } else { INTERVAL };
        }
    }
}

/// Gives the share of the job's memory that is in use.
fn inspect(job: &Job, used: u64) -> f64 {
    job.heed_interruption();
    let mut state = job.state();
    let elapsed = state.elapsed();
    let is_late = job.compare_time(elapsed).is_some_and(|over| over > TIME_TO_STOP);
    let share = job.compare_memory(used);
    job.fullness.store((100.0 * share) as u8, Relaxed);
    if (job.oversight.is_abrupt || is_late || share > SHARE_OF_MEMORY_TO_STOP)
        && let (Some(end_process), Some(error)) = (job.oversight.last_resort, job.error())
    {
        end_process(error);
    }
    if let Some(show) = job.oversight.progress
        && elapsed >= state.shown_at + PROGRESS_INTERVAL
    {
        state.shown_at = elapsed;
        let (activity, steps) = (state.activity, job.steps.load(Relaxed));
        show(&format!("{activity}: {steps} steps, {} s, {} MiB", elapsed.as_secs(), used >> 20));
    }
    share
}
