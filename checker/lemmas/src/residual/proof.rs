//! The shape of a residual proof. `spec/residual.md`, `hitting.md` and `offers.md` give the rules.

use avoidcert_core::error::Result;
use avoidcert_core::replay::NodeId;
use avoidcert_core::sets::Vertex;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ResidualStep {
    /// Number this game once it is proved.
    Keep,
    /// A numbered game, and the vertices to exchange in it.
    Seen(NodeId, Vec<(Vertex, Vertex)>),
    Safe,
    Move(Vertex),
    /// What the opponent takes in each case, and the likes: the first is answered as the second.
    Cases(Vec<Vec<Vertex>>, Vec<(Vertex, Vertex)>),
    Outlast(Outlast),
    Give(Vec<Vertex>),
    Pairs(Vec<(Vertex, Vertex)>),
    /// The vertices of the first part.
    Sum(Vec<Vertex>),
    Potential,
    Win,
    /// Vertices that the prover can go on claiming until time is up.
    Refuge(Vec<Vertex>),
    /// What the prover holds in the lemma's game, its free vertices, and its turns.
    Lemma(Vec<Vertex>, Vec<Vertex>, Option<u32>),
    /// Disjoint sets, more than the opponent has time to hit.
    Apart(Vec<Vec<Vertex>>),
    /// The vertices of the first part, and the turns for each part.
    Split(Vec<Vertex>, [u32; 2]),
    Offer(Vec<Vertex>),
    /// The vertices to offer from, and the one that Client keeps of each offer.
    Answers(Vec<Vertex>, Vec<Vertex>),
}

/// A proof's steps, lent one at a time, so that each can reuse the lists of those before.
pub trait Steps {
    fn next_step(&mut self) -> Result<Option<&ResidualStep>>;
}

/// A reply to every safe move, where sets are to be avoided.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outlast {
    /// The prover's replies to moves outside the pairs.
    pub reserve: Vec<Vertex>,
    pub pairs: Vec<(Vertex, Vertex)>,
    /// Each allows the opponent one move.
    pub groups: Vec<Vec<Vertex>>,
    /// Pairs, by their places, that show that the opponent cannot hold a vertex of each.
    pub splits: Vec<u32>,
}
