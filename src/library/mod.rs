//! What a program calls, and the command line too: a solver, its solutions, and play against them.

mod cancel;
mod many;
mod playing;
mod solution;
mod solver;
mod task;

pub use cancel::Cancel;
pub use playing::Match;
pub use solution::{Reduction, Solution, Verification};
pub use solver::{Solver, solve};
pub use task::Task;
