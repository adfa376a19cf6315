//! Finds the strategy of a formula's winner.
//!
//! The search sets variables in prefix order. Each result is a lemma with its debts (see
//! `spec/proofs.md`), which is reused wherever the debts are settled.

use super::bits::{add_all, has, insert, is_subset, remove, remove_all, set_of, words_for};
use super::subsets::SubsetIndex;
use crate::proof::dag::Dag;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use avoidcert_check::{Formula, FormulaNode, NodeId, Quantifier};
use rustc_hash::FxHashMap;

/// The truth of a well-formed formula, and its winner's strategy.
pub(crate) fn prove_formula(formula: &Formula, watch: &Watch) -> Result<(bool, Vec<FormulaNode>)> {
    if let Some(empty) = formula.clauses.iter().position(Vec::is_empty) {
        return Ok((false, vec![FormulaNode::Falsify(empty as u32)]));
    }
    let mut search = Search::new(formula, watch)?;
    let root = search.solve(0)?;
    Ok((search.lemmas[root.0 as usize].truth, search.dag.trim(root)))
}

struct Lemma {
    truth: bool,
    debts: Vec<u64>,
}

/// Literal number `2 * level + value` is true when the variable of that level has that value.
struct Search<'a> {
    prefix: &'a [(Quantifier, u32)],
    /// Each clause's literals, latest first.
    clauses: Vec<Vec<usize>>,
    /// The clauses that hold each literal.
    holders: Vec<Vec<usize>>,
    /// The settled debts of Falsifier (false literals) and of Satisfier (satisfied clauses).
    settled: [Vec<u64>; 2],
    open_clauses: usize,
    /// For each level, Falsifier's and Satisfier's lemmas.
    known: Vec<Option<[SubsetIndex; 2]>>,
    leaves: FxHashMap<Option<usize>, NodeId>,
    lemmas: Vec<Lemma>,
    dag: Dag<FormulaNode>,
    pace: Pace<'a>,
}

impl<'a> Search<'a> {
    fn new(formula: &'a Formula, watch: &'a Watch) -> Result<Search<'a>> {
        let prefix = &formula.prefix[..];
        let levels: FxHashMap<_, usize> = prefix.iter().map(|&(_, v)| v).zip(0..).collect();
        let number = |literal: &i32| match levels.get(&literal.unsigned_abs()) {
            Some(level) => Ok(2 * level + usize::from(*literal > 0)),
            None => Err(Error::Input(format!("the prefix does not bind literal {literal}"))),
        };
        let mut holders = vec![Vec::new(); 2 * prefix.len()];
        let mut clauses = Vec::new();
        for (place, clause) in formula.clauses.iter().enumerate() {
            let mut literals = clause.iter().map(number).collect::<Result<Vec<_>>>()?;
            literals.sort_unstable_by(|a, b| b.cmp(a));
            literals.dedup();
            literals.iter().for_each(|&literal| holders[literal].push(place));
            clauses.push(literals);
        }
        Ok(Search {
            prefix,
            settled: [2 * prefix.len(), clauses.len()].map(|debts| vec![0; words_for(debts)]),
            open_clauses: clauses.len(),
            clauses,
            holders,
            known: prefix.iter().map(|_| None).collect(),
            leaves: FxHashMap::default(),
            lemmas: Vec::new(),
            dag: Dag::new(),
            pace: Pace::new(watch, "solving the formula"),
        })
    }

    fn solve(&mut self, level: usize) -> Result<NodeId> {
        if self.open_clauses == 0 {
            return Ok(self.leaf(None));
        }
        for (index, settled) in self.known[level].iter_mut().flatten().zip(&self.settled) {
            if let (Some(lemma), _) = index.find(settled) {
                return Ok(NodeId(lemma));
            }
        }
        self.pace.step(1 + self.settled[1].len() / 16)?;
        let node = self.decide(level)?;
        // The lemmas of a long line are all made on the way back.
        self.pace.step(0)?;
        let Lemma { truth, debts } = &self.lemmas[node.0 as usize];
        let empty = || [0, 1].map(|side| SubsetIndex::new(self.settled[side].len()));
        self.known[level].get_or_insert_with(empty)[usize::from(*truth)].insert(debts, node.0);
        Ok(node)
    }

    fn decide(&mut self, level: usize) -> Result<NodeId> {
        let (quantifier, variable) = self.prefix[level];
        let satisfiers = quantifier == Quantifier::Exists;
        let first = (self.urgency(2 * level + 1) > self.urgency(2 * level)) == satisfiers;
        let mut children = [NodeId(0); 2];
        let mut joined = vec![0; self.settled[usize::from(!satisfiers)].len()];
        for value in [first, !first] {
            let literal = 2 * level + usize::from(value);
            let child = self.solve_after(literal)?;
            let Lemma { truth, debts } = &self.lemmas[child.0 as usize];
            if is_subset(debts, &self.settled[usize::from(*truth)]) {
                return Ok(child);
            }
            let (truth, mut debts) = (*truth, debts.clone());
            if truth {
                let satisfied = set_of(debts.len(), self.holders[literal].iter().copied());
                remove_all(&mut debts, &satisfied);
            } else {
                remove(&mut debts, literal ^ 1);
            }
            if truth == satisfiers {
                return Ok(self.add(FormulaNode::Choose(variable, value, child), truth, debts));
            }
            add_all(&mut joined, &debts);
            children[usize::from(value)] = child;
        }
        Ok(self.add(FormulaNode::Both(variable, children[0], children[1]), !satisfiers, joined))
    }

    /// How much the open clauses want this literal: most where few other literals are left.
    fn urgency(&self, literal: usize) -> u64 {
        let open = self.holders[literal].iter().filter(|&&clause| !has(&self.settled[1], clause));
        let later =
            |clause: usize| self.clauses[clause].iter().take_while(|&&l| l > literal).count();
        open.map(|&clause| 1 << (40 - 2 * later(clause).min(20))).sum()
    }

    fn solve_after(&mut self, literal: usize) -> Result<NodeId> {
        let is_open = |clause: &usize| !has(&self.settled[1], *clause);
        let falsified =
            self.holders[literal ^ 1].iter().copied().filter(is_open).filter(|&clause| {
                let literals = &self.clauses[clause];
                literals[0] == literal ^ 1 && literals.get(1) != Some(&literal)
            });
        // The clause with the earliest other literals lets the search skip the most variables.
        if let Some(clause) = falsified.min_by_key(|&clause| &self.clauses[clause]) {
            return Ok(self.leaf(Some(clause)));
        }
        let satisfied: Vec<_> = self.holders[literal].iter().copied().filter(is_open).collect();
        insert(&mut self.settled[0], literal ^ 1);
        satisfied.iter().for_each(|&clause| insert(&mut self.settled[1], clause));
        self.open_clauses -= satisfied.len();
        let child = self.solve(literal / 2 + 1);
        self.open_clauses += satisfied.len();
        satisfied.iter().for_each(|&clause| remove(&mut self.settled[1], clause));
        remove(&mut self.settled[0], literal ^ 1);
        child
    }

    /// The leaf at which this clause is false, or at which none is.
    fn leaf(&mut self, falsified: Option<usize>) -> NodeId {
        if let Some(&node) = self.leaves.get(&falsified) {
            return node;
        }
        let node = match falsified {
            Some(clause) => {
                let debts = set_of(self.settled[0].len(), self.clauses[clause].iter().copied());
                self.add(FormulaNode::Falsify(clause as u32), false, debts)
            }
            None => {
                let debts = set_of(self.settled[1].len(), 0..self.clauses.len());
                self.add(FormulaNode::Stop, true, debts)
            }
        };
        self.leaves.insert(falsified, node);
        node
    }

    fn add(&mut self, node: FormulaNode, truth: bool, debts: Vec<u64>) -> NodeId {
        self.lemmas.push(Lemma { truth, debts });
        self.dag.add(node)
    }
}
