//! The sizes of a zone proof.

use avoidcert_check::{NodeId, ZoneNode};

pub(super) fn entry_count(nodes: &[ZoneNode]) -> usize {
    let entries = |node: &ZoneNode| if let ZoneNode::Branch(all) = node { all.len() } else { 0 };
    nodes.iter().map(entries).sum()
}

/// The number of vertices in the zone of each node.
pub(super) fn zone_sizes(nodes: &[ZoneNode]) -> Vec<usize> {
    let mut sizes = Vec::with_capacity(nodes.len());
    for node in nodes {
        let size_of = |child: &NodeId| sizes[child.0 as usize];
        sizes.push(match node {
            ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Split(..) => 0,
            ZoneNode::Pair(_, _, child) => 2 + size_of(child),
            ZoneNode::Branch(entries) => entries.len(),
            ZoneNode::Sum(first, second) => size_of(first) + size_of(second),
            ZoneNode::Potential(listed) => listed.zone.len(),
        });
    }
    sizes
}
