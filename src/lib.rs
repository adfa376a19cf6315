//! Solves avoidance games and writes certificates that [`check`] verifies.

#![forbid(unsafe_code)]
#![allow(dead_code)]

mod certified;
#[doc(hidden)]
pub mod cli;
mod error;
mod limits;
mod notes;
mod output;
mod workers;

pub use avoidcert_check as check;
pub use certified::Certified;
pub use error::Error;
pub use limits::Limits;
