//! The shape of a zone proof.

use avoidcert_core::derivation::Children;
use avoidcert_core::replay::NodeId;
use avoidcert_core::sets::Vertex;

/// A losing set, by its place in the normal form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct EdgeId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ZoneNode {
    Stop,
    Fill(EdgeId),
    Split(Vertex, Vertex, NodeId, NodeId),
    Pair(Vertex, Vertex, NodeId),
    Branch(Vec<Entry>),
    Sum(NodeId, NodeId),
    /// Boxed, so that it does not double the size of every node.
    Potential(Box<Potential>),
}

/// A zone, and the losing sets that it hits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Potential {
    pub zone: Vec<Vertex>,
    pub sets: Vec<EdgeId>,
}

/// What the prover does when the opponent claims this vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Entry {
    /// Claim any vertex that the child's zone leaves out, and go on with the child.
    Reply(Vertex, NodeId),
    /// Play as if the opponent had claimed the vertex of the nearest `Reply` before.
    Like(Vertex),
}

impl Entry {
    pub(super) fn vertex(self) -> Vertex {
        match self {
            Entry::Reply(vertex, _) | Entry::Like(vertex) => vertex,
        }
    }
}

impl Children for ZoneNode {
    fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        match *self {
            ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Potential(..) => {}
            ZoneNode::Split(_, _, c, d) | ZoneNode::Sum(c, d) => [c, d].into_iter().for_each(visit),
            ZoneNode::Pair(_, _, c) => visit(c),
            ZoneNode::Branch(ref entries) => {
                for entry in entries {
                    if let Entry::Reply(_, c) = *entry {
                        visit(c);
                    }
                }
            }
        }
    }
}
