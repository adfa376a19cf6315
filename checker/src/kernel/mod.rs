//! One kernel for each kind of proof in `spec/proofs.md`.

pub(crate) mod formula;
pub(crate) mod replay;
pub(crate) mod zones;

use crate::NodeId;
use crate::error::{Result, require};

/// What an earlier node derived.
fn earlier<T>(derived: &[T], NodeId(node): NodeId) -> Result<&T> {
    require!((node as usize) < derived.len(), "order", "node {node} is not an earlier node");
    Ok(&derived[node as usize])
}

/// The moves on some path down to `node`, given the move by which a node leads to a child.
fn line_to<N>(nodes: &[N], node: usize, edge: fn(&N, NodeId) -> Option<String>) -> Vec<String> {
    let (mut child, parents) = (node, nodes.iter().enumerate().skip(node + 1));
    let climb = |(parent, n)| edge(n, NodeId(child as u32)).inspect(|_| child = parent);
    // No play is longer, but a chain of unchecked nodes can be.
    let line: Vec<_> = parents.filter_map(climb).take(crate::MAX_VERTICES).collect();
    line.into_iter().rev().collect()
}
