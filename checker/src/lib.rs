//! The trusted checker of avoidcert: [`verify`] turns bytes into a true statement, or an [`Error`].
//!
//! Read it in this order: `statement` and `proof` (the data), `verify` (the phases), `board`,
//! `copies`, `construct`, `sim` and `demand` (what statements mean), then `kernel`.

#![forbid(unsafe_code)]

mod bits;
mod board;
mod codec;
mod construct;
mod copies;
mod demand;
mod error;
mod kernel;
mod limits;
mod proof;
mod sim;
mod statement;
mod verify;
mod words;

pub use error::Error;
pub use limits::{MAX_EDGES, MAX_FILE_BYTES, MAX_PATTERN_VERTICES, MAX_VERTICES};
pub use proof::*;
pub use sim::{MiniBoard, Sim};
pub use statement::*;
pub use verify::{Verified, verify};
