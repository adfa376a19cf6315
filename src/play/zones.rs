//! Turning a zone or lemma proof, which names no replies, into moves.
//!
//! Invariant, on the opponent's turn: every free vertex is in an open pair, or in the zone of an
//! active branch or potential. The odd zones are rivals two by two, of which one has to keep its
//! promise. One more odd zone may have no rival, or else one vertex may be left for the opponent.

use super::plan::{Method, Plan, Region};
use super::reason::{Pairing, Reason};
use super::zone_proof::zone_sizes;
use crate::game::{Player, Position, Setup};
use avoidcert_check::{EdgeId, Entry, Hypergraph, NodeId, Vertex, ZoneNode};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Zone(Active),
    /// In a pair of which the proof needs the opponent to claim one.
    Paired(Vertex),
    /// Outside every zone, and paired only to keep the turn order.
    Leftover(Vertex),
    /// Claimed by the opponent, really or in the prover's imagination.
    Conceded,
    /// Claimed otherwise, or left for the opponent.
    Done,
}

#[derive(Clone, Copy, PartialEq)]
struct Active {
    node: NodeId,
    /// The sum of two odd zones that makes this zone the rival of another.
    rivalry: Option<NodeId>,
}

type Reply = (Vertex, Reason);

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    proof: &'a [ZoneNode],
    sets: &'a Hypergraph,
    zone_sizes: Arc<[usize]>,
    /// The real vertex for each of the proof's. A `Like` exchanges two.
    real: Vec<Vertex>,
    /// By real vertex.
    places: Vec<Place>,
    /// The reply that the last move calls for, if it calls for one.
    reply: Option<Reply>,
}

impl<'a> Cursor<'a> {
    pub fn new(proof: &'a [ZoneNode], setup: &'a Setup, prover: Player) -> Cursor<'a> {
        let mut cursor = Cursor {
            proof,
            sets: &setup.families[0],
            zone_sizes: zone_sizes(proof).into(),
            real: (0..setup.order()).map(Vertex).collect(),
            places: vec![Place::Done; setup.order() as usize],
            reply: None,
        };
        let root = Active { node: NodeId(proof.len() as u32 - 1), rivalry: None };
        let outside = cursor.enter(Some(root), setup.start.free().collect());
        let prover_opens = setup.start.clock.mover == prover;
        let (opening, rest) = outside.split_at(outside.len().min(prover_opens.into()));
        cursor.reply = opening.first().map(|&vertex| (vertex, Reason::Case));
        cursor.pair_up(rest);
        cursor
    }

    /// The first of the active nodes.
    pub fn node(&self) -> Option<u32> {
        self.zone_vertices().next().map(|(_, active)| active.node.0)
    }

    pub fn plan(&self, position: &Position) -> Plan {
        let (mut plan, mut zones) = (Plan::default(), BTreeMap::new());
        for vertex in position.free() {
            match self.places[vertex.index()] {
                Place::Zone(active) => {
                    zones.entry(active.node.0).or_insert((active, Vec::new())).1.push(vertex);
                }
                Place::Paired(partner) if vertex < partner => plan.pairs.push([vertex, partner]),
                Place::Leftover(other) if vertex < other => plan.spare_pairs.push([vertex, other]),
                Place::Paired(_) | Place::Leftover(_) => {}
                Place::Conceded | Place::Done => plan.left.push(vertex),
            }
        }
        for (active, vertices) in zones.into_values() {
            let is_potential =
                matches!(&self.proof[active.node.0 as usize], ZoneNode::Potential(..));
            let method = if is_potential { Method::Lightest } else { Method::Cases };
            match vertices[..] {
                [last] if active.rivalry.is_none() => plan.left.push(last),
                _ => plan.regions.push(Region { vertices, method }),
            }
        }
        plan
    }

    pub fn observe(&mut self, vertex: Vertex) {
        self.reply = match std::mem::replace(&mut self.places[vertex.index()], Place::Conceded) {
            Place::Zone(active) => match &self.proof[active.node.0 as usize] {
                ZoneNode::Branch(entries) => self.answer_in_branch(active, entries, vertex),
                ZoneNode::Potential(listed) => {
                    self.answer_in_potential(active, &listed.zone, &listed.sets)
                }
                _ => unreachable!("no other node is ever active"),
            },
            Place::Paired(partner) => Some((partner, Reason::Partner(Pairing::Needed, vertex))),
            Place::Leftover(partner) => Some((partner, Reason::Partner(Pairing::Spare, vertex))),
            Place::Conceded | Place::Done => None,
        };
    }

    pub fn choose(&mut self) -> Reply {
        let due = self.reply.take().or_else(|| self.open_a_pair());
        let (vertex, reason) = due.unwrap_or_else(|| self.imagine_a_move());
        self.places[vertex.index()] = Place::Done;
        (vertex, reason)
    }

    fn answer_in_branch(
        &mut self,
        active: Active,
        entries: &[Entry],
        vertex: Vertex,
    ) -> Option<Reply> {
        let named = |&(Entry::Reply(v, _) | Entry::Like(v)): &Entry| v;
        let place = entries.iter().position(|entry| self.real[named(entry).index()] == vertex)?;
        let (model, child) = entries[..=place].iter().rev().find_map(|entry| match *entry {
            Entry::Reply(model, child) => Some((model, child)),
            Entry::Like(_) => None,
        })?;
        let like = Some(self.real[model.index()]).filter(|&like| like != vertex);
        self.real.swap(model.index(), named(&entries[place]).index());
        let zone = entries.iter().map(|entry| self.real[named(entry).index()]);
        let reply = self.go_on(active, Some(child), zone.filter(|&v| v != vertex).collect())?;
        Some((reply, like.map_or(Reason::Case, |like| Reason::Like(like, Box::new(Reason::Case)))))
    }

    /// Lu's strategy: the vertex that adds least to the weight of the sets that are not yet hit.
    fn answer_in_potential(
        &mut self,
        active: Active,
        zone: &[Vertex],
        sets: &[EdgeId],
    ) -> Option<Reply> {
        let place = |v: &Vertex| self.places[self.real[v.index()].index()];
        let free = zone.iter().filter(|v| place(v) == Place::Zone(active));
        let mut costs: BTreeMap<Vertex, u128> = free.map(|&v| (v, 0)).collect();
        let conceded: BTreeSet<_> = zone.iter().filter(|v| place(v) == Place::Conceded).collect();
        for set in sets.iter().map(|set| &self.sets.edges[set.0 as usize]) {
            if !set.iter().any(|v| conceded.contains(v)) {
                let size = set.iter().filter(|v| costs.contains_key(v)).count();
                let growth = if size <= 64 { 1 << (64 - size) } else { 0 };
                for vertex in set {
                    costs.entry(*vertex).and_modify(|cost| *cost += growth);
                }
            }
        }
        match costs.into_iter().min_by_key(|&(_, cost)| cost) {
            Some((cheapest, _)) => Some((self.real[cheapest.index()], Reason::Lightest)),
            None => Some((self.go_on(active, None, Vec::new())?, Reason::Case)),
        }
    }

    /// Passes the free vertices of an active zone on to a child. Gives one that is spare, if any is.
    fn go_on(
        &mut self,
        active: Active,
        child: Option<NodeId>,
        mut free: Vec<Vertex>,
    ) -> Option<Vertex> {
        let child = child.filter(|&child| self.zone_size(child) > 0);
        if child.is_none() && active.rivalry.is_some() {
            // This zone has kept its promise, so its rival need not.
            let is_rival = |other: Active| other.rivalry == active.rivalry && other != active;
            free.extend(self.zone_vertices().filter(|&(_, other)| is_rival(other)).map(|(v, _)| v));
        }
        let outside = self.enter(child.map(|node| Active { node, ..active }), free);
        let (&reply, rest) = outside.split_first()?;
        self.pair_up(rest);
        Some(reply)
    }

    /// Makes the pairs, branches and potentials at the top of a node active. Gives those of the
    /// vertices that its zone leaves out.
    fn enter(&mut self, top: Option<Active>, mut vertices: Vec<Vertex>) -> Vec<Vertex> {
        vertices.iter().for_each(|vertex| self.places[vertex.index()] = Place::Done);
        let mut pending = Vec::from_iter(top);
        while let Some(active) = pending.pop() {
            match &self.proof[active.node.0 as usize] {
                // Sums of empty zones could lead to one node by very many paths.
                _ if self.zone_size(active.node) == 0 => {}
                ZoneNode::Stop | ZoneNode::Fill(_) | ZoneNode::Split(..) => {}
                &ZoneNode::Pair(a, b, node) => {
                    self.put(a, Place::Paired(self.real[b.index()]));
                    self.put(b, Place::Paired(self.real[a.index()]));
                    pending.push(Active { node, ..active });
                }
                ZoneNode::Branch(entries) => {
                    for &(Entry::Reply(vertex, _) | Entry::Like(vertex)) in entries {
                        self.put(vertex, Place::Zone(active));
                    }
                }
                ZoneNode::Potential(listed) => {
                    let zone = &listed.zone;
                    zone.iter().for_each(|&v| self.put(v, Place::Zone(active)))
                }
                &ZoneNode::Sum(first, second) => {
                    pending.extend(self.parts_of_sum(active, [first, second]))
                }
            }
        }
        vertices.retain(|vertex| self.places[vertex.index()] == Place::Done);
        vertices.sort_unstable();
        vertices
    }

    /// Two odd parts become rivals, and a single one takes over the rivalry of the sum.
    fn parts_of_sum(&self, sum: Active, parts: [NodeId; 2]) -> [Active; 2] {
        let is_odd = |node| self.zone_size(node) % 2 == 1;
        let rivalry = if is_odd(sum.node) { sum.rivalry } else { Some(sum.node) };
        parts.map(|node| Active { node, rivalry: rivalry.filter(|_| is_odd(node)) })
    }

    /// The parity rule allows an odd one out only when no odd zone is without a rival.
    fn pair_up(&mut self, vertices: &[Vertex]) {
        for pair in vertices.chunks_exact(2) {
            self.places[pair[0].index()] = Place::Leftover(pair[1]);
            self.places[pair[1].index()] = Place::Leftover(pair[0]);
        }
    }

    /// Lemma 2: with no reply due, the opponent moves last and cannot escape the partner.
    fn open_a_pair(&mut self) -> Option<Reply> {
        let (vertex, partner) =
            (0..).map(Vertex).zip(&self.places).find_map(|(vertex, place)| match *place {
                Place::Paired(partner) | Place::Leftover(partner) => Some((vertex, partner)),
                Place::Zone(_) | Place::Conceded | Place::Done => None,
            })?;
        self.places[partner.index()] = Place::Done;
        Some((vertex, Reason::LeavesPartner(partner)))
    }

    /// In the same way, the opponent cannot escape a vertex that the prover treats as claimed.
    fn imagine_a_move(&mut self) -> Reply {
        let (imagined, _) = self.zone_vertices().next().expect("a free vertex is in a zone");
        self.observe(imagined);
        let (vertex, reason) = self.reply.take().expect("the zone is even, or has a rival");
        (vertex, Reason::Imagines(imagined, Box::new(reason)))
    }

    fn put(&mut self, named: Vertex, place: Place) {
        self.places[self.real[named.index()].index()] = place;
    }

    fn zone_size(&self, node: NodeId) -> usize {
        self.zone_sizes[node.0 as usize]
    }

    fn zone_vertices(&self) -> impl Iterator<Item = (Vertex, Active)> {
        (0..).map(Vertex).zip(&self.places).filter_map(|(vertex, place)| match *place {
            Place::Zone(active) => Some((vertex, active)),
            _ => None,
        })
    }
}
