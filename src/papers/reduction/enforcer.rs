//! Lemma 5: Enforcer's zone proof for a false formula.
//!
//! The paper's sets S(i) cut the board into blocks. Avoider loses by entering a block before Enforcer
//! does, and one lemma for each vertex says how. So she keeps the legitimate order, in which Enforcer
//! follows Falsifier's strategy and passes over the variables that it ignores.

use super::plan::{Plan, literal_vertices};
use crate::game::rounds::{ROUND, U1, U2, U3, U4, U5, U6, U7, X1, X2};
use crate::proof::dag::Dag;
use crate::runtime::error::Result;
use crate::runtime::limits::Pace;
use avoidcert_check::{EdgeId, Entry, FormulaNode, Hypergraph, NodeId, Vertex, ZoneNode};
use rustc_hash::FxHashMap;

pub(super) fn proof(plan: &Plan, target: &Hypergraph, pace: Pace) -> Result<Vec<ZoneNode>> {
    let jumps = vec![NodeId(0); target.vertices as usize];
    let (fills, followed) = Default::default();
    let mut builder = Builder { plan, target, dag: Dag::new(), jumps, fills, followed, pace };
    for vertex in (U2..target.vertices).rev() {
        let (first, end) = builder.block(vertex);
        let rest: Vec<_> = (first..end).filter(|&other| other != vertex).collect();
        let punished = builder.punish(&[vertex], &rest, end)?;
        builder.jumps[vertex as usize] = punished.expect("Lemma 5 punishes every jump");
    }
    let root = builder.follow(plan.root())?;
    Ok(builder.dag.trim(root))
}

/// How many vertices Avoider can hold near her jump before she has filled an edge.
const LONGEST_PUNISHMENT: usize = 4;

struct Builder<'a> {
    plan: &'a Plan<'a>,
    target: &'a Hypergraph,
    dag: Dag<ZoneNode>,
    /// For each vertex, the lemma for Avoider having entered its block by it.
    jumps: Vec<NodeId>,
    fills: FxHashMap<usize, NodeId>,
    followed: FxHashMap<NodeId, NodeId>,
    pace: Pace<'a>,
}

impl Builder<'_> {
    /// The first vertex of the block that holds `vertex`, and the first after it.
    fn block(&self, vertex: u32) -> (u32, u32) {
        let base = (vertex - 1) / ROUND * ROUND;
        let (first, end) = match vertex - base {
            U2..X1 => (U2, X1),
            X1..U4 => (X1, U4),
            U4..U6 => (U4, U6),
            _ => (U6, U7 + 1),
        };
        (base + first, self.target.vertices.min(base + end))
    }

    /// A short search for Enforcer's win. Avoider holds `held` and is to move; the vertices `near`
    /// are free, and so are the whole blocks from `untouched` on.
    fn punish(&mut self, held: &[u32], near: &[u32], untouched: u32) -> Result<Option<NodeId>> {
        if near.is_empty() || held.len() == LONGEST_PUNISHMENT {
            return Ok(None);
        }
        let mut answers = Vec::new();
        for &vertex in near {
            let held = [held, &[vertex]].concat();
            let mut answer = self.filled_within(&held);
            let (mut near, mut untouched) = (without(near, vertex), untouched);
            if near.is_empty() && untouched < self.target.vertices {
                let (first, end) = self.block(untouched);
                (near, untouched) = ((first..end).collect(), end);
            }
            for &reply in &near {
                if answer.is_none() {
                    answer = self.punish(&held, &without(&near, reply), untouched)?;
                }
            }
            let Some(answer) = answer else { return Ok(None) };
            answers.push((vertex, answer));
        }
        self.branch(&answers, untouched).map(Some)
    }

    /// An edge among these few vertices.
    fn filled_within(&mut self, held: &[u32]) -> Option<NodeId> {
        let subset =
            |bits: u32| (0..held.len()).filter(move |i| bits >> i & 1 == 1).map(|i| held[i]);
        (1..1 << held.len()).find_map(|bits| self.fill(subset(bits)))
    }

    fn fill(&mut self, vertices: impl Iterator<Item = u32>) -> Option<NodeId> {
        let mut set: Vec<_> = vertices.filter(|&v| v < self.target.vertices).map(Vertex).collect();
        set.sort_unstable();
        set.dedup();
        let edge = self.target.edges.binary_search(&set).ok()?;
        let add = || self.dag.add(ZoneNode::Fill(EdgeId(edge as u32)));
        Some(*self.fills.entry(edge).or_insert_with(add))
    }

    /// These answers, and the punishment of every jump to `untouched` or later.
    fn branch(&mut self, answers: &[(u32, NodeId)], untouched: u32) -> Result<NodeId> {
        let mut entries: Vec<_> =
            answers.iter().map(|&(v, child)| Entry::Reply(Vertex(v), child)).collect();
        for jump in untouched..self.target.vertices {
            // Each odd u lies in every edge of the vertex before it, so Lemma 1 answers it.
            let dominated = matches!(jump % ROUND, U1 | U3 | U5);
            let punished = Entry::Reply(Vertex(jump), self.jumps[jump as usize]);
            entries.push(if dominated { Entry::Like(Vertex(jump)) } else { punished });
        }
        self.pace.step(entries.len())?;
        Ok(self.dag.add(ZoneNode::Branch(entries)))
    }

    /// Avoider must claim `vertex`, the last of its block, and then `next` applies.
    fn force(&mut self, vertex: u32, next: NodeId) -> Result<NodeId> {
        self.branch(&[(vertex, next)], self.block(vertex).1)
    }

    /// The lemma that carries out a node of Falsifier's strategy.
    fn follow(&mut self, node: NodeId) -> Result<NodeId> {
        if let Some(&known) = self.followed.get(&node) {
            return Ok(known);
        }
        let lemma = match self.plan.node(node) {
            FormulaNode::Stop => unreachable!("only Satisfier stops"),
            FormulaNode::Falsify(clause) => {
                let plan = self.plan;
                let vertices = plan.formula.clauses[clause as usize].iter().flat_map(|&literal| {
                    let x = plan.x(literal.unsigned_abs());
                    let u = if x % ROUND == X1 { x - X1 + U5 } else { x - X2 + U7 };
                    [literal_vertices(x, literal > 0).0, u]
                });
                self.fill(vertices).expect("each clause has an edge")
            }
            FormulaNode::Choose(variable, value, child) => {
                let (x, next) = (self.plan.x(variable), self.follow(child)?);
                let with_u5 = self.force(x - X1 + U5, next)?;
                self.force(literal_vertices(x, value).1, with_u5)?
            }
            FormulaNode::Both(variable, if_false, if_true) => {
                self.let_her_choose(self.plan.x(variable), [if_false, if_true])?
            }
        };
        self.followed.insert(node, lemma);
        Ok(lemma)
    }

    fn let_her_choose(&mut self, x: u32, children: [NodeId; 2]) -> Result<NodeId> {
        let u7 = x - X2 + U7;
        let mut answers = Vec::new();
        for (literal, child) in (x..).zip(children) {
            let next = self.follow(child)?;
            let answer = if u7 < self.target.vertices { self.force(u7, next)? } else { next };
            answers.push((literal, answer));
        }
        // If she claims u7 first, `branch` answers it like the barred vertex.
        self.branch(&answers, u7)
    }
}

fn without(vertices: &[u32], vertex: u32) -> Vec<u32> {
    vertices.iter().copied().filter(|&other| other != vertex).collect()
}
