//! The bytes of zone proofs, residual proofs and proofs in parts.

use crate::reader::{Reader, no_such_value};
use crate::replay::replay;
use avoidcert_core::error::Result;
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::SymmetryId;
use avoidcert_lemmas::parts::{Part, Top};
use avoidcert_lemmas::residual::{Outlast, ResidualStep};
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

/// The bytes of a residual proof's steps, end to end. They take far less memory than the steps would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub bytes: Vec<u8>,
    /// Whether it may have the steps of format version 3, and serve turns that are not plain.
    pub is_clocked: bool,
}

pub fn script(from: &mut Reader, is_clocked: bool) -> Result<Script> {
    Ok(Script { bytes: from.raw_list()?, is_clocked })
}

impl Script {
    /// Decodes one step at a time. Stop at the first error.
    pub fn steps<'a>(&'a self, meter: &'a Meter) -> impl Iterator<Item = Result<ResidualStep>> {
        let mut from = Reader::new(&self.bytes, meter);
        std::iter::from_fn(move || {
            (!from.rest.is_empty())
                .then(|| meter.freeing(|| residual_step(&mut from, self.is_clocked)))
        })
    }
}

fn residual_step(from: &mut Reader, is_clocked: bool) -> Result<ResidualStep> {
    Ok(match from.number()? {
        0 => ResidualStep::Keep,
        1 => ResidualStep::Seen(from.node()?, from.pairs()?),
        2 => ResidualStep::Safe,
        3 => ResidualStep::Move(from.vertex()?),
        4 => ResidualStep::Cases(from.list(Reader::vertices)?, from.pairs()?),
        5 => ResidualStep::Outlast(outlast(from)?),
        6 => ResidualStep::Give(from.vertices()?),
        7 => ResidualStep::Pairs(from.pairs()?),
        8 => ResidualStep::Sum(from.vertices()?),
        9 => ResidualStep::Potential,
        10 if is_clocked => ResidualStep::Win,
        11 if is_clocked => ResidualStep::Refuge(from.vertices()?),
        12 if is_clocked => {
            ResidualStep::Lemma(from.vertices()?, from.vertices()?, from.option(Reader::number)?)
        }
        _ => return Err(no_such_value()),
    })
}

fn outlast(from: &mut Reader) -> Result<Outlast> {
    Ok(Outlast {
        reserve: from.vertices()?,
        pairs: from.pairs()?,
        groups: from.list(Reader::vertices)?,
        splits: from.list(Reader::number)?,
    })
}
