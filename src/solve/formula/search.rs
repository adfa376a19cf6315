//! The search sets variables in prefix order. Each result is a lemma with its debts (see
//! `spec/proofs.md`), which is reused wherever the debts are settled.

use super::propagation::{Conflict, Propagation};
use super::refutation::Refuter;
use super::slots::Slots;
use crate::proof::dag::Dag;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bits::{add_all, flip, has, insert, is_subset, remove, set_of, words_for};
use crate::solve::subsets::SubsetIndex;
use avoidcert_check::{Formula, FormulaNode, NodeId, Quantifier};
use rustc_hash::FxHashMap;

/// The two sides. The side that a lemma wins for is its truth, as a number.
const FALSIFIER: usize = 0;
const SATISFIER: usize = 1;

/// The truth of a formula, and its winner's strategy.
pub(crate) fn prove_formula(formula: &Formula, watch: &Watch) -> Result<(bool, Vec<FormulaNode>)> {
    let clauses = numbered_clauses(formula)?;
    if let Some(empty) = formula.clauses.iter().position(Vec::is_empty) {
        return Ok((false, vec![FormulaNode::Falsify(empty as u32)]));
    }
    let mut holders = vec![Vec::new(); 2 * formula.prefix.len()];
    for (place, clause) in clauses.iter().enumerate() {
        clause.iter().for_each(|&literal| holders[literal].push(place));
    }
    let mut search = Search::new(&formula.prefix, &clauses, &holders, watch);
    let root = match search.propagation.start() {
        Ok(()) => search.solve(0)?,
        Err(conflict) => search.refute(conflict, 0)?,
    };
    Ok((root.truth, search.dag.trim(root.node)))
}

/// The place of each variable in the prefix.
fn levels(formula: &Formula) -> Result<FxHashMap<u32, usize>> {
    let mut levels = FxHashMap::default();
    for (level, &(_, variable)) in formula.prefix.iter().enumerate() {
        if !(1..1 << 31).contains(&variable) {
            return Err(Error::input(format!("variable {variable} is not from 1 to 2^31 - 1")));
        }
        if levels.insert(variable, level).is_some() {
            return Err(Error::input(format!("the prefix binds variable {variable} twice")));
        }
    }
    Ok(levels)
}

fn numbered_clauses(formula: &Formula) -> Result<Vec<Vec<usize>>> {
    let levels = levels(formula)?;
    let number = |literal: &i32| match levels.get(&literal.unsigned_abs()) {
        Some(level) => Ok(2 * level + usize::from(*literal > 0)),
        None => Err(Error::input(format!("the prefix does not bind literal {literal}"))),
    };
    let numbered = |clause: &Vec<i32>| {
        let mut literals = clause.iter().map(number).collect::<Result<Vec<_>>>()?;
        literals.sort_unstable_by(|a, b| b.cmp(a));
        literals.dedup();
        Ok(literals)
    };
    formula.clauses.iter().map(numbered).collect()
}

#[derive(Clone)]
struct Lemma {
    node: NodeId,
    truth: bool,
    /// By their slots. Satisfier also owes every clause that ends before the lemma's level.
    debts: Vec<u64>,
}

struct Search<'a> {
    prefix: &'a [(Quantifier, u32)],
    clauses: &'a [Vec<usize>],
    /// The clauses that hold each literal.
    holders: &'a [Vec<usize>],
    propagation: Propagation<'a>,
    refuter: Refuter<'a>,
    /// For the debts of Falsifier (literals) and of Satisfier (clauses).
    slots: [Slots; 2],
    /// The slots of the false literals, and of the satisfied clauses, that still matter.
    settled: [Vec<u64>; 2],
    /// Each change to `settled` on the way to this level: the side, and the slot.
    flips: Vec<(usize, usize)>,
    open_clauses: usize,
    /// For each level, Falsifier's and Satisfier's lemmas, by their places in `lemmas`.
    known: Vec<Option<[SubsetIndex; 2]>>,
    /// The leaf at which every clause is satisfied.
    stop: NodeId,
    lemmas: Vec<Lemma>,
    dag: Dag<FormulaNode>,
    pace: Pace<'a>,
}

impl<'a> Search<'a> {
    fn new(
        prefix: &'a [(Quantifier, u32)],
        clauses: &'a [Vec<usize>],
        holders: &'a [Vec<usize>],
        watch: &'a Watch,
    ) -> Search<'a> {
        let mut dag = Dag::new();
        let slots =
            [Slots::of_literals(clauses, holders), Slots::of_clauses(prefix.len(), clauses)];
        Search {
            prefix,
            settled: slots.each_ref().map(|slots| vec![0; words_for(slots.count)]),
            slots,
            flips: Vec::new(),
            open_clauses: clauses.len(),
            clauses,
            holders,
            propagation: Propagation::new(prefix, clauses, holders),
            refuter: Refuter::new(prefix, clauses),
            known: prefix.iter().map(|_| None).collect(),
            stop: dag.add(FormulaNode::Stop),
            lemmas: Vec::new(),
            dag,
            pace: Pace::new(watch, "solving the formula"),
        }
    }

    fn solve(&mut self, level: usize) -> Result<Lemma> {
        if self.open_clauses == 0 {
            let debts = self.settled[SATISFIER].clone();
            return Ok(Lemma { node: self.stop, truth: true, debts });
        }
        for (index, settled) in self.known[level].iter_mut().flatten().zip(&self.settled) {
            if let (Some(place), _) = index.find(settled) {
                return Ok(self.lemmas[place as usize].clone());
            }
        }
        self.pace.step(1 + self.settled[SATISFIER].len() / 16)?;
        let mut searched = 0;
        let lemma = self.decide(level, &mut searched)?;
        // The lemmas of a long line are all made on the way back.
        self.pace.step(0)?;
        if searched > 1 || level.is_multiple_of(self.stride()) {
            self.remember(level, lemma.clone());
        }
        Ok(lemma)
    }

    /// A lemma is as wide as the formula, and one on a line without branches is quick to find
    /// again. So a wide formula keeps those only at every so many levels.
    fn stride(&self) -> usize {
        1 + (self.settled[FALSIFIER].len() + self.settled[SATISFIER].len()) / 64
    }

    fn remember(&mut self, level: usize, lemma: Lemma) {
        let empty =
            || [FALSIFIER, SATISFIER].map(|side| SubsetIndex::new(self.settled[side].len()));
        let index = &mut self.known[level].get_or_insert_with(empty)[usize::from(lemma.truth)];
        index.insert(&lemma.debts, self.lemmas.len() as u32);
        self.lemmas.push(lemma);
    }

    /// `searched` counts the values that did not falsify a clause at once.
    fn decide(&mut self, level: usize, searched: &mut u8) -> Result<Lemma> {
        let (quantifier, variable) = self.prefix[level];
        let satisfiers = quantifier == Quantifier::Exists;
        let by_urgency = || (self.urgency(2 * level + 1) > self.urgency(2 * level)) == satisfiers;
        let first = self.propagation.value(level).unwrap_or_else(by_urgency);
        let mut children = [NodeId(0); 2];
        let mut joined = Vec::new();
        for value in [first, !first] {
            let literal = 2 * level + usize::from(value);
            let child = match self.falsified_by(literal) {
                Some(clause) => self.refute(Conflict(clause), level + 1)?,
                None => {
                    *searched += 1;
                    self.solve_after(literal)?
                }
            };
            if is_subset(&child.debts, &self.settled[usize::from(child.truth)]) {
                return Ok(child);
            }
            let Lemma { node, truth, mut debts } = child;
            if truth {
                self.holders[literal]
                    .iter()
                    .for_each(|&clause| remove(&mut debts, self.slots[SATISFIER].of[clause]));
            } else {
                remove(&mut debts, self.slots[FALSIFIER].of[literal ^ 1]);
            }
            if truth == satisfiers {
                let node = self.dag.add(FormulaNode::Choose(variable, value, node));
                return Ok(Lemma { node, truth, debts });
            }
            add_all(&mut debts, &joined);
            joined = debts;
            children[usize::from(value)] = node;
        }
        let node = self.dag.add(FormulaNode::Both(variable, children[0], children[1]));
        Ok(Lemma { node, truth: !satisfiers, debts: joined })
    }

    /// For a clause that has a literal of the present level.
    fn is_open(&self, clause: usize) -> bool {
        !has(&self.settled[SATISFIER], self.slots[SATISFIER].of[clause])
    }

    /// How much the open clauses want this literal: most where few other literals are left.
    fn urgency(&self, literal: usize) -> u64 {
        let open = self.holders[literal].iter().filter(|&&clause| self.is_open(clause));
        let later =
            |clause: usize| self.clauses[clause].iter().take_while(|&&l| l > literal).count();
        open.map(|&clause| 1 << (40 - 2 * later(clause).min(20))).sum()
    }

    fn falsified_by(&self, literal: usize) -> Option<usize> {
        let is_open = |clause: &usize| self.is_open(*clause);
        let falsified =
            self.holders[literal ^ 1].iter().copied().filter(is_open).filter(|&clause| {
                let literals = &self.clauses[clause];
                literals[0] == literal ^ 1 && literals.get(1) != Some(&literal)
            });
        // The clause with the earliest other literals lets the search skip the most variables.
        falsified.min_by_key(|&clause| &self.clauses[clause])
    }

    fn solve_after(&mut self, literal: usize) -> Result<Lemma> {
        let depth = self.propagation.depth();
        let assumed = self.propagation.assume(literal);
        self.pace.step((self.propagation.depth() - depth) / 4)?;
        let child = match assumed {
            Ok(()) => self.search_after(literal),
            Err(conflict) => self.refute(conflict, literal / 2 + 1),
        };
        self.propagation.undo(depth);
        child
    }

    fn search_after(&mut self, literal: usize) -> Result<Lemma> {
        let level = literal / 2;
        let flips = self.flips.len();
        let open_clauses = self.open_clauses;
        self.settle(literal);
        let mut child = self.solve(level + 1)?;
        self.open_clauses = open_clauses;
        for (side, slot) in self.flips.drain(flips..) {
            flip(&mut self.settled[side], slot);
        }
        if child.truth {
            self.slots[SATISFIER].ending[level]
                .iter()
                .for_each(|&slot| insert(&mut child.debts, slot));
        }
        Ok(child)
    }

    /// Makes the literal true, and clears the slots of the debts that end at its level.
    fn settle(&mut self, literal: usize) {
        let Search { slots, settled, flips, .. } = self;
        let mut set = |side: usize, slot, value| {
            let changes = has(&settled[side], slot) != value;
            if changes {
                flip(&mut settled[side], slot);
                flips.push((side, slot));
            }
            changes
        };
        set(FALSIFIER, slots[FALSIFIER].of[literal ^ 1], true);
        for &clause in &self.holders[literal] {
            let was_open = set(SATISFIER, slots[SATISFIER].of[clause], true);
            self.open_clauses -= usize::from(was_open);
        }
        for (side, slots) in slots.iter().enumerate() {
            for &slot in &slots.ending[literal / 2] {
                set(side, slot, false);
            }
        }
    }

    fn refute(&mut self, conflict: Conflict, level: usize) -> Result<Lemma> {
        let (node, debts) = self.refuter.refute(
            conflict,
            level,
            &self.propagation,
            &mut self.dag,
            &mut self.pace,
        )?;
        let debts = debts.into_iter().map(|literal| self.slots[FALSIFIER].of[literal]);
        Ok(Lemma { node, truth: false, debts: set_of(self.settled[FALSIFIER].len(), debts) })
    }
}
