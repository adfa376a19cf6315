//! Replay proofs, as in `spec/proofs.md`: the prover's move, or every move of the opponent's.

mod cost;
mod demand;
mod dominated;
mod kernel;
mod nodes;
mod proof;
mod symmetries;

pub use demand::{Demand, Demands, InGame};
pub use kernel::{ReplayFault, check};
pub use nodes::{Node, Nodes};
pub use proof::{Move, MoveId, NodeId, Replay, Step, Symmetry, SymmetryId};
pub use symmetries::{SYMMETRY, Symmetries};
