//! Options that several commands share.

use super::output;
use crate::library::Solver;
use crate::runtime::error::{self, Error};
use crate::runtime::limits::{Limits, Oversight, Watch};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

#[derive(clap::Args, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SolverOptions {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Allow the checker N times its usual memory and steps
    #[arg(long, global = true, value_name = "N", default_value = "1", hide_default_value = true)]
    budget: NonZeroU32,
}

impl SolverOptions {
    pub fn solver(self) -> Solver {
        Solver::default()
            .with_threads(self.threads.map_or(0, usize::from))
            .with_budget(self.budget.get().into())
    }

    /// The same, with the threads of earlier calls.
    pub fn kept(self) -> Solver {
        static KEPT: Mutex<BTreeMap<SolverOptions, Solver>> = Mutex::new(BTreeMap::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry(self).or_insert_with(|| self.solver()).clone()
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct LimitOptions {
    /// Give up after this many seconds, with exit code 3; of many games, each has that long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Give up past this much memory, such as 500M or 8G; a bare number is MiB
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
}

impl LimitOptions {
    pub fn limits(self) -> Limits {
        Limits { timeout: self.timeout, memory: self.memory }
    }

    /// For a command that searches for nothing. The default would refuse certificates that fit.
    pub fn without_default(self) -> LimitOptions {
        LimitOptions { memory: self.memory.or(Some(u64::MAX)), ..self }
    }

    /// For one game of several, whose limit must not cost the others.
    pub fn lenient(self, solver: &Solver) -> Solver {
        let oversight = Oversight { progress: Some(output::progress), ..Oversight::default() };
        solver.overseen(self.limits(), oversight)
    }

    /// For a command's only game. If that is slow to stop, the process ends there and then.
    pub fn strict(self, solver: &Solver) -> Solver {
        solver.overseen(self.limits(), Oversight { is_abrupt: false, ..abrupt() })
    }

    /// For a task that is safe to kill at any moment. A limit ends the process, so that it cannot be
    /// taken for a fault of the certificate that was being checked.
    pub fn enforce<T>(
        self,
        activity: &'static str,
        task: impl FnOnce(&Watch) -> error::Result<T>,
    ) -> error::Result<T> {
        Watch::overseen(self.limits(), abrupt()).run(|watch| {
            watch.measure(activity)?;
            task(watch)
        })
    }
}

/// The process ends as soon as a limit is passed.
pub(super) fn abrupt() -> Oversight {
    Oversight {
        progress: Some(output::progress),
        last_resort: Some(exit),
        is_abrupt: true,
        ..Oversight::default()
    }
}

fn exit(error: Error) -> ! {
    output::progress("");
    std::process::exit(output::fail(&error).into())
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim_end_matches('s').parse().ok();
    let duration = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 30 or 0.5".into())
}

pub(super) fn bytes(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => 10,
        "" | "M" | "MB" | "MIB" => 20,
        "G" | "GB" | "GIB" => 30,
        "T" | "TB" | "TIB" => 40,
        _ => return Err("expected a unit of K, M, G or T".into()),
    };
    match number.trim().parse::<f64>() {
        Ok(number) if number > 0.0 => Ok((number * (1_u64 << shift) as f64) as u64),
        _ => Err("expected a size, such as 500M or 8G".into()),
    }
}
