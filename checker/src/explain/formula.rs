//! The line of play in a formula proof.

use super::line::{line_from_root, with_line};
use avoidcert_core::error::{Error, Fault};
use avoidcert_core::replay::NodeId;
use avoidcert_papers::formula_proof::FormulaNode;

pub fn formula(fault: Fault, nodes: &[FormulaNode]) -> Error {
    with_line(fault, |node| line_from_root(nodes, node, formula_move))
}

fn formula_move(node: &FormulaNode, child: NodeId) -> Option<String> {
    match *node {
        FormulaNode::Choose(v, value, next) if next == child => Some(format!("{v}={value}")),
        FormulaNode::Both(v, if_false, _) if if_false == child => Some(format!("{v}=false")),
        FormulaNode::Both(v, _, if_true) if if_true == child => Some(format!("{v}=true")),
        _ => None,
    }
}
