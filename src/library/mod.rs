//! What a program calls, and the command line too: a solver, its solutions, and play against them.

mod cancel;
mod playing;
mod solution;
mod solver;

pub use cancel::Cancel;
pub use playing::Match;
pub use solution::{Reduction, Solution, Verification};
pub use solver::{Solver, solve};
