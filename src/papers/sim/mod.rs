//! Certificates for Sim: policies such as the three rules, and a small winning strategy.

mod advice;
mod annealing;
mod clique;
mod policy;
mod rulings;
mod small;

pub(crate) use advice::{Answer, advice};
pub(crate) use clique::{Position, members};
pub(crate) use policy::policy;
pub(crate) use rulings::{MiniBoard, Rulebook};
pub(crate) use small::small_strategy;
