//! The line of play that leads to a fault. It is worked out only after a rejection.

mod formula;
#[cfg(feature = "lemmas")]
mod lemmas;
mod line;
mod replay;

pub use formula::formula;
#[cfg(feature = "lemmas")]
pub use lemmas::{at_node, part, residual, zones};
pub use replay::replay;
