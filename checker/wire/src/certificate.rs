//! A whole file.

use crate::proofs::{Proof, proof};
use crate::reader::{BYTES, Reader};
use crate::statements::{Form, Statement, statement};
use avoidcert_core::error::{Limit, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::require;

/// How a file begins. The byte of its version follows.
pub const MAGIC: &[u8] = b"avoidcert";

/// The contents of a file, which may be false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub statement: Statement,
    pub form: Form,
    pub proofs: Vec<Proof>,
    /// For other tools. No part of the statement, and never read here.
    pub notes: Vec<u8>,
}

/// Reads a certificate, and checks none of its proofs.
pub fn decode(bytes: &[u8], meter: &Meter) -> Result<Certificate> {
    Limit::FileBytes.admit(bytes.len())?;
    meter.memory(bytes.len(), 1)?;
    let Some(&[version @ 1..=3, ref body @ ..]) = bytes.strip_prefix(MAGIC) else {
        return Err(BYTES.broken("not an avoidcert file of format version 1, 2 or 3"));
    };
    let mut from = Reader::new(body, meter);
    let (statement, form) = statement(&mut from)?;
    let proofs = from.list(proof)?;
    let notes = from.raw_list()?;
    require!(from.rest.is_empty(), BYTES, "spare bytes");
    require!(from.version == version, BYTES, "the version is not the content's");
    Ok(Certificate { statement, form, proofs, notes })
}
