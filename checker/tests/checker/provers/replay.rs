//! Replay proofs, from the brute-force values.

use crate::reference::boards::{clique, edge_between};
use crate::reference::random::Dice;
use crate::reference::sim::Rulebook;
use crate::reference::values::{Position, Solver, WINS, after, bound, mover};
use crate::support::vertices;
use avoidcert_check::{Convention, MoveId, NodeId, Outcome, Proof, Replay, Step, Symmetry};
use avoidcert_check::{SymmetryId, Vertex};
use std::collections::BTreeMap;

pub type Permutation = Vec<u32>;

/// The rules, the claimed outcome and the prover.
pub type Goal = (Convention, Outcome, usize);

pub fn image(mut set: u64, map: &[u32]) -> u64 {
    let mut image = 0;
    while set != 0 {
        image |= 1 << map[set.trailing_zeros() as usize];
        set &= set - 1;
    }
    image
}

pub fn swaps(order: u32) -> Vec<Permutation> {
    let swap = |a, b| {
        (0..order)
            .map(|v| {
                if v == a {
                    b
                } else if v == b {
                    a
                } else {
                    v
                }
            })
            .collect()
    };
    (0..order).flat_map(|b| (0..b).map(move |a| swap(a, b))).collect()
}

/// The swaps that keep the losing sets.
pub fn some_symmetries(solver: &Solver) -> Vec<Permutation> {
    let keeps =
        |map: &Permutation| solver.sets.iter().all(|&s| solver.sets.contains(&image(s, map)));
    swaps(solver.vertices).into_iter().filter(keeps).collect()
}

/// What every permutation of the points does to the edges of the complete graph.
pub fn clique_symmetries(points: u32) -> Vec<Permutation> {
    let mut orders = vec![Vec::new()];
    for point in 0..points {
        let insertions = |order: Vec<u32>| {
            (0..=order.len()).map(move |at| [&order[..at], &[point], &order[at..]].concat())
        };
        orders = orders.into_iter().flat_map(insertions).collect();
    }
    let graph = clique(points);
    let on_edges = |to: &Vec<u32>| {
        let moved = |(a, b): &(Vertex, Vertex)| edge_between(&graph, to[a.index()], to[b.index()]);
        graph.edges.iter().filter_map(moved).collect()
    };
    orders.iter().map(on_edges).collect()
}

/// A breadth-first walk, as in `spec/proofs.md`.
pub struct Walk {
    symmetries: Vec<Permutation>,
    numbers: BTreeMap<Position, u32>,
    pub nodes: Vec<Position>,
    /// For each node.
    pub steps: Vec<Vec<Step>>,
}

impl Walk {
    pub fn new(symmetries: Vec<Permutation>, mut moves: impl FnMut(Position) -> Vec<u32>) -> Walk {
        let mut walk = Walk { symmetries, numbers: [].into(), nodes: vec![[0, 0]], steps: vec![] };
        while let Some(&position) = walk.nodes.get(walk.steps.len()) {
            let step = |vertex| {
                walk.seen(position, vertex).unwrap_or_else(|| {
                    walk.numbers.insert(after(position, vertex), walk.nodes.len() as u32);
                    walk.nodes.push(after(position, vertex));
                    Step::New(MoveId(vertex))
                })
            };
            let steps = moves(position).into_iter().map(step).collect();
            walk.steps.push(steps);
        }
        walk
    }

    pub fn seen(&self, position: Position, vertex: u32) -> Option<Step> {
        let [first, second] = after(position, vertex);
        let images = self.symmetries.iter().map(|map| [image(first, map), image(second, map)]);
        [[first, second]].into_iter().chain(images).zip(0..).find_map(|(image, symmetry)| {
            Some(Step::Seen(
                MoveId(vertex),
                NodeId(*self.numbers.get(&image)?),
                SymmetryId(symmetry),
            ))
        })
    }

    pub fn replay(&self) -> Replay {
        let symmetries = self.symmetries.iter().map(|map| Symmetry::Given(vertices(map))).collect();
        Replay { symmetries, steps: self.steps.concat() }
    }
}

/// The moves that the proof must list. The prover takes the best safe move that `guide` knows.
pub fn demanded(game: &Solver, guide: &mut Solver, goal: Goal, position: Position) -> Vec<u32> {
    let ((rules, outcome, prover), mover) = (goal, mover(position));
    let forces = outcome != Outcome::Draw && bound(rules)[1 - prover];
    let blocked = game.sets.iter().all(|set| set & position[1 - prover] != 0);
    if game.sets.contains(&0) || (blocked && !forces) {
        return Vec::new();
    }
    let completes = |v: u32| game.sets.iter().any(|set| set & !position[mover] == 1 << v);
    let safe = game.moves(position).into_iter().filter(|&v| !bound(rules)[mover] || !completes(v));
    if mover != prover {
        return safe.collect();
    }
    let worth = |&vertex: &u32| {
        let value = guide.value(after(position, vertex));
        (value == WINS[prover], value == Outcome::Draw)
    };
    safe.max_by_key(worth).into_iter().collect()
}

/// The last symmetry is a product, if there are two to multiply.
pub fn prove(game: impl Fn() -> Solver, goal: Goal, mut symmetries: Vec<Permutation>) -> Proof {
    let count = symmetries.len() as u32;
    if let [first, .., last] = &symmetries[..] {
        symmetries.push(first.iter().map(|&v| last[v as usize]).collect());
    }
    let (game, mut guide) = (game(), game());
    let mut replay = Walk::new(symmetries, |at| demanded(&game, &mut guide, goal, at)).replay();
    if let Some(product) = replay.symmetries.get_mut(count as usize) {
        *product = Symmetry::Product(SymmetryId(1), SymmetryId(count));
    }
    Proof::Replay(replay)
}

pub fn line(moves: &[u32]) -> Proof {
    let steps = moves.iter().copied().map(MoveId).map(Step::New).collect();
    Proof::Replay(Replay { symmetries: Vec::new(), steps })
}

/// A play of the policy, up to the point where there is no move.
pub fn random_play(rules: &Rulebook, dice: &mut Dice) -> Vec<u32> {
    let (mut position, mut play) = ([0, 0], Vec::new());
    while let moves @ [_, ..] = &rules.moves(position)[..] {
        play.push(dice.pick(moves));
        position = after(position, play[play.len() - 1]);
    }
    play
}
