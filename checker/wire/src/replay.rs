//! The bytes of a replay proof.

use crate::reader::{Reader, no_such_value};
use avoidcert_core::error::Result;
use avoidcert_core::replay::{MoveId, Replay, Step, Symmetry, SymmetryId};

pub fn replay(from: &mut Reader) -> Result<Replay> {
    Ok(Replay { symmetries: from.list(symmetry)?, steps: from.list(step)? })
}

fn symmetry(from: &mut Reader) -> Result<Symmetry> {
    Ok(match from.number()? {
        0 => Symmetry::Given(from.vertices()?),
        1 => Symmetry::Product(SymmetryId(from.number()?), SymmetryId(from.number()?)),
        _ => return Err(no_such_value()),
    })
}

fn step(from: &mut Reader) -> Result<Step> {
    Ok(match from.number()? {
        0 => Step::New(MoveId(from.number()?)),
        1 => Step::Seen(MoveId(from.number()?), from.node()?, SymmetryId(from.number()?)),
        _ => return Err(no_such_value()),
    })
}
