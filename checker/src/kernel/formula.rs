//! The formula kernel.
//!
//! Invariant: the prover wins from a node's level if the earlier variables have settled its debts.
//! Cost: one set kept for each node.

use super::{earlier, line_to};

use crate::error::{Error, Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD, edge_limit, vertex_limit};
use crate::{Formula, FormulaNode, NodeId, Quantifier, bits::Bits};
use std::collections::BTreeMap;

impl Formula {
    /// Checks that the formula is well formed, and gives each variable's place in the prefix.
    pub(crate) fn levels(&self) -> Result<BTreeMap<u32, usize>> {
        vertex_limit(self.prefix.len()).and(edge_limit(self.clauses.len()))?;
        let levels: BTreeMap<_, _> = self.prefix.iter().map(|&(_, v)| v).zip(0..).collect();
        let named = levels.len() == self.prefix.len() && levels.keys().all(|&v| v as i32 > 0);
        let closed = self.clauses.iter().flatten().all(|l| levels.contains_key(&l.unsigned_abs()));
        require!(named, "statement", "a variable is bound twice or is out of range");
        require!(closed, "statement", "a variable is unbound");
        Ok(levels)
    }
}

pub(crate) fn check(
    nodes: &[FormulaNode],
    formula: &Formula,
    truth: bool,
    mut room: Allowance,
) -> Result<()> {
    let (levels, end) = (formula.levels()?, formula.prefix.len());
    // Literal number 2 * level + value is true when that variable has that value.
    let number = |literal: &i32| 2 * levels[&literal.unsigned_abs()] + usize::from(*literal > 0);
    let debts = if truth { formula.clauses.len() } else { 2 * end };
    room.charge(nodes.len() + 2 * end + formula.clauses.len(), debts / 8 + LIST_OVERHEAD)?;
    let mut settles = vec![Bits::new(debts, []); 2 * end];
    let mut leaves = Vec::new();
    for (place, clause) in formula.clauses.iter().enumerate() {
        if truth {
            clause.iter().map(number).for_each(|literal| settles[literal].insert(place));
        } else {
            clause.iter().map(number).for_each(|literal| settles[literal ^ 1].insert(literal));
            leaves.push(Bits::new(debts, clause.iter().map(number)));
        }
    }
    let stop = Bits::new(debts, 0..debts);
    let derive = |node: &FormulaNode, derived: &[(usize, Bits)]| {
        let decide = |variable: u32, value: bool, child: NodeId, by_prover: bool| {
            let satisfiers = |&&level: &&usize| formula.prefix[level].0 == Quantifier::Exists;
            let level = levels.get(&variable).filter(|l| (satisfiers(l) == truth) == by_prover);
            let wrong =
                || Error::Rejected("quantifier", format!("{variable} is not that player's"));
            let (&level, (later, owed)) = (level.ok_or_else(wrong)?, earlier(derived, child)?);
            require!(level < *later, "level", "{variable} is set out of order");
            Ok((level, owed.clone().minus(&settles[2 * level + usize::from(value)])))
        };
        match *node {
            FormulaNode::Stop if truth => Ok((end, stop.clone())),
            FormulaNode::Falsify(i) if (i as usize) < leaves.len() => {
                Ok((end, leaves[i as usize].clone()))
            }
            FormulaNode::Choose(variable, value, child) => decide(variable, value, child, true),
            FormulaNode::Both(variable, if_false, if_true) => {
                let (level, owed) = decide(variable, false, if_false, false)?;
                Ok((level, owed.or(&decide(variable, true, if_true, false)?.1)))
            }
            _ => Err(Error::Rejected("leaf", "the other player's leaf, or no such clause".into())),
        }
    };
    let mut derived = Vec::with_capacity(nodes.len());
    for (number, node) in nodes.iter().enumerate() {
        let locate = |error: Error| error.at(number, &line_to(nodes, number, move_to));
        derived.push(derive(node, &derived).map_err(locate)?);
    }
    let root = nodes.len().saturating_sub(1);
    let settled = derived.last().is_some_and(|(_, owed)| owed.is_empty());
    require!(settled, "goal", "debts remain (node {root}, line of play: [])");
    Ok(())
}

fn move_to(node: &FormulaNode, child: NodeId) -> Option<String> {
    match *node {
        FormulaNode::Choose(v, value, c) if c == child => Some(format!("{v}={value}")),
        FormulaNode::Both(v, c, d) if c == child || d == child => {
            Some(format!("{v}={}", c != child))
        }
        _ => None,
    }
}
