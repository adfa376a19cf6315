//! The replay kernel.
//!
//! Invariant: every move that a visited node demands leads to a node, exactly or under a verified
//! symmetry. Cost: a look at the losing sets of each move, and one byte for each vertex of each node.

use crate::demand::{Player, Position, Turn};
use crate::error::{Result, require};
use crate::limits::{Allowance, LIST_OVERHEAD};
use crate::{Hypergraph, NodeId, Replay, Step, Symmetry, SymmetryId, Vertex};

pub(crate) fn check(
    proof: &Replay,
    sets: &Hypergraph,
    (mut room, work): (Allowance, &mut Allowance),
    demand: impl Fn(Turn, &mut Allowance) -> Result<Vec<Vertex>>,
) -> Result<()> {
    let order = sets.vertices as usize;
    let size = order + sets.edges.iter().map(|set| set.len().pow(2) + 1).sum::<usize>();
    let count = 1 + proof.steps.iter().filter(|step| matches!(step, Step::New(_))).count();
    room.charge(count, order + 8)?;
    room.charge(proof.symmetries.len() + 1, 4 * order + LIST_OVERHEAD)?;
    work.charge(count, size)?;
    work.charge(proof.steps.len(), order)?;
    let mut symmetries = vec![(0..sets.vertices).map(Vertex).collect()];
    for symmetry in &proof.symmetries {
        work.charge(if let Symmetry::Given(_) = symmetry { size } else { 0 }, 32)?;
        symmetries.push(permutation(symmetry, &symmetries, sets)?);
    }
    let (positions, origins) = (Vec::with_capacity(count * order), Vec::with_capacity(count));
    let mut nodes = Nodes { order, symmetries, positions, origins };
    nodes.add(&vec![None; order], 0, Vertex(0));
    let (mut steps, mut node) = (&proof.steps[..], 0);
    while node < nodes.origins.len() {
        let visit = nodes.visit(node, &mut steps, |turn| demand(turn, work));
        visit.map_err(|error| error.at(node, &nodes.line_to(node)))?;
        node += 1;
    }
    require!(steps.is_empty(), "spare", "{} steps follow the last node", steps.len());
    Ok(())
}

fn permutation(
    symmetry: &Symmetry,
    known: &[Vec<Vertex>],
    sets: &Hypergraph,
) -> Result<Vec<Vertex>> {
    let image = |map: &[Vertex], set: &[Vertex]| set.iter().map(|v| map[v.index()]).collect();
    let sorted = |mut set: Vec<Vertex>| {
        set.sort_unstable();
        set
    };
    match symmetry {
        &Symmetry::Product(a, b) => Ok(image(lookup(known, b)?, lookup(known, a)?)),
        Symmetry::Given(map) => {
            let number = known.len();
            let permutes = map.len() == known[0].len() && sorted(map.clone()) == known[0];
            require!(permutes, "symmetry", "{number} is no permutation");
            let kept = |set: &Vec<_>| sets.edges.binary_search(&sorted(image(map, set))).is_ok();
            require!(sets.edges.iter().all(kept), "symmetry", "{number} breaks a losing set");
            Ok(map.clone())
        }
    }
}

fn lookup(known: &[Vec<Vertex>], SymmetryId(number): SymmetryId) -> Result<&[Vertex]> {
    require!((number as usize) < known.len(), "symmetry", "{number} is not yet defined");
    Ok(&known[number as usize])
}

struct Nodes {
    order: usize,
    symmetries: Vec<Vec<Vertex>>,
    /// The positions of all nodes, end to end.
    positions: Vec<Option<Player>>,
    /// The node and the move that made each node.
    origins: Vec<(u32, Vertex)>,
}

impl Nodes {
    fn position(&self, node: usize) -> &Position {
        &self.positions[node * self.order..][..self.order]
    }

    fn add(&mut self, position: &Position, parent: usize, vertex: Vertex) {
        self.positions.extend(position);
        self.origins.push((parent as u32, vertex));
    }

    fn visit(
        &mut self,
        node: usize,
        steps: &mut &[Step],
        demand: impl FnOnce(Turn) -> Result<Vec<Vertex>>,
    ) -> Result<()> {
        let mut position = self.position(node).to_vec();
        let mover = [Player::First, Player::Second][position.iter().flatten().count() % 2];
        let vertex_of = |&(Step::New(vertex) | Step::Seen(vertex, ..)): &Step| vertex;
        for vertex in demand((&position, mover, steps.first().map(vertex_of)))? {
            let step = steps.split_off_first().filter(|step| vertex_of(step) == vertex);
            require!(step.is_some(), "coverage", "no step for vertex {vertex}");
            position[vertex.index()] = Some(mover);
            if let Some(&Step::Seen(_, NodeId(seen), symmetry)) = step {
                let (map, seen) = (lookup(&self.symmetries, symmetry)?, seen as usize);
                let known = (seen < self.origins.len()).then(|| self.position(seen));
                let same =
                    known.is_some_and(|known| map.iter().map(|v| &known[v.index()]).eq(&position));
                require!(same, "transposition", "{vertex} does not give node {seen}");
            } else {
                self.add(&position, node, vertex);
            }
            position[vertex.index()] = None;
        }
        Ok(())
    }

    fn line_to(&self, node: usize) -> Vec<String> {
        let path = std::iter::successors(Some(node), |&node| Some(self.origins[node].0 as usize));
        let path: Vec<_> = path.take_while(|&node| node != 0).collect();
        path.iter().rev().map(|&node| self.origins[node].1.to_string()).collect()
    }
}
