//! The zone kernel.
//!
//! Invariant: each node's `Lemma` is true of the game on its zone alone, opponent first.
//! Cost: a few set operations for each node and entry, and five sets kept for each node.

use super::{Entry::*, ZoneNode::*, *};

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
    fn given(mut self, vertex: usize) -> Fills {
        self.needs.set(vertex, false);
        self
    }

    fn join(self, other: Fills) -> Fills {
        let (needs, paired) = (self.needs.or(&other.needs), self.paired.or(&other.paired));
        Fills { needs, paired, used: self.used.or(&other.used) }
    }
}

struct Kernel<'a> {
    sets: &'a [Set],
    /// The losing sets that hold each vertex.
    at: Vec<Bits>,
    /// A vertex is split against one partner only, so a set of pairs is a set of vertices.
    partner: Vec<Option<usize>>,
    nothing: Lemma,
}

pub fn check(nodes: &[ZoneNode], sets: &Hypergraph, goal: Goal) -> Result<()> {
    let (order, size) = (sets.vertices as usize, sets.edges.len());
    let set_count = if nodes.iter().any(|n| matches!(n, Fill(_))) { 3 } else { 1 };
    MEMORY.charge(order, size / 8 + LIST_OVERHEAD)?;
    MEMORY.charge(nodes.len(), set_count * ((order + size) / 8 + 3 * LIST_OVERHEAD))?;
    let entries = |node: &_| if let Branch(entries) = node { entries.len() } else { 1 };
    PROOF_STEPS.charge(nodes.iter().map(entries).sum(), (order + size) / 16 + 128)?;
    let mut at = vec![Bits::new(size, []); order];
    for (edge, set) in sets.edges.iter().enumerate() {
        set.iter().for_each(|v| at[v.index()].set(edge, true));
    }
    let nothing = Lemma { zone: Bits::new(order, []), hits: Bits::new(size, []), fills: None };
    let mut kernel = Kernel { sets: &sets.edges, at, partner: vec![None; order], nothing };
    let derive = |node: &ZoneNode, lemmas: &[Lemma]| kernel.derive(node, lemmas);
    derive_all(nodes, derive, |root| at_root(root, sets, goal), move_to)
}

impl Kernel<'_> {
    fn derive(&mut self, node: &ZoneNode, lemmas: &[Lemma]) -> Result<Lemma> {
        let side = |vertex, child| Ok::<_, Error>((self.vertex(vertex)?, earlier(lemmas, child)?));
        let lemma = match *node {
            Stop => self.nothing.clone(),
            Fill(EdgeId(edge)) => self.fill(edge as usize)?,
            Split(a, b, if_a, if_b) => self.split(side(a, if_a)?, side(b, if_b)?)?,
            Pair(a, b, child) => self.pair(self.vertex(a)?, side(b, child)?)?,
            Branch(ref entries) => self.branch(entries, lemmas)?,
        };
        let outside = |f: &Fills| f.needs.clone().or(&f.paired).and(&lemma.zone).count() == 0;
        require!(lemma.fills.iter().all(outside), "needs", "a needed vertex lies in the zone");
        Ok(lemma)
    }

    fn vertex(&self, vertex: Vertex) -> Result<usize> {
        require!(vertex.index() < self.at.len(), "range", "there is no vertex {vertex}");
        Ok(vertex.index())
    }

    fn fill(&self, edge: usize) -> Result<Lemma> {
        require!(edge < self.sets.len(), "range", "there is no losing set {edge}");
        let needs = Bits::new(self.at.len(), self.sets[edge].iter().map(|v| v.index()));
        let (paired, used) = (self.nothing.zone.clone(), Bits::new(self.sets.len(), [edge]));
        Ok(Lemma { fills: Some(Fills { needs, paired, used }), ..self.nothing.clone() })
    }

    fn split(&mut self, (a, c): (usize, &Lemma), (b, d): (usize, &Lemma)) -> Result<Lemma> {
        let mut partners = |v: usize, w| *self.partner[v].get_or_insert(w) == w;
        require!(a != b && partners(a, b) && partners(b, a), "split", "pairs overlap");
        let both = c.fills.clone().zip(d.fills.clone());
        let mut fills = both.map(|(if_a, if_b)| if_a.given(a).join(if_b.given(b)));
        let fits = fills.is_some() && c.zone.count() + d.zone.count() == 0;
        require!(fits, "split", "a child has a zone, or fills nothing");
        fills.iter_mut().for_each(|f| [a, b].into_iter().for_each(|v| f.paired.set(v, true)));
        Ok(Lemma { fills, ..self.nothing.clone() })
    }

    /// Lemma 2 of the paper: the opponent can be made to claim one of a and b.
    fn pair(&self, a: usize, (b, child): (usize, &Lemma)) -> Result<Lemma> {
        let Lemma { zone, hits, mut fills } = child.clone();
        let ab = Bits::new(self.at.len(), [a, b]);
        require!(a != b && !zone.has(a) && !zone.has(b), "pair", "the pair overlaps the zone");
        let split = self.partner[a] == Some(b);
        fills = fills.map(|f| if split { Fills { paired: f.paired.minus(&ab), ..f } } else { f });
        Ok(Lemma { zone: zone.or(&ab), hits: self.at[a].clone().and(&self.at[b]).or(&hits), fills })
    }

    fn branch(&self, entries: &[Entry], lemmas: &[Lemma]) -> Result<Lemma> {
        let mut zone = self.nothing.zone.clone();
        for &(Reply(vertex, _) | Like(vertex)) in entries {
            zone.set(self.vertex(vertex)?, true);
        }
        let distinct = zone.count() == entries.len();
        require!(distinct && !entries.is_empty(), "branch", "a vertex repeats, or there is none");
        let mut groups = entries.chunk_by(|_, next| matches!(next, Like(_)));
        let (mut hits, mut fills) = self.answer(&zone, groups.next().unwrap_or(entries), lemmas)?;
        for group in groups {
            let (also_hits, also_fills) = self.answer(&zone, group, lemmas)?;
            hits = hits.and(&also_hits);
            fills = fills.zip(also_fills).map(|(fills, also)| fills.join(also));
        }
        Ok(Lemma { zone, hits, fills })
    }

    /// The hits and fills of a reply to u, and of the `Like` entries that follow it.
    fn answer(&self, zone: &Bits, group: &[Entry], all: &[Lemma]) -> Result<(Bits, Option<Fills>)> {
        let Reply(u, child) = group[0] else { return reject("like", "no reply comes before it") };
        let (child, at_u) = (earlier(all, child)?, &self.at[u.index()]);
        let inside = !child.zone.has(u.index()) && child.zone.clone().minus(zone).count() == 0;
        require!(inside, "reply", "the answer to {u} plays on a vertex that is not free");
        let even = child.zone.count() == 0 || zone.count() % 2 == child.zone.count() % 2;
        require!(even, "parity", "the answer to {u} leaves an odd number of vertices over");
        let mut hits = child.hits.clone().or(at_u);
        // Lemma 1 of the paper: answer w as if it were u.
        for Like(w) | Reply(w, _) in &group[1..] {
            let at_w = &self.at[w.index()];
            let kept = |fills: &Fills| fills.used.clone().and(at_u).minus(at_w).lowest().is_none();
            require!(child.fills.iter().all(kept), "like", "a used set holds {u} but not {w}");
            hits = hits.and(&child.hits.clone().minus(at_u).or(at_w));
        }
        Ok((hits, child.fills.clone().map(|fills| fills.given(u.index()))))
    }
}

fn at_root(Lemma { zone, hits, fills }: &Lemma, sets: &Hypergraph, goal: Goal) -> Result<()> {
    let outside = sets.vertices as usize - zone.count();
    let in_turn = zone.count() == 0 || outside % 2 != goal.prover as usize;
    require!(in_turn, "parity", "the prover would have to move first in the root's zone");
    let avoids = hits.count() == sets.edges.len();
    require!(avoids || !goal.avoids, "goal", "the prover may complete a losing set");
    let forces = fills.as_ref().is_some_and(|f| f.needs.count() + f.paired.count() == 0);
    require!(forces || !goal.forces, "goal", "the opponent is not forced to complete a losing set");
    Ok(())
}

fn move_to(node: &ZoneNode, child: NodeId) -> Option<String> {
    let reply = |e: &Entry| if let Reply(v, c) = *e { (c == child).then_some(v) } else { None };
    match *node {
        Split(v, _, c, _) | Split(_, v, _, c) if c == child => Some(v.to_string()),
        Pair(a, b, c) if c == child => Some(format!("{a}|{b}")),
        Branch(ref entries) => entries.iter().find_map(reply).map(|v| v.to_string()),
        _ => None,
    }
}
