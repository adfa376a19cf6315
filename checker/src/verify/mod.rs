//! From bytes to a verdict: which proofs each statement needs, as in `spec/statements.md`.

mod claims;
mod folder;
#[cfg(feature = "lemmas")]
mod lemmas;
mod papers;
mod proofs;

use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_papers::claim::Claim;
use avoidcert_wire::{Certificate, Statement, decode};
pub use folder::{Files, Folder, Threads};
use proofs::Proofs;
use std::path::Path;

/// A certificate whose statement is true. Only this module makes one. It prints as the statement.
#[derive(Debug)]
pub struct Verified {
    certificate: Certificate,
    /// The claims of a statement that does not spell them out.
    implied: Vec<Claim>,
}

impl Verified {
    pub fn statement(&self) -> &Statement {
        &self.certificate.statement
    }

    /// Each formula and game that the statement decides, with its result, in the order of their
    /// proofs. A construction's target is among them. `LegitimateOrder` and `Dominance` prove their
    /// game's claim under their restriction. `Unbeaten` and `SimPolicy` decide none, so read those
    /// from the [statement](Self::statement).
    pub fn claims(&self) -> &[Claim] {
        match self.statement() {
            Statement::Single(claim) => std::slice::from_ref(claim),
            Statement::Pair(claims) => claims,
            _ => &self.implied,
        }
    }

    #[doc(hidden)]
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }
}

/// Decodes a certificate and checks its proofs against its statement. A proof in parts is rejected.
pub fn verify(bytes: &[u8]) -> Result<Verified> {
    verify_with(bytes, None, &Meter::default())
}

/// The same, within this meter's limits, and with the folder that holds the files of any parts.
pub fn verify_with(bytes: &[u8], folder: Option<&Path>, meter: &Meter) -> Result<Verified> {
    let folder = folder.map(|path| Folder { files: Files::At(path), threads: Threads::ONE });
    verify_in(bytes, folder, meter)
}

/// The same, with threads for the parts.
pub fn verify_in(bytes: &[u8], folder: Option<Folder>, meter: &Meter) -> Result<Verified> {
    let meter = &meter.fork();
    let certificate = decode(bytes, meter)?;
    let mut proofs = Proofs { left: &certificate.proofs, folder };
    let implied = check_statement(&certificate.statement, &mut proofs, meter)?;
    proofs.finish()?;
    Ok(Verified { certificate, implied })
}

/// Gives the claims that the statement implies.
fn check_statement(
    statement: &Statement,
    proofs: &mut Proofs,
    meter: &Meter,
) -> Result<Vec<Claim>> {
    match *statement {
        Statement::Single(ref claim) => claims::claim(claim, proofs, meter)?,
        Statement::Pair([ref source, ref target]) => {
            claims::claim(source, proofs, meter)?;
            claims::claim(target, proofs, meter)?;
        }
        Statement::Unbeaten(ref game, player) => claims::unbeaten(game, player, proofs, meter)?,
        Statement::Reduction(ref source, ref construction) => {
            return papers::reduction(source, construction, proofs, meter);
        }
        Statement::LegitimateOrder(ref formula, truth) => {
            return papers::legitimate_order(formula, truth, proofs, meter);
        }
        Statement::Dominance(ref game, outcome, u, v) => {
            return papers::dominance(game, outcome, [u, v], proofs, meter);
        }
        Statement::SimPolicy(points, policy, wins) => {
            papers::policy(points, policy, wins, proofs, meter)?;
        }
    }
    Ok(Vec::new())
}
