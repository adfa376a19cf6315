//! The formula kernel.
//!
//! Invariant: the prover wins from a node's level if the earlier variables have settled its debts.
//! Cost: one set kept for each node.

use super::{FormulaNode::*, *};

/// Checks that the formula is well formed, and gives each variable's place in the prefix.
pub fn levels(Formula { prefix, clauses }: &Formula) -> Result<BTreeMap<u32, usize>> {
    Limit::VERTICES.admit(prefix.len()).and(Limit::EDGES.admit(clauses.len()))?;
    let levels: BTreeMap<_, _> = prefix.iter().map(|&(_, v)| v).zip(0..).collect();
    let named = levels.len() == prefix.len() && levels.keys().all(|&v| v as i32 > 0);
    let closed = clauses.iter().flatten().all(|l| levels.contains_key(&l.unsigned_abs()));
    require!(named && closed, "statement", "a variable is unbound, bound twice or out of range");
    Ok(levels)
}

pub fn check(nodes: &[FormulaNode], formula: &Formula, truth: bool) -> Result<()> {
    let (levels, end, clauses) = (levels(formula)?, formula.prefix.len(), &formula.clauses);
    // Literal number 2 * level + value is true when that variable has that value.
    let number = |literal: &i32| 2 * levels[&literal.unsigned_abs()] + usize::from(*literal > 0);
    let debts = if truth { clauses.len() } else { 2 * end };
    MEMORY.charge(nodes.len() + 2 * end + clauses.len(), debts / 8 + LIST_OVERHEAD)?;
    let mut settles = vec![Bits::new(debts, []); 2 * end];
    for (place, clause) in clauses.iter().enumerate() {
        for literal in clause.iter().map(number) {
            let (by, debt) = if truth { (literal, place) } else { (literal ^ 1, literal) };
            settles[by].set(debt, true);
        }
    }
    // What Satisfier owes at the end, and what Falsifier owes at each clause.
    let owed_at = |clause: &Vec<i32>| Bits::new(debts, clause.iter().map(number));
    let everything = Bits::new(debts, 0..debts);
    let leaves = Vec::from_iter(clauses.iter().filter(|_| !truth).map(owed_at));
    let derive = |node: &FormulaNode, facts: &[(usize, Bits)]| {
        let decide = |variable: u32, value: bool, child: NodeId, by_prover: bool| {
            let provers = |level: usize| (formula.prefix[level].0 == Quantifier::Exists) == truth;
            let fits = levels.get(&variable).is_some_and(|&level| provers(level) == by_prover);
            require!(fits, "quantifier", "{variable} is not that player's");
            let (level, (later, owed)) = (levels[&variable], earlier(facts, child)?);
            require!(level < *later, "level", "{variable} is set out of order");
            Ok((level, owed.clone().minus(&settles[2 * level + usize::from(value)])))
        };
        match *node {
            Stop if truth => Ok((end, everything.clone())),
            Falsify(i) if i < leaves.len() as u32 => Ok((end, leaves[i as usize].clone())),
            Choose(variable, value, child) => decide(variable, value, child, true),
            Both(variable, if_false, if_true) => {
                let (level, owed) = decide(variable, false, if_false, false)?;
                Ok((level, owed.or(&decide(variable, true, if_true, false)?.1)))
            }
            _ => reject("leaf", "the other player's leaf, or no such clause"),
        }
    };
    let at_root = |debts| if debts == 0 { Ok(()) } else { reject("goal", "debts remain") };
    derive_all(nodes, derive, |(_, owed)| at_root(owed.count()), move_to)
}

fn move_to(node: &FormulaNode, child: NodeId) -> Option<String> {
    match *node {
        Choose(v, value, c) if c == child => Some(format!("{v}={value}")),
        Both(v, c, _) if c == child => Some(format!("{v}=false")),
        Both(v, _, c) if c == child => Some(format!("{v}=true")),
        _ => None,
    }
}
