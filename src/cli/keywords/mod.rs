//! The command line's options as the Python package's keywords. Not part of the library's API.
//!
//! The package spells each keyword as an option, and the parsers of the commands read it. So the
//! two take the same values, and refuse the same combinations.

mod describe;
mod labels;
mod solving;
mod sweeping;
mod words;

pub use crate::sweep::{Function, Known, Offered};
pub use describe::{fields, instance, names, proof_of};
pub use labels::distinct_names;
pub use solving::Solving;
pub use sweeping::{Sweeping, Swept};
pub use words::{Inputs, argument};
