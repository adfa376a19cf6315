//! Each solver on its own, whether or not `choice` would pick it.

mod cliffs;
mod components;
mod effort;
mod propagation;
mod winners;

use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use avoidcert_check::{Claim, Proof, Statement};

#[track_caller]
pub(super) fn assert_proved(claim: Claim, proofs: Vec<Proof>) {
    let checked = Certified::of(Statement::Single(claim.clone()), proofs, &Notes::default());
    checked.unwrap_or_else(|error| panic!("{error}: {claim:?}"));
}
