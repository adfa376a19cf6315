#![doc = include_str!("../docs/library.md")]
// The module in a report's page has no command line, and so has no use for most of the crate.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
// Only the exports of that module are unsafe. Clippy reads them on any machine.
#![cfg_attr(any(target_family = "wasm", clippy), deny(unsafe_code))]
#![cfg_attr(not(any(target_family = "wasm", clippy)), forbid(unsafe_code))]
#![warn(missing_docs)]

mod audit;
pub mod check;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
mod draw;
mod export;
mod formats;
mod game;
mod input;
mod library;
mod papers;
mod parts;
mod play;
mod proof;
#[cfg(test)]
#[path = "../tests/reference/mod.rs"]
mod reference;
mod report;
mod runtime;
mod solve;
mod sweep;

pub use audit::tie::Side;
pub use formats::{Format, ReadOptions};
pub use game::{Figure, OutcomeClass, Problem, Role, Winner};
pub use input::rules::{RulesName, Starter};
pub use input::{Claimed, Input, NamedProblem, Options};
pub use library::{Cancel, Match, Reduction, Solution, Solver, Task, Verification, solve};
pub use play::Turn;
pub use proof::certified::Certified;
#[doc(hidden)]
pub use report::browser::Session;
pub use runtime::error::{Detail, Error, LimitKind};
pub use runtime::limits::Limits;
pub use solve::ProofKinds;

/// The entry point of the readers' fuzz target.
#[cfg(fuzzing)]
pub fn fuzz_readers(bytes: &[u8]) {
    formats::fuzz(bytes);
}
