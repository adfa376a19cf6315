//! The zone kernel.
//!
//! Invariant: each node's `Lemma` is true of the game on its zone alone, opponent first.
//! Cost: a few set operations for each node and entry, and a reading of each set of a potential.

use super::cost;
use super::incidence::Incidence;
use super::proof::{EdgeId, Entry, ZoneNode};
use crate::precondition::PlainAvoidance;
use avoidcert_core::bits::Bits;
use avoidcert_core::convention::Goal;
use avoidcert_core::derivation::{Earlier, GOAL, derive_all};
use avoidcert_core::error::{Fault, Result, Rule};
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::{Hypergraph, Vertex};
use avoidcert_core::setup::Setup;

const RANGE: Rule = Rule("range");
const SPLIT: Rule = Rule("split");
const PAIR: Rule = Rule("pair");
const BRANCH: Rule = Rule("branch");
const REPLY: Rule = Rule("reply");
const LIKE: Rule = Rule("like");
const PARITY: Rule = Rule("parity");
const NEEDS: Rule = Rule("needs");
const SUM: Rule = Rule("sum");
const POTENTIAL: Rule = Rule("potential");

/// What one strategy of the prover ensures.
#[derive(Clone)]
struct Lemma {
    zone: Bits,
    /// The losing sets in which the opponent will own a vertex.
    hits: Bits,
    fills: Option<Fills>,
}

/// The opponent will own a set of `used`, given all of `needs` and one of each pair in `pairs`.
#[derive(Clone)]
struct Fills {
    needs: Bits,
    /// A vertex is split against one partner only, so a set of pairs is a set of vertices.
    pairs: Bits,
    used: Bits,
}

impl Fills {
    /// The same, once the opponent is known to own this vertex.
    fn given(&self, vertex: Vertex) -> Fills {
        let mut fills = self.clone();
        fills.needs.remove(vertex.index());
        fills
    }

    /// What holds if either of the two does.
    fn join(self, other: &Fills) -> Fills {
        Fills {
            needs: self.needs.union(&other.needs),
            pairs: self.pairs.union(&other.pairs),
            used: self.used.union(&other.used),
        }
    }
}

struct Kernel<'a> {
    sets: &'a Hypergraph,
    incidence: Incidence,
    /// For each vertex, the one that a `Split` has paired it with.
    partner: Vec<Option<Vertex>>,
}

/// Checks that the proof reaches the goal in this game.
pub fn check(
    nodes: &[ZoneNode],
    game: PlainAvoidance,
    goal: Goal,
    meter: &Meter,
) -> Result<(), Fault> {
    let setup = game.setup();
    cost::charge(nodes, &setup.families[0], meter)?;
    let mut kernel = Kernel::new(&setup.families[0]);
    let meets_goal = |lemma: &Lemma| root(lemma, setup, goal);
    derive_all(nodes, |node, earlier| kernel.derive(node, earlier), meets_goal, meter)
}

impl<'a> Kernel<'a> {
    fn new(sets: &'a Hypergraph) -> Kernel<'a> {
        Kernel { sets, incidence: Incidence::of(sets), partner: vec![None; sets.vertices as usize] }
    }

    fn derive(&mut self, node: &ZoneNode, earlier: &Earlier<Lemma>) -> Result<Lemma> {
        let lemma = match *node {
            ZoneNode::Stop => self.stop(),
            ZoneNode::Fill(set) => self.fill(set)?,
            ZoneNode::Split(a, b, c, d) => self.split(a, b, earlier.get(c)?, earlier.get(d)?)?,
            ZoneNode::Pair(a, b, c) => self.pair(a, b, earlier.get(c)?)?,
            ZoneNode::Branch(ref entries) => self.branch(entries, earlier)?,
            ZoneNode::Sum(c, d) => sum(earlier.get(c)?, earlier.get(d)?)?,
            ZoneNode::Potential(ref listed) => self.potential(&listed.zone, &listed.sets)?,
        };
        needs(&lemma)?;
        Ok(lemma)
    }

    /// `range`: these are vertices of the board. Gives the set of them.
    fn vertices(&self, members: impl IntoIterator<Item = Vertex>) -> Result<Bits> {
        let mut set = Bits::empty(self.sets.vertices as usize);
        for vertex in members {
            require!(vertex.0 < self.sets.vertices, RANGE, "there is no vertex {vertex}");
            set.insert(vertex.index());
        }
        Ok(set)
    }

    /// `range`: this is a losing set of the board. Gives its vertices.
    fn set(&self, EdgeId(number): EdgeId) -> Result<&[Vertex]> {
        let set = self.sets.edges.get(number as usize).map(Vec::as_slice);
        set.ok_or_else(|| RANGE.broken(format!("there is no losing set {number}")))
    }

    /// `Stop`: on the empty zone, nothing is promised.
    fn stop(&self) -> Lemma {
        let zone = Bits::empty(self.sets.vertices as usize);
        Lemma { zone, hits: Bits::empty(self.sets.edges.len()), fills: None }
    }

    /// `Fill(e)`: given all of the losing set e, the opponent owns it.
    fn fill(&self, set: EdgeId) -> Result<Lemma> {
        let fills = Fills {
            needs: self.vertices(self.set(set)?.iter().copied())?,
            pairs: self.vertices([])?,
            used: Bits::of(self.sets.edges.len(), [set.0 as usize]),
        };
        Ok(Lemma { fills: Some(fills), ..self.stop() })
    }

    /// `Split(a, b, c, d)`: if c fills given a, and d fills given b, then either vertex is enough.
    /// Neither child has a zone, and no earlier split pairs a or b with a third vertex.
    fn split(&mut self, a: Vertex, b: Vertex, c: &Lemma, d: &Lemma) -> Result<Lemma> {
        let pair = self.vertices([a, b])?;
        let may_pair = |v: Vertex, w| self.partner[v.index()].is_none_or(|partner| partner == w);
        require!(a != b && may_pair(a, b) && may_pair(b, a), SPLIT, "pairs overlap");
        self.partner[a.index()] = Some(b);
        self.partner[b.index()] = Some(a);

        require!(c.zone.is_empty() && d.zone.is_empty(), SPLIT, "a child has a zone");
        let (Some(if_a), Some(if_b)) = (&c.fills, &d.fills) else {
            return Err(SPLIT.broken("a child fills nothing"));
        };
        let mut fills = if_a.given(a).join(&if_b.given(b));
        fills.pairs = fills.pairs.union(&pair);
        Ok(Lemma { fills: Some(fills), ..self.stop() })
    }

    /// `Pair(a, b, c)`, by Lemma 2 of the paper: two more vertices do c no harm, and the opponent
    /// ends with one of them. That hits the sets with both, and supplies the pair ab.
    fn pair(&self, a: Vertex, b: Vertex, c: &Lemma) -> Result<Lemma> {
        let pair = self.vertices([a, b])?;
        require!(a != b && pair.is_disjoint(&c.zone), PAIR, "the pair overlaps the zone");
        let with_a = self.incidence.sets_with(a).into_owned();
        let with_both = with_a.intersection(&self.incidence.sets_with(b));
        let mut fills = c.fills.clone();
        if let Some(fills) = &mut fills
            && self.partner[a.index()] == Some(b)
        {
            fills.pairs.remove(a.index());
            fills.pairs.remove(b.index());
        }
        Ok(Lemma { zone: pair.union(&c.zone), hits: with_both.union(&c.hits), fills })
    }

    /// `Branch(entries)`: the zone is the entries' vertices, which are distinct. Whichever the
    /// opponent claims, its entry applies, so the branch ensures what all of its entries do.
    fn branch(&self, entries: &[Entry], earlier: &Earlier<Lemma>) -> Result<Lemma> {
        let zone = self.vertices(entries.iter().map(|entry| entry.vertex()))?;
        require!(zone.count() == entries.len(), BRANCH, "a vertex repeats");
        let (mut u, mut child) = match entries.first() {
            Some(&Entry::Reply(u, c)) => (u, earlier.get(c)?),
            Some(Entry::Like(_)) => return Err(LIKE.broken("no reply comes before it")),
            None => return Err(BRANCH.broken("there is no entry")),
        };
        let (mut hits, mut fills) = self.reply(&zone, u, child)?;
        for entry in &entries[1..] {
            match *entry {
                Entry::Reply(w, c) => {
                    u = w;
                    child = earlier.get(c)?;
                    let (its_hits, its_fills) = self.reply(&zone, u, child)?;
                    hits = hits.intersection(&its_hits);
                    fills = fills.zip(its_fills).map(|(so_far, its)| so_far.join(&its));
                }
                Entry::Like(w) => hits = hits.intersection(&self.like(w, u, child)?),
            }
        }
        Ok(Lemma { zone, hits, fills })
    }

    /// `Reply(w, c)`: the opponent claims w, and the prover goes on with c. Its zone is still free,
    /// and it is empty or leaves an even number of vertices over, w among them.
    /// Gives c's hits with the sets at w, and c's fills given w.
    fn reply(&self, zone: &Bits, w: Vertex, c: &Lemma) -> Result<(Bits, Option<Fills>)> {
        require!(
            c.zone.is_subset(zone) && !c.zone.contains(w.index()),
            REPLY,
            "the answer to {w} plays on a vertex that is not free"
        );
        require!(
            c.zone.is_empty() || (zone.count() - c.zone.count()).is_multiple_of(2),
            PARITY,
            "the answer to {w} leaves an odd number of vertices over"
        );
        let hits = c.hits.clone().union(&self.incidence.sets_with(w));
        Ok((hits, c.fills.as_ref().map(|fills| fills.given(w))))
    }

    /// `Like(w)` after `Reply(u, c)`, by Lemma 1 of the paper: answer w as if it were u. Every set
    /// that c uses and that has u must have w. Gives c's hits, less the sets at u, with those at w.
    fn like(&self, w: Vertex, u: Vertex, c: &Lemma) -> Result<Bits> {
        let with_u = &self.incidence.sets_with(u);
        let with_w = &self.incidence.sets_with(w);
        if let Some(fills) = &c.fills {
            let used_with_u = fills.used.clone().intersection(with_u);
            require!(used_with_u.is_subset(with_w), LIKE, "a used set holds {u} but not {w}");
        }
        Ok(c.hits.clone().minus(with_u).union(with_w))
    }

    /// `Potential(vertices, sets)`, by Lu's criterion: the opponent hits all the sets if their
    /// weights add up to less than 1. In an even zone the prover moves last, which may double them.
    fn potential(&self, vertices: &[Vertex], sets: &[EdgeId]) -> Result<Lemma> {
        const ONE: u128 = 1 << 64;
        let zone = self.vertices(vertices.iter().copied())?;
        require!(zone.count() == vertices.len(), POTENTIAL, "a vertex repeats");
        let mut total = 0;
        for &set in sets {
            let size = self.set(set)?.iter().filter(|v| zone.contains(v.index())).count();
            total += ONE >> size.min(64);
        }
        let bound = if vertices.len().is_multiple_of(2) { ONE / 2 } else { ONE };
        require!(total < bound, POTENTIAL, "the sets weigh too much");
        let hits = Bits::of(self.sets.edges.len(), sets.iter().map(|set| set.0 as usize));
        Ok(Lemma { zone, hits, fills: None })
    }
}

/// `Sum(c, d)`: the zones are disjoint, and the prover answers in the one where the opponent moves.
/// If either is even, both lemmas get their hits. If both are odd, only the lemma whose zone fills
/// first is sure to hold, and either may be that one.
fn sum(c: &Lemma, d: &Lemma) -> Result<Lemma> {
    require!(c.zone.is_disjoint(&d.zone), SUM, "the zones overlap");
    let zone = c.zone.clone().union(&d.zone);
    if c.zone.count().is_multiple_of(2) || d.zone.count().is_multiple_of(2) {
        return Ok(Lemma { zone, hits: c.hits.clone().union(&d.hits), fills: None });
    }
    let fills = c.fills.clone().zip(d.fills.as_ref()).map(|(of_c, of_d)| of_c.join(of_d));
    Ok(Lemma { zone, hits: c.hits.clone().intersection(&d.hits), fills })
}

/// `needs`: what the opponent must be given lies outside the zone.
fn needs(lemma: &Lemma) -> Result<()> {
    if let Some(fills) = &lemma.fills {
        let outside = fills.needs.is_disjoint(&lemma.zone) && fills.pairs.is_disjoint(&lemma.zone);
        require!(outside, NEEDS, "a needed vertex lies in the zone");
    }
    Ok(())
}

/// `reply`: the root's zone is free at the start.
/// `parity`: once the other free vertices are gone, the opponent is to move.
/// `goal`: a prover who avoids has every set hit, or blocked from the start. One who forces has
/// fills that need only what the opponent starts with.
fn root(lemma: &Lemma, setup: &Setup, goal: Goal) -> Result<()> {
    let order = setup.order();
    let opponent = goal.prover.other();
    let with_owner = |owner| Bits::of(order, (0..order).filter(|&v| setup.start[v] == owner));
    let free = with_owner(None);
    let given = with_owner(Some(opponent));
    require!(lemma.zone.is_subset(&free), REPLY, "the root's zone is not free");

    let outside = free.count() - lemma.zone.count();
    let opponent_starts = setup.rules.turns.start().mover == opponent;
    require!(
        lemma.zone.is_empty() || outside.is_multiple_of(2) == opponent_starts,
        PARITY,
        "the prover would have to move first in the root's zone"
    );
    for (number, set) in setup.sets_of(goal.prover).iter().enumerate() {
        let is_hit = lemma.hits.contains(number) || set.iter().any(|v| given.contains(v.index()));
        require!(is_hit, GOAL, "the prover may complete a losing set");
    }
    if goal.forces {
        let is_supplied = |fills: &Fills| fills.needs.is_subset(&given) && fills.pairs.is_empty();
        let forced = lemma.fills.as_ref().is_some_and(is_supplied);
        require!(forced, GOAL, "the opponent is not forced to complete a losing set");
    }
    Ok(())
}
