//! Zone proofs, as in `spec/proofs.md`. A zone is the set of vertices on which a lemma plays.

mod cost;
mod incidence;
mod kernel;
mod proof;

pub use kernel::check;
pub use proof::{EdgeId, Entry, Potential, ZoneNode};
