//! Solves avoidance games and writes certificates that [`check`] verifies.

#![forbid(unsafe_code)]
#![allow(dead_code)]

mod certified;
#[doc(hidden)]
pub mod cli;
mod error;
mod formats;
mod limits;
mod notes;
mod output;
mod winner;
mod workers;

pub use avoidcert_check as check;
pub use certified::Certified;
pub use error::Error;
pub use limits::Limits;

/// The entry point of the readers' fuzz target.
#[cfg(fuzzing)]
pub fn fuzz_readers(bytes: &[u8]) {
    formats::fuzz(bytes);
}
