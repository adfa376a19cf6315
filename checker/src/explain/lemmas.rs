//! Where a zone proof, a residual proof or a proof in parts went wrong.

use super::line::{line_from_root, with_line};
use avoidcert_core::error::{Error, Fault};
use avoidcert_core::replay::NodeId;
use avoidcert_core::sets::Vertex;
use avoidcert_lemmas::residual::ResidualFault;
use avoidcert_lemmas::zones::{Entry, ZoneNode};

pub fn zones(fault: Fault, nodes: &[ZoneNode]) -> Error {
    with_line(fault, |node| line_from_root(nodes, node, zone_move))
}

pub fn residual(ResidualFault(fault, cases): ResidualFault) -> Error {
    let words = |case: &[Vertex]| case.iter().map(Vertex::to_string).collect::<Vec<_>>().join("+");
    with_line(fault, |_| cases.iter().rev().map(|case| words(case)).collect())
}

/// The kernels for hitting and offers keep no line of play.
pub fn at_node(fault: Fault) -> Error {
    match (fault.error, fault.node) {
        (Error::Rejected(rule, cause), Some(node)) => {
            Error::Rejected(rule, format!("{cause} (node {node})"))
        }
        (error, _) => error,
    }
}

pub fn part(error: Error, file: &str) -> Error {
    match error {
        Error::Rejected(rule, cause) => Error::Rejected(rule, format!("{file}: {cause}")),
        Error::Limit(_) | Error::Stopped => error,
    }
}

fn zone_move(node: &ZoneNode, child: NodeId) -> Option<String> {
    match *node {
        ZoneNode::Split(a, _, if_a, _) if if_a == child => Some(a.to_string()),
        ZoneNode::Split(_, b, _, if_b) if if_b == child => Some(b.to_string()),
        ZoneNode::Pair(a, b, rest) if rest == child => Some(format!("{a}|{b}")),
        ZoneNode::Branch(ref entries) => entries.iter().find_map(|entry| match *entry {
            Entry::Reply(vertex, answer) if answer == child => Some(vertex.to_string()),
            _ => None,
        }),
        // No move leads from a sum to its parts, so the line shows a plus there.
        ZoneNode::Sum(c, d) if c == child || d == child => Some("+".into()),
        _ => None,
    }
}
