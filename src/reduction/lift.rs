//! Carries a zone proof from a hypergraph to the target of Lemma 7, a corollary, or Theorem 2 or 3.
//!
//! Each of those keeps the source's vertices and adds pairs of twins, numbered consecutively. The
//! prover plays the old strategy, and splits every pair with the opponent.

use crate::dag::{Dag, Node};
use crate::error::{Error, Result};
use crate::limits::{Pace, Watch};
use avoidcert_check::{Construction, EdgeId, Entry, Game, Hypergraph, NodeId};
use avoidcert_check::{Outcome, Proof, Vertex, ZoneNode};

/// The proofs for the target, given the source's normal form and its winner's proof.
/// The source has an edge and a vertex. For Corollary 1, the proof's `Like` entries lose no hits.
pub(crate) fn lift(
    (source, proof): (&Hypergraph, Vec<ZoneNode>),
    construction: &Construction,
    (game, outcome): (&Game, Outcome),
    watch: &Watch,
) -> Result<Vec<Proof>> {
    let target = &game.board.losing_sets().map_err(Error::building)?;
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
        let twins = self.completing_twins(&set);
        set.extend(self.common);
        let filled = self.split(&mut set, &twins)?;
        Ok(self.common.map_or(filled, |common| self.leave(common, filled)))
    }

    /// The first twin of each pair such that `edge`, with either twin of each, is a losing set.
    fn completing_twins(&self, edge: &[Vertex]) -> Vec<u32> {
        let order = self.source.vertices;
        // The source's vertices come first, so the sets that extend the edge by twins alone lie together.
        let start =
            self.target.edges.partition_point(|set| set[..] < *[edge, &[Vertex(order)]].concat());
        let extensions = self.target.edges[start..].iter().take_while(|set| set.starts_with(edge));
        let added = extensions.map(|set| &set[edge.len()..]);
        let twins =
            added.map(|added| added.iter().filter(|&&v| Some(v) != self.common).map(|v| v.0));
        let mut first_twins = twins
            .map(Vec::from_iter)
            .filter(|twins| twins.iter().all(|twin| (twin - order).is_multiple_of(2)));
        if self.target.edges.binary_search_by(|set| set[..].cmp(edge)).is_ok() {
            return Vec::new();
        }
        first_twins.next().expect("every source edge extends to the target")
    }

    fn split(&mut self, set: &mut Vec<Vertex>, twins: &[u32]) -> Result<NodeId> {
        let Some((&twin, later)) = twins.split_first() else {
            self.pace.step(1)?;
            let mut sorted = set.clone();
            sorted.sort_unstable();
            let edge = self.target.edges.binary_search(&sorted).expect("twins are interchangeable");
            return Ok(self.dag.add(ZoneNode::Fill(EdgeId(edge as u32))));
        };
        let mut children = [NodeId(0); 2];
        for (child, chosen) in children.iter_mut().zip(twin..) {
            set.push(Vertex(chosen));
            *child = self.split(set, later)?;
            set.pop();
        }
        Ok(self.dag.add(ZoneNode::Split(Vertex(twin), Vertex(twin + 1), children[0], children[1])))
    }
}
