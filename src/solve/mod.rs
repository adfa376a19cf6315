//! The solvers. Nothing here is trusted: every result goes to the checker.

pub(crate) mod bitboard;
mod bits;
mod canonical;
mod certify;
mod choice;
mod figures;
mod formula;
mod kinds;
pub(crate) mod large_set;
mod prescribed;
mod promise;
mod proof_kinds;
mod question;
mod replay;
pub(crate) mod residual;
mod subsets;
#[cfg(test)]
mod tests;
mod zones;

pub(crate) use certify::{answer, pair, single};
#[cfg(test)]
pub(crate) use choice::prove_by_residual;
pub(crate) use choice::{prove_contest, prove_game};
pub(crate) use formula::prove_formula;
pub(crate) use prescribed::{prove_by_zones, prove_deferring, prove_in_legitimate_order};
pub(crate) use promise::by_promise;
pub use proof_kinds::ProofKinds;
pub(crate) use question::draw_winners;
pub(crate) use residual::Knowledge;
