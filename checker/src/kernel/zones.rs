//! The zone kernel.
//!
//! Invariant: each node's `Lemma` is true of the game on its zone alone, opponent first.
//! Cost: a few set operations for each node and entry, and five sets kept for each node.

use super::{earlier, line_to};
use crate::demand::{Goal, Player};
use crate::error::{Error, Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD};
use crate::{EdgeId, Entry, Hypergraph, NodeId, Vertex, ZoneNode, bits::Bits};

#[derive(Clone)]
struct Lemma {
    zone: Bits,
    /// The losing sets in which the opponent will own a vertex.
    hits: Bits,
    fills: Option<Fills>,
}

/// The opponent will own a set of `used`, given all of `needs` and one of each pair in `paired`.
#[derive(Clone)]
struct Fills {
    needs: Bits,
    paired: Bits,
    used: Bits,
}

impl Fills {
    fn given(&self, vertex: usize) -> Fills {
        Fills { needs: self.needs.clone().without(vertex), ..self.clone() }
    }

    fn join(self, other: Fills) -> Fills {
        let (needs, paired) = (self.needs.or(&other.needs), self.paired.or(&other.paired));
        Fills { needs, paired, used: self.used.or(&other.used) }
    }
}

struct Kernel<'a> {
    sets: &'a Hypergraph,
    /// The losing sets that hold each vertex.
    at: Vec<Bits>,
    /// A vertex is split against one partner only, so a set of pairs is a set of vertices.
    partner: Vec<Option<usize>>,
    nothing: Lemma,
    lemmas: Vec<Lemma>,
}

pub(crate) fn check(
    nodes: &[ZoneNode],
    sets: &Hypergraph,
    goal: Goal,
    (mut room, work): (Allowance, &mut Allowance),
) -> Result<()> {
    let (order, size) = (sets.vertices as usize, sets.edges.len());
    let set_count = if nodes.iter().any(|n| matches!(n, ZoneNode::Fill(_))) { 3 } else { 1 };
    room.charge(order, size / 8 + LIST_OVERHEAD)?;
    room.charge(nodes.len(), set_count * ((order + size) / 8 + 3 * LIST_OVERHEAD))?;
    for node in nodes {
        let entries = if let ZoneNode::Branch(entries) = node { entries.len() } else { 0 };
        work.charge(entries + 1, (order + size) / 16 + 128)?;
    }
    let mut at = vec![Bits::new(size, []); order];
    for (edge, set) in sets.edges.iter().enumerate() {
        set.iter().for_each(|v| at[v.index()].insert(edge));
    }
    let nothing = Lemma { zone: Bits::new(order, []), hits: Bits::new(size, []), fills: None };
    let lemmas = Vec::with_capacity(nodes.len());
    let mut kernel = Kernel { sets, at, partner: vec![None; order], nothing, lemmas };
    for (number, node) in nodes.iter().enumerate() {
        let locate = |error: Error| error.at(number, &line_to(nodes, number, move_to));
        let lemma = kernel.derive(node).map_err(locate)?;
        kernel.lemmas.push(lemma);
    }
    require!(!nodes.is_empty(), "goal", "the proof has no nodes");
    kernel.root(goal).map_err(|error| error.at(nodes.len() - 1, &[]))
}

impl Kernel<'_> {
    fn derive(&mut self, node: &ZoneNode) -> Result<Lemma> {
        let lemma = match *node {
            ZoneNode::Stop => self.nothing.clone(),
            ZoneNode::Fill(edge) => self.fill(edge)?,
            ZoneNode::Split(a, b, c, d) => self.split(self.vertex(a)?, self.vertex(b)?, c, d)?,
            ZoneNode::Pair(a, b, child) => self.pair(self.vertex(a)?, self.vertex(b)?, child)?,
            ZoneNode::Branch(ref entries) => self.branch(entries)?,
        };
        let outside = |f: &Fills| f.needs.clone().or(&f.paired).and(&lemma.zone).is_empty();
        require!(lemma.fills.iter().all(outside), "needs", "a needed vertex lies in the zone");
        Ok(lemma)
    }

    fn vertex(&self, vertex: Vertex) -> Result<usize> {
        require!(vertex.0 < self.sets.vertices, "range", "there is no vertex {vertex}");
        Ok(vertex.index())
    }

    fn fill(&self, EdgeId(edge): EdgeId) -> Result<Lemma> {
        let (edge, size) = (edge as usize, self.sets.edges.len());
        require!(edge < size, "range", "there is no losing set {edge}");
        let needs = Bits::new(self.at.len(), self.sets.edges[edge].iter().map(|v| v.index()));
        let fills =
            Fills { needs, paired: self.nothing.zone.clone(), used: Bits::new(size, [edge]) };
        Ok(Lemma { fills: Some(fills), ..self.nothing.clone() })
    }

    fn split(&mut self, a: usize, b: usize, if_a: NodeId, if_b: NodeId) -> Result<Lemma> {
        let mut partners = |v: usize, w| *self.partner[v].get_or_insert(w) == w;
        require!(a != b && partners(a, b) && partners(b, a), "split", "pairs overlap");
        let side = |vertex, child| match earlier(&self.lemmas, child)? {
            Lemma { zone, fills: Some(fills), .. } if zone.is_empty() => Ok(fills.given(vertex)),
            _ => Err(Error::Rejected("split", "a child has a zone, or fills nothing".into())),
        };
        let mut fills = side(a, if_a)?.join(side(b, if_b)?);
        [a, b].into_iter().for_each(|v| fills.paired.insert(v));
        Ok(Lemma { fills: Some(fills), ..self.nothing.clone() })
    }

    /// Lemma 2 of the paper: the opponent can be made to claim one of a and b.
    fn pair(&self, a: usize, b: usize, child: NodeId) -> Result<Lemma> {
        let Lemma { mut zone, hits, mut fills } = earlier(&self.lemmas, child)?.clone();
        require!(a != b && !zone.has(a) && !zone.has(b), "pair", "the pair overlaps the zone");
        [a, b].into_iter().for_each(|v| zone.insert(v));
        if self.partner[a] == Some(b) {
            fills = fills.map(|f| Fills { paired: f.paired.without(a).without(b), ..f });
        }
        Ok(Lemma { zone, hits: self.at[a].clone().and(&self.at[b]).or(&hits), fills })
    }

    fn branch(&self, entries: &[Entry]) -> Result<Lemma> {
        let mut zone = self.nothing.zone.clone();
        for &(Entry::Reply(vertex, _) | Entry::Like(vertex)) in entries {
            zone.insert(self.vertex(vertex)?);
        }
        let distinct = zone.count() == entries.len();
        require!(distinct && !entries.is_empty(), "branch", "a vertex repeats, or there is none");
        let Entry::Reply(first, child) = entries[0] else {
            return Err(Error::Rejected("like", "no reply comes before it".into()));
        };
        let mut model = (first, earlier(&self.lemmas, child)?);
        let (mut hits, mut fills) = self.reply(&zone, model)?;
        for entry in &entries[1..] {
            match *entry {
                Entry::Like(vertex) => hits = hits.and(&self.like(vertex, model)?),
                Entry::Reply(vertex, child) => {
                    model = (vertex, earlier(&self.lemmas, child)?);
                    let (also_hits, also_fills) = self.reply(&zone, model)?;
                    hits = hits.and(&also_hits);
                    fills = fills.zip(also_fills).map(|(fills, also)| fills.join(also));
                }
            }
        }
        Ok(Lemma { zone, hits, fills })
    }

    fn reply(&self, zone: &Bits, (w, child): (Vertex, &Lemma)) -> Result<(Bits, Option<Fills>)> {
        let inside = !child.zone.has(w.index()) && child.zone.clone().minus(zone).is_empty();
        require!(inside, "reply", "the answer to {w} plays on a vertex that is not free");
        let even = child.zone.is_empty() || (zone.count() - child.zone.count()).is_multiple_of(2);
        require!(even, "parity", "the answer to {w} leaves an odd number of vertices over");
        let fills = child.fills.as_ref().map(|fills| fills.given(w.index()));
        Ok((child.hits.clone().or(&self.at[w.index()]), fills))
    }

    /// Lemma 1 of the paper: answer w as if it were u. Gives the hits; the fills are u's.
    fn like(&self, w: Vertex, (u, child): (Vertex, &Lemma)) -> Result<Bits> {
        let (at_u, at_w) = (&self.at[u.index()], &self.at[w.index()]);
        let kept = |fills: &Fills| fills.used.clone().and(at_u).minus(at_w).is_empty();
        require!(child.fills.iter().all(kept), "like", "a used set holds {u} but not {w}");
        Ok(child.hits.clone().minus(at_u).or(at_w))
    }

    fn root(&self, goal: Goal) -> Result<()> {
        let Lemma { zone, hits, fills } = &self.lemmas[self.lemmas.len() - 1];
        let even = (self.at.len() - zone.count()).is_multiple_of(2);
        let in_turn = zone.is_empty() || even == (goal.prover == Player::Second);
        require!(in_turn, "parity", "the prover would have to move first in the root's zone");
        let avoids = !goal.binds(goal.prover) || hits.count() == self.sets.edges.len();
        require!(avoids, "goal", "the prover may complete a losing set");
        let settled = |fills: &Fills| fills.needs.is_empty() && fills.paired.is_empty();
        let forces = !goal.forces() || fills.as_ref().is_some_and(settled);
        require!(forces, "goal", "the opponent is not forced to complete a losing set");
        Ok(())
    }
}

fn move_to(node: &ZoneNode, child: NodeId) -> Option<String> {
    match *node {
        ZoneNode::Split(v, _, c, _) | ZoneNode::Split(_, v, _, c) if c == child => {
            Some(v.to_string())
        }
        ZoneNode::Pair(a, b, c) if c == child => Some(format!("{a}|{b}")),
        ZoneNode::Branch(ref entries) => entries.iter().find_map(|entry| match *entry {
            Entry::Reply(v, c) if c == child => Some(v.to_string()),
            _ => None,
        }),
        _ => None,
    }
}
