//! The formula kernel.
//!
//! Invariant: the prover wins from a node's level if the earlier variables have settled its debts.
//! Cost: a set of debts for each node.

use super::derivation::{Earlier, derive_all};
use super::fault::Fault;
use crate::bits::Bits;
use crate::error::{Result, Rule, require};
use crate::format::proof::{FormulaNode, NodeId};
use crate::format::statement::{Formula, Quantifier};
use crate::meaning::formula::Levels;
use crate::meaning::sets::normal;

#[derive(Clone, Copy, PartialEq)]
enum Prover {
    /// His debts are clauses. Making a literal true settles those that hold it.
    Satisfier,
    /// His debts are literals. Making a literal true settles its negation.
    Falsifier,
}

struct Lemma {
    level: usize,
    debts: Bits,
}

struct Kernel<'a> {
    prefix: &'a [(Quantifier, u32)],
    levels: &'a Levels,
    prover: Prover,
    /// The literals of each clause, and the clauses of each literal.
    clauses: Vec<Vec<u32>>,
    holders: Vec<Vec<u32>>,
}

/// The number of the literal that is true when the variable of this level has this value.
fn literal(level: usize, value: bool) -> usize {
    2 * level + usize::from(value)
}

pub fn check(
    nodes: &[FormulaNode],
    formula: &Formula,
    levels: &Levels,
    truth: bool,
) -> std::result::Result<(), Fault> {
    let kernel = Kernel::new(formula, levels, truth);
    derive_all(nodes, |node, earlier| kernel.derive(node, earlier), root)
}

impl<'a> Kernel<'a> {
    fn new(formula: &'a Formula, levels: &'a Levels, truth: bool) -> Kernel<'a> {
        let number = |written: &i32| literal(levels[&written.unsigned_abs()], *written > 0) as u32;
        let numbered = |clause: &Vec<i32>| normal(clause.iter().map(number).collect());
        let clauses: Vec<Vec<u32>> = formula.clauses.iter().map(numbered).collect();
        let mut holders = vec![Vec::new(); 2 * formula.prefix.len()];
        for (place, clause) in clauses.iter().enumerate() {
            for &literal in clause {
                holders[literal as usize].push(place as u32);
            }
        }
        let prover = if truth { Prover::Satisfier } else { Prover::Falsifier };
        Kernel { prefix: &formula.prefix, levels, prover, clauses, holders }
    }

    fn derive(&self, node: &FormulaNode, earlier: &Earlier<Lemma>) -> Result<Lemma> {
        match *node {
            FormulaNode::Stop => self.stop(),
            FormulaNode::Falsify(clause) => self.falsify(clause as usize),
            FormulaNode::Choose(variable, value, child) => {
                self.choose(variable, value, child, earlier)
            }
            FormulaNode::Both(variable, if_false, if_true) => {
                self.both(variable, if_false, if_true, earlier)
            }
        }
    }

    /// `Stop`: past the prefix, Satisfier owes every clause.
    fn stop(&self) -> Result<Lemma> {
        require!(self.prover == Prover::Satisfier, Rule::Leaf, "only Satisfier can stop");
        let debts = Bits::of(self.clauses.len(), 0..self.clauses.len());
        Ok(Lemma { level: self.prefix.len(), debts })
    }

    /// `Falsify(i)`: past the prefix, Falsifier owes the literals of clause i.
    fn falsify(&self, clause: usize) -> Result<Lemma> {
        require!(self.prover == Prover::Falsifier, Rule::Leaf, "only Falsifier can name a clause");
        require!(clause < self.clauses.len(), Rule::Leaf, "there is no clause {clause}");
        let debts =
            Bits::of(2 * self.prefix.len(), self.clauses[clause].iter().map(|&l| l as usize));
        Ok(Lemma { level: self.prefix.len(), debts })
    }

    /// `Choose(v, value, c)`: the prover sets v, and owes what that value leaves of c's debts.
    fn choose(
        &self,
        v: u32,
        value: bool,
        child: NodeId,
        earlier: &Earlier<Lemma>,
    ) -> Result<Lemma> {
        let level = self.level_of(v, true)?;
        Ok(Lemma { level, debts: self.debts_left(level, value, earlier.get(child)?)? })
    }

    /// `Both(v, c, d)`: the opponent sets v, so the prover owes what either value leaves.
    fn both(&self, v: u32, c: NodeId, d: NodeId, earlier: &Earlier<Lemma>) -> Result<Lemma> {
        let level = self.level_of(v, false)?;
        let if_false = self.debts_left(level, false, earlier.get(c)?)?;
        let if_true = self.debts_left(level, true, earlier.get(d)?)?;
        Ok(Lemma { level, debts: if_false.union(&if_true) })
    }

    /// `quantifier`: the variable is in the prefix, and the right player sets it.
    fn level_of(&self, variable: u32, set_by_prover: bool) -> Result<usize> {
        let provers = match self.prover {
            Prover::Satisfier => Quantifier::Exists,
            Prover::Falsifier => Quantifier::ForAll,
        };
        match self.levels.get(&variable) {
            Some(&level) if (self.prefix[level].0 == provers) == set_by_prover => Ok(level),
            _ => Err(Rule::Quantifier.broken(format!("{variable} is not that player's"))),
        }
    }

    /// `level`: the child's level comes later. Gives its debts, less those that the value settles.
    fn debts_left(&self, level: usize, value: bool, child: &Lemma) -> Result<Bits> {
        require!(level < child.level, Rule::Level, "{} is set out of order", self.prefix[level].1);
        let mut debts = child.debts.clone();
        match self.prover {
            Prover::Satisfier => {
                for &clause in &self.holders[literal(level, value)] {
                    debts.remove(clause as usize);
                }
            }
            Prover::Falsifier => debts.remove(literal(level, !value)),
        }
        Ok(debts)
    }
}

/// `goal`: the root has no debts.
fn root(lemma: &Lemma) -> Result<()> {
    require!(lemma.debts.is_empty(), Rule::Goal, "debts remain");
    Ok(())
}
