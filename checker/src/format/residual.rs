//! The shape of a residual proof. `spec/residual.md` gives the rule for each step.

use super::bytes::take;
use super::lists::{list, lists};
use super::proof::NodeId;
use super::statement::Vertex;
use crate::error::Result;
use crate::limits::refunding;
use serde::{Deserialize, Serialize};

/// The bincode encodings of the steps, end to end. They take far less memory than the steps would.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script(#[serde(deserialize_with = "list")] pub Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ResidualStep {
    /// Number this game once it is proved.
    Keep,
    /// A numbered game, and the vertices to exchange in it.
    Seen(NodeId, #[serde(deserialize_with = "list")] Vec<(Vertex, Vertex)>),
    Safe,
    Move(Vertex),
    /// What the opponent takes in each case, and the likes: the first is answered as the second.
    Cases(
        #[serde(deserialize_with = "lists")] Vec<Vec<Vertex>>,
        #[serde(deserialize_with = "list")] Vec<(Vertex, Vertex)>,
    ),
    Outlast(Outlast),
    Give(#[serde(deserialize_with = "list")] Vec<Vertex>),
    Pairs(#[serde(deserialize_with = "list")] Vec<(Vertex, Vertex)>),
    /// The vertices of the first part.
    Sum(#[serde(deserialize_with = "list")] Vec<Vertex>),
    Potential,
}

/// A reply to every safe move, where sets are to be avoided.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlast {
    /// The prover's replies to moves outside the pairs.
    #[serde(deserialize_with = "list")]
    pub reserve: Vec<Vertex>,
    #[serde(deserialize_with = "list")]
    pub pairs: Vec<(Vertex, Vertex)>,
    /// Each allows the opponent one move.
    #[serde(deserialize_with = "lists")]
    pub groups: Vec<Vec<Vertex>>,
    /// Pairs, by their places, that show that the opponent cannot hold a vertex of each.
    #[serde(deserialize_with = "list")]
    pub splits: Vec<u32>,
}

impl Script {
    /// Decodes one step at a time. Stop at the first error.
    pub fn steps(&self) -> impl Iterator<Item = Result<ResidualStep>> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || (!rest.is_empty()).then(|| refunding(|| take(&mut rest))))
    }
}
