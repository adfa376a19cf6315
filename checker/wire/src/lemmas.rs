//! The bytes of zone proofs and proofs in parts.

use crate::reader::{Reader, no_such_value};
use crate::replay::replay;
use avoidcert_core::error::Result;
use avoidcert_core::replay::SymmetryId;
use avoidcert_lemmas::parts::{Part, Top};
use avoidcert_lemmas::zones::{EdgeId, Entry, Potential, ZoneNode};

/// A node of format version 1.
pub fn zone_node(from: &mut Reader) -> Result<ZoneNode> {
    Ok(match from.number()? {
        0 => ZoneNode::Stop,
        1 => ZoneNode::Fill(EdgeId(from.number()?)),
        2 => ZoneNode::Split(from.vertex()?, from.vertex()?, from.node()?, from.node()?),
        3 => ZoneNode::Pair(from.vertex()?, from.vertex()?, from.node()?),
        4 => ZoneNode::Branch(from.list(entry)?),
        _ => return Err(no_such_value()),
    })
}

/// Such a node, a sum or a potential.
pub fn any_zone_node(from: &mut Reader) -> Result<ZoneNode> {
    Ok(match from.number()? {
        0 => zone_node(from)?,
        1 => ZoneNode::Sum(from.node()?, from.node()?),
        2 => ZoneNode::Potential(Box::new(potential(from)?)),
        _ => return Err(no_such_value()),
    })
}

fn potential(from: &mut Reader) -> Result<Potential> {
    Ok(Potential { zone: from.vertices()?, sets: from.list(|from| from.number().map(EdgeId))? })
}

fn entry(from: &mut Reader) -> Result<Entry> {
    Ok(match from.number()? {
        0 => Entry::Reply(from.vertex()?, from.node()?),
        1 => Entry::Like(from.vertex()?),
        _ => return Err(no_such_value()),
    })
}

pub fn top(from: &mut Reader) -> Result<Top> {
    Ok(Top { replay: replay(from)?, parts: from.list(part)? })
}

fn part(from: &mut Reader) -> Result<Part> {
    Ok(Part { node: from.node()?, symmetry: SymmetryId(from.number()?), name: from.raw()? })
}
