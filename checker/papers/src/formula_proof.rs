//! The formula kernel.
//!
//! Invariant: the prover wins from a node's level if the earlier variables have settled its debts.
//! Cost: a set of debts for each node.

use crate::formula::{Formula, Levels, Quantifier};
use avoidcert_core::bits::Bits;
use avoidcert_core::derivation::{Children, Earlier, GOAL, charge_facts, derive_all};
use avoidcert_core::error::{Fault, Result, Rule};
use avoidcert_core::meter::{LIST_OVERHEAD, Meter, bits_bytes};
use avoidcert_core::replay::NodeId;
use avoidcert_core::require;
use avoidcert_core::sets::normal;

const LEAF: Rule = Rule("leaf");
const QUANTIFIER: Rule = Rule("quantifier");
const LEVEL: Rule = Rule("level");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FormulaNode {
    Stop,
    /// A clause, by its place in the formula.
    Falsify(u32),
    /// The prover's variable and its value.
    Choose(u32, bool, NodeId),
    /// The opponent's variable, and the nodes for false and for true.
    Both(u32, NodeId, NodeId),
}

impl Children for FormulaNode {
    fn for_each_child(&self, mut visit: impl FnMut(NodeId)) {
        match *self {
            FormulaNode::Stop | FormulaNode::Falsify(_) => {}
            FormulaNode::Choose(_, _, c) => visit(c),
            FormulaNode::Both(_, c, d) => [c, d].into_iter().for_each(visit),
        }
    }
}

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

/// Checks that the proof shows that the formula has this truth value.
pub fn check(
    nodes: &[FormulaNode],
    formula: &Formula,
    truth: bool,
    meter: &Meter,
) -> Result<(), Fault> {
    let levels = formula.levels()?;
    charge(nodes, formula, truth, meter)?;
    let kernel = Kernel::new(formula, &levels, truth);
    derive_all(nodes, |node, earlier| kernel.derive(node, earlier), root, meter)
}

/// A set of debts for each node, and lists of which clause has which literal.
fn charge(nodes: &[FormulaNode], formula: &Formula, truth: bool, meter: &Meter) -> Result<()> {
    let literals = 2 * formula.prefix.len();
    let debts = if truth { formula.clauses.len() } else { literals };
    let occurrences = formula.clauses.iter().map(Vec::len).sum();
    meter.memory(literals + formula.clauses.len(), LIST_OVERHEAD)?;
    meter.memory(occurrences, 3 * size_of::<u32>())?;
    charge_facts(nodes, bits_bytes(debts), meter)?;
    meter.proof_steps(nodes.len(), debts + 64)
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
        require!(self.prover == Prover::Satisfier, LEAF, "only Satisfier can stop");
        let debts = Bits::of(self.clauses.len(), 0..self.clauses.len());
        Ok(Lemma { level: self.prefix.len(), debts })
    }

    /// `Falsify(i)`: past the prefix, Falsifier owes the literals of clause i.
    fn falsify(&self, clause: usize) -> Result<Lemma> {
        require!(self.prover == Prover::Falsifier, LEAF, "only Falsifier can name a clause");
        require!(clause < self.clauses.len(), LEAF, "there is no clause {clause}");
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
            _ => Err(QUANTIFIER.broken(format!("{variable} is not that player's"))),
        }
    }

    /// `level`: the child's level comes later. Gives its debts, less those that the value settles.
    fn debts_left(&self, level: usize, value: bool, child: &Lemma) -> Result<Bits> {
        require!(level < child.level, LEVEL, "{} is set out of order", self.prefix[level].1);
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
    require!(lemma.debts.is_empty(), GOAL, "debts remain");
    Ok(())
}
