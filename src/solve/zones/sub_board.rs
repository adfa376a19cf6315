//! Some free vertices of a game and the sets that lie among them, as a board of its own.

use super::search::Finish;
use crate::game::arena::sets_by_vertex;
use crate::game::{Player, Setup};
use avoidcert_check::{EdgeId, Entry, Hypergraph, Vertex, ZoneNode};
use itertools::Itertools;

pub(super) struct SubBoard {
    /// The free parts of sets that Enforcer has no vertex in. Two may be equal.
    pub sets: Hypergraph,
    /// For each vertex, the sets that hold it.
    pub sets_at: Vec<Vec<usize>>,
    /// What each vertex and set is on the whole board. Both lists are increasing.
    pub vertices: Vec<Vertex>,
    pub origins: Vec<EdgeId>,
}

impl SubBoard {
    fn new(vertices: Vec<Vertex>, sets: impl Iterator<Item = (Vec<Vertex>, EdgeId)>) -> SubBoard {
        let (edges, origins) = sets.unzip();
        let sets = Hypergraph { vertices: vertices.len() as u32, edges };
        SubBoard { sets_at: sets_by_vertex(&sets), sets, vertices, origins }
    }

    /// All that is left to play for at the start.
    pub fn of_start(setup: &Setup, avoider: Player) -> SubBoard {
        let free: Vec<_> = setup.start.free().collect();
        let renumbered = |vertex| free.binary_search(vertex).ok().map(|v| Vertex(v as u32));
        let is_open =
            |set: &[Vertex]| set.iter().all(|&v| setup.start.owner(v) != Some(avoider.other()));
        let open = setup.families[0].edges.iter().zip(0..).filter(|(set, _)| is_open(set));
        let rests =
            open.map(|(set, number)| (set.iter().filter_map(renumbered).collect(), EdgeId(number)));
        SubBoard::new(free.clone(), rests)
    }

    pub fn order(&self) -> usize {
        self.vertices.len()
    }

    /// The board on these of its vertices.
    pub fn part(&self, mut kept: Vec<usize>) -> SubBoard {
        kept.sort_unstable();
        let renumbered = |v: &Vertex| kept.binary_search(&v.index()).ok().map(|v| Vertex(v as u32));
        let touched = kept.iter().flat_map(|&v| &self.sets_at[v]).sorted_unstable().dedup();
        let inside = touched.filter_map(|&set| {
            let members: Option<_> = self.sets.edges[set].iter().map(renumbered).collect();
            Some((members?, self.origins[set]))
        });
        SubBoard::new(kept.iter().map(|&v| self.vertices[v]).collect(), inside)
    }

    /// The board that is left without these vertices of the whole board, which are in order.
    pub fn without(&self, zone: &[Vertex]) -> SubBoard {
        let is_outside = |&v: &usize| zone.binary_search(&self.vertices[v]).is_err();
        self.part((0..self.order()).filter(is_outside).collect())
    }

    /// The connected parts that have a set, smallest first.
    pub fn components(&self) -> Vec<SubBoard> {
        let mut seen_vertices = vec![false; self.order()];
        let mut seen_sets = vec![false; self.origins.len()];
        let mut components = Vec::new();
        for first in (0..self.order()).filter(|&v| !self.sets_at[v].is_empty()) {
            let mut members = Vec::new();
            let mut pending = vec![first];
            while let Some(vertex) = pending.pop() {
                if seen_vertices[vertex] {
                    continue;
                }
                seen_vertices[vertex] = true;
                members.push(vertex);
                for &set in &self.sets_at[vertex] {
                    if !seen_sets[set] {
                        seen_sets[set] = true;
                        pending.extend(self.sets.edges[set].iter().map(|v| v.index()));
                    }
                }
            }
            if !members.is_empty() {
                components.push(self.part(members));
            }
        }
        components.sort_by_key(SubBoard::order);
        components
    }

    pub fn on_whole_board(&self, mut finish: Finish) -> Finish {
        let restore = |vertex: &mut Vertex| *vertex = self.vertices[vertex.index()];
        finish.zone.iter_mut().for_each(restore);
        for node in &mut finish.proof {
            match node {
                ZoneNode::Stop | ZoneNode::Sum(..) => {}
                ZoneNode::Potential(..) => unreachable!("a search finds no potential"),
                ZoneNode::Fill(set) => *set = self.origins[set.0 as usize],
                ZoneNode::Split(a, b, ..) | ZoneNode::Pair(a, b, _) => {
                    restore(a);
                    restore(b);
                }
                ZoneNode::Branch(entries) => {
                    for Entry::Reply(vertex, _) | Entry::Like(vertex) in entries {
                        restore(vertex);
                    }
                }
            }
        }
        finish
    }
}
