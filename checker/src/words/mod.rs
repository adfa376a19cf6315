//! Printing. A reader who is shown another statement than the one verified has been misled too.

mod canonical;
pub mod claims;
pub mod deadlines;
pub mod instances;
pub mod refusals;
mod statements;
