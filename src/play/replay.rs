//! Following a replay proof through its symmetries, and through the moves that it leaves out.

use super::reason::Reason;
use crate::game::arena::Arena;
use crate::game::demands::Dominance;
use crate::game::{Move, MoveId, Position};
use avoidcert_check::{NodeId, Part, Replay, Step, Symmetry, SymmetryId, Vertex};
use std::collections::VecDeque;

/// A move from a node. The symmetry maps the position after it to the target's.
#[derive(Clone, Copy)]
struct Link {
    made: MoveId,
    target: NodeId,
    symmetry: SymmetryId,
}

/// A replay proof with its steps sorted into nodes, which the file leaves implicit.
pub(super) struct Graph {
    /// The image of each vertex under each symmetry, the identity first.
    pub symmetries: Vec<Vec<Vertex>>,
    links: Vec<Link>,
    /// Where the links of each node begin, and then where the last node's end.
    starts: Vec<u32>,
    /// In the order of their nodes, which have no links.
    parts: Vec<Part>,
}

/// Of a permutation.
pub(super) fn inverse(images: &[Vertex]) -> Vec<Vertex> {
    let mut sources = images.to_vec();
    (0..).zip(images).for_each(|(vertex, image)| sources[image.index()] = Vertex(vertex));
    sources
}

fn part_at(parts: &[Part], NodeId(node): NodeId) -> Option<&Part> {
    parts.binary_search_by_key(&node, |part| part.node.0).ok().map(|place| &parts[place])
}

impl Graph {
    pub(super) fn new(
        proof: &Replay,
        parts: &[Part],
        arena: &Arena,
        step_count: impl Fn(&Position) -> usize,
    ) -> Graph {
        let mut symmetries: Vec<Vec<_>> = vec![(0..arena.order()).map(Vertex).collect()];
        for symmetry in &proof.symmetries {
            symmetries.push(match symmetry {
                Symmetry::Given(images) => images.clone(),
                Symmetry::Product(a, b) => {
                    let (first, second) = (&symmetries[a.0 as usize], &symmetries[b.0 as usize]);
                    first.iter().map(|vertex| second[vertex.index()]).collect()
                }
            });
        }
        let (mut links, mut starts) = (Vec::with_capacity(proof.steps.len()), vec![0]);
        let (mut waiting, mut newest) = (VecDeque::from([arena.setup.start.clone()]), 0);
        while let Some(position) = waiting.pop_front() {
            let has_part = part_at(parts, NodeId(starts.len() as u32 - 1)).is_some();
            let count = if has_part { 0 } else { step_count(&position) };
            for step in &proof.steps[links.len()..][..count] {
                links.push(match *step {
                    Step::Seen(made, target, symmetry) => Link { made, target, symmetry },
                    Step::New(made) => {
                        let mut next = position.clone();
                        arena.claim(&mut next, made);
                        waiting.push_back(next);
                        newest += 1;
                        Link { made, target: NodeId(newest), symmetry: SymmetryId(0) }
                    }
                });
            }
            starts.push(links.len() as u32);
        }
        Graph { symmetries, links, starts, parts: parts.to_vec() }
    }

    fn links(&self, NodeId(node): NodeId) -> &[Link] {
        &self.links[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    pub(super) fn root(&self) -> Cursor<'_> {
        Cursor {
            graph: self,
            node: Some(NodeId(0)),
            in_node: self.symmetries[0].clone(),
            exchanged: false,
        }
    }
}

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    graph: &'a Graph,
    /// None once the game has gone past the proof.
    node: Option<NodeId>,
    /// The node's name for each vertex of the real board.
    in_node: Vec<Vertex>,
    /// Whether two vertices were ever exchanged for a dominated move.
    exchanged: bool,
}

impl Cursor<'_> {
    pub fn node(&self) -> Option<u32> {
        self.node.map(|node| node.0)
    }

    /// The node, if a symmetry maps the real position to the node's.
    pub fn symmetric_node(&self) -> Option<u32> {
        self.node().filter(|_| !self.exchanged)
    }

    /// The part that takes over here, and its name for each vertex of the real board.
    pub fn part(&self) -> Option<(&Part, Vec<Vertex>)> {
        let part = part_at(&self.graph.parts, self.node?)?;
        let images = &self.graph.symmetries[part.symmetry.0 as usize];
        Some((part, self.in_node.iter().map(|vertex| images[vertex.index()]).collect()))
    }

    fn link(&self, number: MoveId) -> Option<Link> {
        let in_node = Move::image(number, &self.in_node);
        let links = self.graph.links(self.node?);
        let place = links.binary_search_by_key(&in_node, |link| link.made);
        place.ok().map(|place| links[place])
    }

    /// The moves on the real board for which the proof has a step.
    pub fn moves(&self) -> Vec<MoveId> {
        let numbers = (0..2 * self.in_node.len() as u32).map(MoveId);
        numbers.filter(|&number| self.link(number).is_some()).collect()
    }

    /// Where sets are to be made, the proof has no step for a dominated vertex. It then goes on as
    /// if a vertex that dominates it had been claimed, and the two change names.
    pub fn stand_in_for(&mut self, arena: &Arena, position: &Position, made: MoveId) {
        if !arena.setup.convention.makes() || self.link(made).is_some() {
            return;
        }
        let claimed = arena.vertex_of(made);
        let dominance = Dominance::at(arena, &position.image(&self.in_node));
        let dominates =
            |v: &Vertex| dominance.holds(self.in_node[v.index()], self.in_node[claimed.index()]);
        let mut answered = self.moves().into_iter().map(|number| arena.vertex_of(number));
        if let Some(stand_in) = answered.find(dominates) {
            self.in_node.swap(claimed.index(), stand_in.index());
            self.exchanged = true;
        }
    }

    pub fn follow(&mut self, made: MoveId) {
        let link = self.link(made);
        self.node = link.map(|link| link.target);
        if let Some(link) = link {
            let images = &self.graph.symmetries[link.symmetry.0 as usize];
            self.in_node.iter_mut().for_each(|vertex| *vertex = images[vertex.index()]);
        }
    }

    pub fn choose(&mut self) -> Option<(MoveId, Reason)> {
        let made = *self.moves().first()?;
        let reason = if self.exchanged { Reason::Exchanged } else { Reason::Case };
        self.follow(made);
        Some((made, reason))
    }
}
