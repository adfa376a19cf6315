//! One view of zone proofs and lemma proofs.

use avoidcert_check::{EdgeId, LemmaNode, NodeId, Proof, Vertex, ZoneNode};

#[derive(Clone, Copy)]
pub(super) enum ZoneProof<'a> {
    Zones(&'a [ZoneNode]),
    Lemmas(&'a [LemmaNode]),
}

pub(super) enum Node<'a> {
    Zone(&'a ZoneNode),
    Sum(NodeId, NodeId),
    Potential(&'a [Vertex], &'a [EdgeId]),
}

impl<'a> ZoneProof<'a> {
    /// The proof must be of one of the two kinds.
    pub fn of(proof: &'a Proof) -> ZoneProof<'a> {
        match proof {
            Proof::Zones(nodes) => ZoneProof::Zones(nodes),
            Proof::Lemmas(nodes) => ZoneProof::Lemmas(nodes),
            _ => unreachable!("no other proof has zones"),
        }
    }

    pub fn node_count(self) -> usize {
        match self {
            ZoneProof::Zones(nodes) => nodes.len(),
            ZoneProof::Lemmas(nodes) => nodes.len(),
        }
    }

    pub fn get(self, NodeId(number): NodeId) -> Node<'a> {
        match self {
            ZoneProof::Zones(nodes) => Node::Zone(&nodes[number as usize]),
            ZoneProof::Lemmas(nodes) => match &nodes[number as usize] {
                LemmaNode::Zone(node) => Node::Zone(node),
                LemmaNode::Sum(first, second) => Node::Sum(*first, *second),
                LemmaNode::Potential(vertices, sets) => Node::Potential(vertices, sets),
                _ => unreachable!("the checker accepts no other node"),
            },
        }
    }

    fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        (0..self.node_count() as u32).map(move |number| self.get(NodeId(number)))
    }

    pub fn entry_count(self) -> usize {
        let entries =
            |node| if let Node::Zone(ZoneNode::Branch(all)) = node { all.len() } else { 0 };
        self.nodes().map(entries).sum()
    }

    /// The number of vertices in the zone of each node.
    pub fn zone_sizes(self) -> Vec<usize> {
        let mut sizes = Vec::with_capacity(self.node_count());
        for node in self.nodes() {
            let size_of = |child: NodeId| sizes[child.0 as usize];
            sizes.push(match node {
                Node::Zone(ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Split(..)) => 0,
                Node::Zone(ZoneNode::Pair(_, _, child)) => 2 + size_of(*child),
                Node::Zone(ZoneNode::Branch(entries)) => entries.len(),
                Node::Sum(first, second) => size_of(first) + size_of(second),
                Node::Potential(vertices, _) => vertices.len(),
            });
        }
        sizes
    }
}
