//! The certificate, and the one of its proofs, that `show` and `play` follow.

use super::options::LimitOptions;
use crate::library::Solver;
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct ProofChoice {
    /// The certificate, which is verified first
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// Which proof to follow, numbered from 1 as `show` lists them [default: the last]
    #[arg(long, value_name = "N")]
    proof: Option<usize>,
    #[command(flatten)]
    pub limits: LimitOptions,
}

impl ProofChoice {
    /// The certificate, and the index of the proof.
    pub fn open(&self, solver: &Solver) -> Result<(Certified, usize)> {
        let certified = solver.open(&self.certificate)?;
        let proofs = certified.strategies();
        let number = self.proof.unwrap_or(proofs.len());
        if !(1..=proofs.len()).contains(&number) {
            let listed = (1..).zip(&proofs).map(|(n, player)| format!("{n} ({player})"));
            let cause = format!("there is no proof {number}; it has {}", listed.format(", "));
            return Err(Error::file(&self.certificate, cause));
        }
        Ok((certified, number - 1))
    }
}
