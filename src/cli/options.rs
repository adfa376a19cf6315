//! Options that several commands share.

use super::output;
use crate::library::Solver;
use crate::runtime::error::{self, Error};
use crate::runtime::limits::{Limits, Oversight, Watch};
use std::time::Duration;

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
