//! Carries a strategy along the constructions, as the paper's proofs do, with no new search.

mod avoider;
mod enforcer;
mod lift;
mod rounds;

pub(crate) use lift::lift;
pub(crate) use rounds::theorem1_proof;
