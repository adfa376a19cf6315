//! The shape of a replay proof. `spec/proofs.md` gives its rules.

use crate::sets::Vertex;
use std::fmt;

/// A node of a proof, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(pub u32);

/// 0 is the identity; the listed symmetries count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SymmetryId(pub u32);

/// A move's number. On n vertices it is the move's vertex, plus n if the mover goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Replay {
    pub symmetries: Vec<Symmetry>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// The image of each vertex.
    Given(Vec<Vertex>),
    /// The first, then the second.
    Product(SymmetryId, SymmetryId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Step {
    /// The position after this move becomes the next node.
    New(MoveId),
    /// The symmetry maps the position after this move to an existing node.
    Seen(MoveId, NodeId, SymmetryId),
}

impl MoveId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The move that claims the vertex and does not go on.
impl From<Vertex> for MoveId {
    fn from(vertex: Vertex) -> MoveId {
        MoveId(vertex.0)
    }
}

impl Replay {
    /// The start, and one node for each `New` step.
    pub fn nodes(&self) -> usize {
        1 + self.steps.iter().filter(|step| matches!(step, Step::New(_))).count()
    }
}

impl Step {
    pub fn number(self) -> MoveId {
        match self {
            Step::New(number) | Step::Seen(number, ..) => number,
        }
    }
}

/// A vertex to claim, and whether the mover then goes on though the quota is met.
#[derive(Clone, Copy)]
pub struct Move {
    pub vertex: Vertex,
    pub goes_on: bool,
}

impl Move {
    pub fn numbered(MoveId(number): MoveId, order: usize) -> Move {
        match number.checked_sub(order as u32) {
            Some(vertex) => Move { vertex: Vertex(vertex), goes_on: true },
            None => Move { vertex: Vertex(number), goes_on: false },
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.vertex, if self.goes_on { "+" } else { "" })
    }
}
