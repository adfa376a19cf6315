//! Adding a line of play to a rejection.

use avoidcert_core::error::{Error, Fault, Limit};
use avoidcert_core::replay::NodeId;

/// `moves_back` gives the moves that lead to a node, the last one first.
pub fn with_line(fault: Fault, moves_back: impl FnOnce(usize) -> Vec<String>) -> Error {
    match (fault.error, fault.node) {
        (Error::Rejected(rule, cause), Some(node)) => {
            let mut line = moves_back(node);
            line.reverse();
            let line = line.join(" ");
            Error::Rejected(rule, format!("{cause} (node {node}, line of play: [{line}])"))
        }
        (error, _) => error,
    }
}

/// Climbs from a node to the first later one that names it, and so on.
pub fn line_from_root<N>(
    nodes: &[N],
    mut node: usize,
    move_to: fn(&N, NodeId) -> Option<String>,
) -> Vec<String> {
    let mut moves = Vec::new();
    for (parent, candidate) in nodes.iter().enumerate().skip(node + 1) {
        // No play is longer, but a chain of unchecked nodes can be.
        if moves.len() as u64 == Limit::Vertices.most() {
            break;
        }
        if let Some(last) = move_to(candidate, NodeId(node as u32)) {
            moves.push(last);
            node = parent;
        }
    }
    moves
}
