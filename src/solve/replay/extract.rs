//! Writes the winner's strategy as a replay proof, one depth at a time.
//!
//! The walk follows the search's representatives, so every position is already solved. Each carries
//! the permutation from the position that the checker will see.

use super::arena::{Key, Position};
use super::worker::{Shared, Worker};
use crate::game::group::identity;
use crate::game::{Move, MoveId, Player};
use crate::proof::recorder::Recorder;
use crate::runtime::error::Result;
use crate::solve::bitboard::Bitboard;
use avoidcert_check::{Replay, Vertex};
use rayon::prelude::*;

/// A node's children take up to vertices² bytes. This bounds one task's share of them.
const TASK_CELLS: usize = 1 << 17;
/// Tasks between two recordings.
const BATCH: usize = 16;

struct Node<B> {
    position: Position<B>,
    /// The move that led to it.
    made: MoveId,
    is_small: bool,
}

struct Nodes<B> {
    nodes: Vec<Node<B>>,
    /// A permutation onto each, end to end.
    maps: Vec<u16>,
}

/// Buffers that serve one node after another.
struct Scratch {
    vertices: Vec<usize>,
    to_key: Vec<u16>,
}

pub(super) fn proof<B: Bitboard>(shared: &Shared<B>, prover: Player) -> Result<Replay> {
    let order = shared.arena.order;
    // The length of a permutation, which is left out if the board has no symmetry.
    let width = if shared.symmetries.group.levels.is_empty() { 0 } else { order };
    let task = (TASK_CELLS / order.max(16).pow(2)).max(1);
    let mut recorder = Recorder::with_group(shared.symmetries.group.clone());
    recorder.reserve(shared.stored() / 2, width);
    let root = Node { position: shared.arena.start.clone(), made: MoveId(0), is_small: false };
    let mut depth = Nodes { nodes: vec![root], maps: identity(width) };
    while !depth.nodes.is_empty() {
        let mut deeper = Nodes { nodes: Vec::new(), maps: Vec::new() };
        let tasks: Vec<_> = (0..depth.nodes.len()).step_by(task).collect();
        let mut expanded: Vec<Nodes<B>> = Vec::new();
        // Recording one batch overlaps with expanding the next, so an empty batch comes last.
        for batch in tasks.chunks(BATCH).chain([&[][..]]) {
            let expand = |&first: &usize| {
                let mut worker = shared.worker("writing the proof");
                let mut children = Nodes { nodes: Vec::new(), maps: Vec::new() };
                let mut scratch = Scratch { vertices: vec![0; order], to_key: vec![0; width] };
                for node in first..depth.nodes.len().min(first + task) {
                    let map = &depth.maps[node * width..][..width];
                    children.add_children(
                        shared,
                        &mut worker,
                        (&depth.nodes[node].position, map),
                        prover,
                        &mut scratch,
                    )?;
                }
                worker.pace.report().map(|()| children)
            };
            let record = |nodes: Nodes<B>| nodes.record(width, &mut recorder, &mut deeper);
            let ((), next) = rayon::join(
                || expanded.into_iter().for_each(record),
                || batch.par_iter().map(expand).collect::<Result<_>>(),
            );
            expanded = next?;
        }
        depth = deeper;
    }
    Ok(recorder.finish())
}

impl<B: Bitboard> Nodes<B> {
    fn add_children(
        &mut self,
        shared: &Shared<B>,
        worker: &mut Worker<B>,
        (position, map): (&Position<B>, &[u16]),
        prover: Player,
        scratch: &mut Scratch,
    ) -> Result<()> {
        let arena = &shared.arena;
        if arena.decided(position).is_some() {
            return Ok(());
        }
        let image = |real: usize| map.get(real).map_or(real, |&image| image.into());
        let (demanded, ways) = if position.mover == prover {
            let best = worker.winning_move(position)?.expect("the prover wins");
            (B::of(arena.order, [best.vertex.index()]), best.goes_on..=best.goes_on)
        } else {
            let demanded = arena.demanded(position, (0..arena.order).map(image));
            (demanded, false..=arena.tick(position).may_go_on)
        };
        let Scratch { vertices, to_key } = scratch;
        // Without a branch on each vertex, which the processor could not predict.
        let mut count = 0;
        for real in 0..arena.order {
            vertices[count] = real;
            count += usize::from(demanded.has(image(real)));
        }
        for goes_on in [false, true].into_iter().filter(|goes_on| ways.contains(goes_on)) {
            let claiming = |vertex: usize| Move { vertex: Vertex(vertex as u32), goes_on };
            for &real in &vertices[..count] {
                let mut position = arena.after(position, claiming(image(real)));
                let is_small = arena.is_small(&position);
                if is_small || map.is_empty() {
                    self.maps.extend(map);
                } else {
                    position = position.representative(&mut worker.canoniser);
                    worker.canoniser.invert_last_map(to_key);
                    self.maps.extend(map.iter().map(|&v| to_key[usize::from(v)]));
                }
                let made = claiming(real).number(arena.order as u32);
                self.nodes.push(Node { position, made, is_small });
            }
        }
        worker.pace.step(shared.steps_for(count))
    }

    /// Records the moves to these positions, and moves the new ones to `fresh`.
    fn record(self, width: usize, recorder: &mut Recorder<Key<B>>, fresh: &mut Nodes<B>) {
        for (place, node) in self.nodes.into_iter().enumerate() {
            let map = &self.maps[place * width..][..width];
            if recorder.step(node.made, (!node.is_small).then(|| node.position.key()), map) {
                fresh.nodes.push(node);
                fresh.maps.extend(map);
            }
        }
    }
}
