//! Lemma 6: Avoider's zone proof for a true formula.
//!
//! She keeps the legitimate order. When Enforcer jumps ahead she claims the vertex that he should
//! have, pairs off what he skipped, and goes on as if those variables had been set. `docs/slips.md`
//! says where these pairs depart from the paper's Figure 1.

use super::plan::{Plan, literal_vertices};
use crate::game::rounds::{ROUND, U1, U2, U3, U4, U5, U6, U7, X1, X2};
use crate::proof::dag::Dag;
use crate::runtime::error::Result;
use crate::runtime::limits::Pace;
use avoidcert_check::{Entry, Hypergraph, NodeId, Vertex, ZoneNode};
use rustc_hash::FxHashMap;

pub(super) fn proof(plan: &Plan, target: &Hypergraph, pace: Pace) -> Result<Vec<ZoneNode>> {
    let mut dag = Dag::new();
    let stop = dag.add(ZoneNode::Stop);
    let (stages, tails, pairs) = Default::default();
    let mut builder =
        Builder { plan, order: target.vertices, dag, stop, stages, tails, pairs, pace };
    let root = builder.stage(U2, plan.root())?;
    Ok(builder.dag.trim(root))
}

/// Below, `base` is the first vertex of a round, `node` is Satisfier's place in her strategy, and
/// `jump` is the vertex that Enforcer claimed.
struct Builder<'a> {
    plan: &'a Plan<'a>,
    order: u32,
    dag: Dag<ZoneNode>,
    stop: NodeId,
    stages: FxHashMap<(u32, NodeId), NodeId>,
    tails: FxHashMap<(u32, NodeId, u32), NodeId>,
    pairs: FxHashMap<(u32, u32, NodeId), NodeId>,
    pace: Pace<'a>,
}

impl Builder<'_> {
    /// Enforcer is to move, and the vertices from `first` on are free: the paper's set S(i).
    fn stage(&mut self, first: u32, node: NodeId) -> Result<NodeId> {
        if first >= self.order {
            return Ok(self.stop);
        }
        if let Some(&known) = self.stages.get(&(first, node)) {
            return Ok(known);
        }
        let mut entries = Vec::new();
        for jump in first..self.order {
            // Each odd u lies in every edge of the even u before it, so Lemma 1 answers it.
            if matches!(jump % ROUND, U1 | U3 | U5) {
                continue;
            }
            entries.push(Entry::Reply(Vertex(jump), self.answer(first, node, jump)?));
            let dominated = if jump % ROUND == U6 { jump - U6 + U7 } else { jump + 1 };
            if matches!(jump % ROUND, U2 | U4 | U6) && dominated < self.order {
                entries.push(Entry::Like(Vertex(dominated)));
            }
        }
        self.pace.step(entries.len())?;
        let branch = self.dag.add(ZoneNode::Branch(entries));
        self.stages.insert((first, node), branch);
        Ok(branch)
    }

    fn answer(&mut self, first: u32, node: NodeId, jump: u32) -> Result<NodeId> {
        let base = first - first % ROUND;
        match (first - base, jump - base) {
            (U2, _) => self.pair_universal(base, base + U3, node, jump),
            (X1, X1..U4) => self.stage(base + U4, self.plan.advance(node, first, jump == first).1),
            (X1, _) => {
                let (value, node) = self.plan.advance(node, first, true);
                self.pair_u5(base, literal_vertices(first, value).0, node, jump)
            }
            (U4, U4) => self.stage(base + U6, node),
            (U4, _) => self.pair_existential(base, base + U5, node, jump),
            _ => {
                let (value, node) = self.plan.advance(node, base + X2, true);
                let (enforcers, avoiders) = literal_vertices(base + X2, value);
                if jump < base + U7 {
                    let literal = if jump == enforcers { avoiders } else { enforcers };
                    return self.last_of_round(base, literal, node);
                }
                let rest = self.pair_next_round(base, avoiders, node, jump)?;
                Ok(self.pair(enforcers, base + U7, rest))
            }
        }
    }

    /// Pairs off from the universal variable on. `spare` is the earlier vertex that lacks a partner.
    fn pair_universal(&mut self, base: u32, spare: u32, node: NodeId, jump: u32) -> Result<NodeId> {
        if jump == base + U2 {
            return self.stage(base + X1, node);
        }
        // If he jumped to this variable, its imagined value makes his literal true.
        let (value, node) = self.plan.advance(node, base + X1, jump != base + X1 + 1);
        let (enforcers, avoiders) = literal_vertices(base + X1, value);
        let rest = if jump == enforcers {
            self.stage(base + U4, node)?
        } else {
            self.pair_u5(base, enforcers, node, jump)?
        };
        Ok(self.pair(spare, avoiders, rest))
    }

    fn pair_u5(&mut self, base: u32, spare: u32, node: NodeId, jump: u32) -> Result<NodeId> {
        let rest = if jump == base + U4 {
            self.stage(base + U6, node)?
        } else {
            self.pair_existential(base, base + U4, node, jump)?
        };
        Ok(self.pair(spare, base + U5, rest))
    }

    fn pair_existential(
        &mut self,
        base: u32,
        spare: u32,
        node: NodeId,
        jump: u32,
    ) -> Result<NodeId> {
        let (value, node) = self.plan.advance(node, base + X2, true);
        let (enforcers, avoiders) = literal_vertices(base + X2, value);
        let (partner, rest) = match jump - base {
            U6 => (avoiders, self.last_of_round(base, enforcers, node)?),
            X2..U7 => {
                let unclaimed = if jump == enforcers { avoiders } else { enforcers };
                (base + U6, self.last_of_round(base, unclaimed, node)?)
            }
            _ => {
                let rest = self.pair_next_round(base, base + U6, node, jump)?;
                (avoiders, self.pair(enforcers, base + U7, rest))
            }
        };
        Ok(self.pair(spare, partner, rest))
    }

    /// Leaves Enforcer with `literal` or the u after it, and goes on with the next round.
    fn last_of_round(&mut self, base: u32, literal: u32, node: NodeId) -> Result<NodeId> {
        let rest = self.stage(base + ROUND + U2, node)?;
        Ok(self.pair(literal, base + U7, rest))
    }

    fn pair_next_round(
        &mut self,
        base: u32,
        spare: u32,
        node: NodeId,
        jump: u32,
    ) -> Result<NodeId> {
        let base = base + ROUND;
        let rest = match self.tails.get(&(base, node, jump)) {
            Some(&known) => known,
            None => {
                self.pace.step(1)?;
                let tail = self.pair_universal(base, base + U2, node, jump)?;
                self.tails.insert((base, node, jump), tail);
                tail
            }
        };
        Ok(self.pair(spare, base + U3, rest))
    }

    /// After the last round `b` does not exist, and Enforcer, who moves last, is left with `a`.
    fn pair(&mut self, a: u32, b: u32, rest: NodeId) -> NodeId {
        *self.pairs.entry((a, b, rest)).or_insert_with(|| {
            self.dag.add(if b < self.order {
                ZoneNode::Pair(Vertex(a), Vertex(b), rest)
            } else {
                ZoneNode::Branch(vec![Entry::Reply(Vertex(a), rest)])
            })
        })
    }
}
