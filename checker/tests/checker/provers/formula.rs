//! A formula's strategy as a whole tree.

use crate::reference::values::truth_after;
use avoidcert_check::{Formula, FormulaNode, NodeId, Proof, Quantifier};

pub fn prove(formula: &Formula, truth: bool) -> Proof {
    let mut nodes = Vec::new();
    add(formula, truth, &[], &mut nodes);
    Proof::Formula(nodes)
}

fn add(formula: &Formula, truth: bool, literals: &[i32], nodes: &mut Vec<FormulaNode>) -> NodeId {
    let falsified = |clause: &Vec<i32>| clause.iter().all(|l| literals.contains(&-l));
    let node =
        match (formula.clauses.iter().position(falsified), formula.prefix.get(literals.len())) {
            (Some(clause), _) => FormulaNode::Falsify(clause as u32),
            (None, None) => FormulaNode::Stop,
            (None, Some(&(quantifier, variable))) => {
                let with =
                    |value| [literals, &[variable as i32 * if value { 1 } else { -1 }]].concat();
                let mut child = |value| add(formula, truth, &with(value), nodes);
                if (quantifier == Quantifier::Exists) == truth {
                    let value = truth_after(formula, &with(true)) == truth;
                    FormulaNode::Choose(variable, value, child(value))
                } else {
                    FormulaNode::Both(variable, child(false), child(true))
                }
            }
        };
    nodes.push(node);
    NodeId(nodes.len() as u32 - 1)
}
