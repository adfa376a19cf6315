//! Printing. A reader who is shown another statement than the one verified has been misled too.

mod canonical;
mod claims;
mod deadlines;
mod instances;
mod statements;
