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

/// The opponent's moves on some path of nodes down to `node`, given each node's labelled children.
fn line_to<N>(
    nodes: &[N],
    mut node: usize,
    children: fn(&N) -> Vec<(String, NodeId)>,
) -> Vec<String> {
    let mut line = Vec::new();
    for (parent, content) in nodes.iter().enumerate().skip(node + 1) {
        if let Some((label, _)) = children(content).into_iter().find(|c| c.1.0 as usize == node) {
            line.push(label);
            node = parent;
        }
    }
    line.into_iter().rev().collect()
}
