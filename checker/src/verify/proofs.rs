//! A certificate's proofs, which its claims use up in order.

use super::folder::Folder;
use crate::explain;
use avoidcert_core::error::{Error, PROOFS, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::{self, Demands, Replay};
use avoidcert_core::require;
use avoidcert_core::setup::Setup;
use avoidcert_wire::Proof;

pub struct Proofs<'a> {
    pub left: &'a [Proof],
    /// Where their parts are, if they may have any.
    #[cfg_attr(not(feature = "lemmas"), expect(dead_code))]
    pub folder: Option<Folder<'a>>,
}

impl<'a> Proofs<'a> {
    pub fn next(&mut self) -> Result<&'a Proof> {
        self.left.split_off_first().ok_or_else(wrong_proof)
    }

    pub fn next_replay(&mut self) -> Result<&'a Replay> {
        match self.next()? {
            Proof::Replay(proof) => Ok(proof),
            _ => Err(wrong_proof()),
        }
    }

    pub fn finish(self) -> Result<()> {
        require!(self.left.is_empty(), PROOFS, "there is a spare proof");
        Ok(())
    }
}

pub fn wrong_proof() -> Error {
    PROOFS.broken("a proof is missing, or is of the wrong kind")
}

pub fn check_replay(
    proof: &Replay,
    setup: &Setup,
    demands: &impl Demands,
    meter: &Meter,
) -> Result<()> {
    match replay::check(proof, setup, demands, meter) {
        Ok(_) => Ok(()),
        Err(fault) => Err(explain::replay(fault, proof, &setup.rules.turns)),
    }
}
