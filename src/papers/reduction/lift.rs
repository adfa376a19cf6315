//! Carries a zone proof from a hypergraph to the target of Lemma 7, a corollary, or Theorem 2 or 3.
//!
//! Each of those keeps the source's vertices and adds pairs of twins, numbered consecutively. The
//! prover plays the old strategy, and splits every pair with the opponent.

use crate::game::sets_of;
use crate::proof::dag::{Dag, Node};
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::{
    Construction, EdgeId, Entry, Game, Hypergraph, NodeId, Outcome, Proof, Vertex, ZoneNode,
};

/// The proofs for the target, given the source's normal form and its winner's proof.
/// The source has an edge and a vertex. For Corollary 1, the proof's `Like` entries lose no hits.
pub(crate) fn lift(
    (source, proof): (&Hypergraph, Vec<ZoneNode>),
    construction: &Construction,
    (game, outcome): (&Game, Outcome),
    watch: &Watch,
) -> Result<Vec<Proof>> {
    let target = &sets_of(&game.board)?;
    let common =
        (*construction == Construction::AvoiderAvoider).then(|| Vertex(target.vertices - 1));
    let pace = Pace::new(watch, "carrying the strategy to the target");
    let mut lifter = Lifter { source, target, common, dag: Dag::new(), pace };
    let empty_zone = matches!(proof.last(), Some(ZoneNode::Stop | ZoneNode::Fill(_)));
    let mut root = lifter.copy(proof)?;
    // An empty zone may leave an odd number of vertices over, but one that gains pairs may not.
    let odd_left_over = source.vertices.is_multiple_of(2) != (outcome == Outcome::Second);
    if empty_zone && odd_left_over && common.is_none() {
        root = lifter.leave(Vertex(0), root);
    }
    for twin in (source.vertices..common.map_or(target.vertices, |v| v.0)).step_by(2) {
        root = lifter.dag.add(ZoneNode::Pair(Vertex(twin), Vertex(twin + 1), root));
    }
    let mut proofs = vec![Proof::Zones(lifter.dag.trim(root))];
    if let (Some(common), Outcome::Draw) = (common, outcome) {
        // The second player is safe: the first moves last, and so can be left with the common vertex.
        let leave = ZoneNode::Branch(vec![Entry::Reply(common, NodeId(0))]);
        proofs.push(Proof::Zones(vec![ZoneNode::Stop, leave]));
    }
    Ok(proofs)
}

struct Lifter<'a> {
    source: &'a Hypergraph,
    target: &'a Hypergraph,
    /// The vertex v0 that Corollary 1 adds to every edge. It joins every zone.
    common: Option<Vertex>,
    dag: Dag<ZoneNode>,
    pace: Pace<'a>,
}

impl Lifter<'_> {
    fn copy(&mut self, proof: Vec<ZoneNode>) -> Result<NodeId> {
        let mut copies: Vec<NodeId> = Vec::new();
        for mut node in proof {
            node.each_child(|child| *child = copies[child.0 as usize]);
            copies.push(match (node, self.common) {
                (ZoneNode::Fill(edge), _) => self.fill(edge)?,
                (ZoneNode::Branch(mut entries), Some(common)) => {
                    entries.push(Entry::Like(common));
                    self.dag.add(ZoneNode::Branch(entries))
                }
                (other, _) => self.dag.add(other),
            });
        }
        Ok(copies[copies.len() - 1])
    }

    fn leave(&mut self, vertex: Vertex, child: NodeId) -> NodeId {
        self.dag.add(ZoneNode::Branch(vec![Entry::Reply(vertex, child)]))
    }

    fn fill(&mut self, edge: EdgeId) -> Result<NodeId> {
        let mut set = self.source.edges[edge.0 as usize].clone();
        let filled = self.complete(&mut set, self.source.vertices)?;
        Ok(self.common.map_or(filled, |common| self.leave(common, filled)))
    }

    /// Splits pairs from vertex `next` on, until `set` and the opponent's twins are a losing set.
    fn complete(&mut self, set: &mut Vec<Vertex>, next: u32) -> Result<NodeId> {
        self.pace.step(1)?;
        let edges = &self.target.edges;
        if let Ok(edge) = edges.binary_search(&[&set[..], self.common.as_slice()].concat()) {
            return Ok(self.dag.add(ZoneNode::Fill(EdgeId(edge as u32))));
        }
        // In normal form, the losing sets that extend `set` from `next` on lie together.
        let least = [&set[..], &[Vertex(next)]].concat();
        let later = edges[edges.partition_point(|edge| *edge < least)..].iter();
        let mut extensions = later.map_while(|edge| edge.strip_prefix(&set[..]));
        // Those with both twins of a pair are the copies that the construction does not intend.
        let intended = |added: &&[Vertex]| added.iter().all(|v| (v.0 - next).is_multiple_of(2));
        let twin = extensions.find(intended).expect("every source edge extends to the target")[0].0;
        let mut children = [NodeId(0); 2];
        for (child, chosen) in children.iter_mut().zip(twin..) {
            set.push(Vertex(chosen));
            *child = self.complete(set, twin + 2)?;
            set.pop();
        }
        Ok(self.dag.add(ZoneNode::Split(Vertex(twin), Vertex(twin + 1), children[0], children[1])))
    }
}
