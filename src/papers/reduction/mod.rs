//! Carries a strategy along the constructions, as the paper's proofs do, with no new search.

mod avoider;
mod enforcer;
mod lift;
mod plan;
mod theorem1;

pub(crate) use lift::lift;
pub(crate) use theorem1::theorem1_proof;
