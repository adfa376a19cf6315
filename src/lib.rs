//! Solves avoidance games and writes certificates that [`check`] verifies.
//!
//! [`solve`] takes a game, and [`reduce`] a source and a construction. Both return a [`Certified`]:
//! bytes that the checker has accepted. Games, formulas and statements are the types of [`check`].
//!
//! ```
#![doc = include_str!("../examples/library.rs")]
//! ```

#![forbid(unsafe_code)]

mod audit;
mod catalogue;
mod certified;
mod certify;
#[doc(hidden)]
pub mod cli;
mod dag;
mod encode;
mod error;
mod formats;
mod group;
mod limits;
mod notes;
mod output;
mod reduction;
mod replay;
mod report;
mod search;
mod sim;
mod strategy;
mod sweep;
mod winner;
mod workers;

pub use avoidcert_check as check;
pub use certified::Certified;
pub use certify::Problem;
pub use error::Error;
pub use limits::Limits;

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
    let watch = limits::Watch::new(limits);
    workers::run(|| certify::single(Problem::Game(game), &notes::Notes::default(), &watch))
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
    let watch = limits::Watch::new(limits);
    workers::run(|| certify::reduction(source, construction, &notes::Notes::default(), &watch))
}
