//! One kernel for each kind of proof in `spec/proofs.md`.

pub mod formula;
pub mod replay;
pub mod zones;

use crate::*;

/// Derives a fact for each node from the facts of earlier nodes, and puts the last to `at_root`.
/// `move_to` names the move by which a node leads to a child, if it does.
fn derive_all<N, Fact>(
    nodes: &[N],
    mut derive: impl FnMut(&N, &[Fact]) -> Result<Fact>,
    at_root: impl Fn(&Fact) -> Result<()>,
    move_to: fn(&N, NodeId) -> Option<String>,
) -> Result<()> {
    require!(!nodes.is_empty(), "goal", "the proof has no nodes");
    let link = |child, parent| Some((parent, move_to(&nodes[parent], NodeId(child as u32))?));
    let parent = |child| (child + 1..nodes.len()).find_map(|parent| link(child, parent));
    let mut facts = Vec::with_capacity(nodes.len());
    for (number, node) in nodes.iter().enumerate() {
        facts.push(derive(node, &facts).map_err(|error| locate(error, number, parent))?);
    }
    at_root(&facts[nodes.len() - 1]).map_err(|error| locate(error, nodes.len() - 1, parent))
}

fn earlier<Fact>(facts: &[Fact], NodeId(node): NodeId) -> Result<&Fact> {
    require!((node as usize) < facts.len(), "order", "node {node} is not an earlier node");
    Ok(&facts[node as usize])
}

/// Adds the node at fault and the moves that lead to it, given each node's parent and last move.
fn locate(error: Error, node: usize, parent: impl Fn(usize) -> Option<(usize, String)>) -> Error {
    let Error::Rejected(rule, cause) = error else { return error };
    // No play is longer, but a chain of unchecked nodes can be.
    let path = std::iter::successors(parent(node), |(node, _)| parent(*node)).take(1 << 16);
    let line: Vec<_> = Vec::from_iter(path).into_iter().rev().map(|(_, last)| last).collect();
    Error::Rejected(rule, format!("{cause} (node {node}, line of play: [{}])", line.join(" ")))
}
