//! Turns a conflict of unit propagation into proof nodes, which must follow the prefix.
//!
//! The variables are eliminated from the conflict and its reasons, latest first. Only one of those
//! clauses has a forced literal true, so their number never grows, whatever the order of the prefix.

use super::propagation::{Conflict, Propagation};
use crate::proof::dag::Dag;
use crate::runtime::error::Result;
use crate::runtime::limits::Pace;
use avoidcert_check::{FormulaNode, NodeId, Quantifier};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// Falsifier wins from the source once these literals, latest first, are false.
struct Derived {
    source: Source,
    debts: Vec<usize>,
}

/// A clause gets its node only when it is first used, since the checker holds each until its last use.
#[derive(Clone, Copy)]
enum Source {
    Clause(usize),
    Node(NodeId),
}

pub(super) struct Refuter<'a> {
    prefix: &'a [(Quantifier, u32)],
    clauses: &'a [Vec<usize>],
    /// Conflicts have much in common, so each node is made once.
    leaves: Vec<Option<NodeId>>,
    resolvents: FxHashMap<[NodeId; 2], NodeId>,
}

impl<'a> Refuter<'a> {
    pub fn new(prefix: &'a [(Quantifier, u32)], clauses: &'a [Vec<usize>]) -> Refuter<'a> {
        Refuter {
            prefix,
            clauses,
            leaves: vec![None; clauses.len()],
            resolvents: FxHashMap::default(),
        }
    }

    /// Falsifier's win from `level`, where the variables before it are set, and its debts.
    pub fn refute(
        &mut self,
        Conflict(conflict): Conflict,
        level: usize,
        propagation: &Propagation,
        dag: &mut Dag<FormulaNode>,
        pace: &mut Pace,
    ) -> Result<(NodeId, Vec<usize>)> {
        let mut by_latest: BTreeMap<Option<usize>, Vec<Derived>> = BTreeMap::new();
        let involved = self.involved(conflict, level, propagation);
        let given = |clause: usize| Derived {
            source: Source::Clause(clause),
            debts: self.clauses[clause].clone(),
        };
        let mut derived: Vec<_> = involved.into_iter().rev().map(given).collect();
        loop {
            for clause in derived {
                pace.step(1 + clause.debts.len() / 64)?;
                by_latest.entry(clause.debts.first().map(|l| l / 2)).or_default().push(clause);
            }
            let (latest, mut bucket) = by_latest.pop_last().expect("the conflict is never used up");
            derived = match latest.filter(|&latest| latest >= level) {
                None => {
                    let Derived { source, debts } = bucket.swap_remove(0);
                    return Ok((self.node(source, dag), debts));
                }
                Some(latest) => match propagation.value(latest) {
                    Some(forced) => self.resolve(latest, forced, bucket, dag),
                    None => bucket.into_iter().map(|clause| self.reduce(clause, dag)).collect(),
                },
            };
        }
    }

    /// The conflict, and the reasons that lead to it for values from `level` on.
    fn involved(&self, conflict: usize, level: usize, propagation: &Propagation) -> Vec<usize> {
        let mut involved = vec![conflict];
        let mut explained = FxHashSet::default();
        let mut place = 0;
        while let Some(&clause) = involved.get(place) {
            let levels = self.clauses[clause].iter().map(|literal| literal / 2);
            for later in levels.take_while(|&later| later >= level) {
                if propagation.value(later).is_some() && explained.insert(later) {
                    involved.push(propagation.reason(later));
                }
            }
            place += 1;
        }
        involved
    }

    fn node(&mut self, source: Source, dag: &mut Dag<FormulaNode>) -> NodeId {
        match source {
            Source::Node(node) => node,
            Source::Clause(clause) => *self.leaves[clause]
                .get_or_insert_with(|| dag.add(FormulaNode::Falsify(clause as u32))),
        }
    }

    /// Resolves the reason for a forced value with each clause that the value harms.
    fn resolve(
        &mut self,
        level: usize,
        forced: bool,
        mut bucket: Vec<Derived>,
        dag: &mut Dag<FormulaNode>,
    ) -> Vec<Derived> {
        let is_reason = |clause: &Derived| clause.debts[0] % 2 == usize::from(forced);
        let reason = bucket.swap_remove(bucket.iter().position(is_reason).expect("it is involved"));
        let resolvent = |harmed: Derived| {
            let sides = if forced { [&reason, &harmed] } else { [&harmed, &reason] };
            let children = sides.map(|side| self.node(side.source, dag));
            let both =
                || dag.add(FormulaNode::Both(self.prefix[level].1, children[0], children[1]));
            let debts = harmed.debts[1..].iter().merge_by(&reason.debts[1..], |a, b| a >= b);
            Derived {
                source: Source::Node(*self.resolvents.entry(children).or_insert_with(both)),
                debts: debts.dedup().copied().collect(),
            }
        };
        bucket.into_iter().map(resolvent).collect()
    }

    /// Falsifier makes the clause's latest literal false.
    fn reduce(&mut self, mut clause: Derived, dag: &mut Dag<FormulaNode>) -> Derived {
        let literal = clause.debts.remove(0);
        let child = self.node(clause.source, dag);
        let choice =
            FormulaNode::Choose(self.prefix[literal / 2].1, literal.is_multiple_of(2), child);
        Derived { source: Source::Node(dag.add(choice)), ..clause }
    }
}
