//! Solves positional games and writes certificates that [`check`] verifies.
//!
//! [`solve()`] takes a game, and [`reduce`] a source and
//! a construction. Each returns a [`Certified`]: bytes that the checker has accepted. Games, formulas
//! and statements are the types of [`check`].
//!
//! ```
#![doc = include_str!("../examples/library.rs")]
//! ```

#![forbid(unsafe_code)]

mod audit;
#[doc(hidden)]
pub mod cli;
mod draw;
mod export;
mod formats;
mod game;
mod input;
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

pub use avoidcert_check as check;
pub use game::Problem;
pub use proof::certified::Certified;
pub use runtime::error::Error;
pub use runtime::limits::Limits;

use proof::notes::Notes;
use runtime::limits::Watch;
use runtime::threads;

/// The entry point of the readers' fuzz target.
#[cfg(fuzzing)]
pub fn fuzz_readers(bytes: &[u8]) {
    formats::fuzz(bytes);
}

/// Finds who wins a game, and returns the checked certificate.
///
/// # Errors
///
/// [`Error::Input`] for an ill-formed game, and [`Error::Limit`] at a limit.
pub fn solve(game: check::Game, limits: Limits) -> Result<Certified, Error> {
    let watch = Watch::new(limits);
    let problem = Problem::Game(game);
    threads::run(|| {
        watch.run(|watch| solve::single(problem, solve::ProofKinds::Any, &Notes::default(), watch))
    })
}

/// Certifies that a construction keeps the winner on this source.
///
/// # Errors
///
/// [`Error::Input`] names a hypothesis that the source breaks. [`Error::Limit`] is a limit.
pub fn reduce(
    source: Problem,
    construction: check::Construction,
    limits: Limits,
) -> Result<Certified, Error> {
    let watch = Watch::new(limits);
    threads::run(|| {
        watch
            .run(|watch| papers::certify::reduction(source, construction, &Notes::default(), watch))
    })
}
