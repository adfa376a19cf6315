//! Certificates for Sim: policies such as the three rules, and a small winning strategy.

mod annealing;
mod clique;
mod policy;
mod rulings;
mod small;

pub(crate) use clique::{Clique, Position, members};
pub(crate) use policy::policy;
pub(crate) use rulings::{MiniBoard, Rulebook};
pub(crate) use small::small_strategy;
