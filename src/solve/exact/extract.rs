//! Writes the winner's strategy as a replay proof, one depth at a time.
//!
//! The walk follows the search's representatives, so every position is already solved. Each carries
//! the permutation from the position that the checker will see.

use super::arena::Position;
use super::worker::{Shared, Worker, is_small};
use crate::game::group::identity;
use crate::game::{MoveId, Player};
use crate::proof::recorder::Recorder;
use crate::runtime::error::Result;
use crate::solve::bitboard::Bitboard;
use avoidcert_check::Replay;
use rayon::prelude::*;

/// A node's children take up to vertices² bytes. This bounds one task's share of them.
const TASK_CELLS: usize = 1 << 17;
/// Tasks between two recordings.
const BATCH: usize = 16;

/// Positions, each with the move that led to it and a permutation onto it.
struct Nodes<B> {
    positions: Vec<(Position<B>, MoveId)>,
    /// End to end.
    maps: Vec<u16>,
}

/// Buffers that serve one node after another.
struct Scratch {
    moves: Vec<usize>,
    to_key: Vec<u16>,
}

pub(super) fn proof<B: Bitboard>(shared: &Shared<B>, prover: Player) -> Result<Replay> {
    let order = shared.arena.order;
    let width = if shared.symmetries.group.levels.is_empty() { 0 } else { order };
    let task = (TASK_CELLS / order.max(16).pow(2)).max(1);
    let mut recorder = Recorder::with_group(shared.symmetries.group.clone());
    recorder.reserve(shared.stored() / 2, width);
    let mut depth =
        Nodes { positions: vec![(shared.arena.start.clone(), MoveId(0))], maps: identity(width) };
    while !depth.positions.is_empty() {
        let mut deeper = Nodes { positions: Vec::new(), maps: Vec::new() };
        let tasks: Vec<_> = (0..depth.positions.len()).step_by(task).collect();
        let mut expanded: Vec<Nodes<B>> = Vec::new();
        // Recording one batch overlaps with expanding the next, so an empty batch comes last.
        for batch in tasks.chunks(BATCH).chain([&[][..]]) {
            let expand = |&first: &usize| {
                let mut worker = shared.worker("writing the proof");
                let mut children = Nodes { positions: Vec::new(), maps: Vec::new() };
                let mut scratch = Scratch { moves: vec![0; order], to_key: vec![0; width] };
                for node in first..depth.positions.len().min(first + task) {
                    let map = &depth.maps[node * width..][..width];
                    children.add_children(
                        shared,
                        &mut worker,
                        (&depth.positions[node].0, map),
                        prover,
                        &mut scratch,
                    )?;
                }
                worker.pace.report().map(|()| children)
            };
            let ((), next) = rayon::join(
                || {
                    expanded
                        .into_iter()
                        .for_each(|nodes| nodes.record(width, &mut recorder, &mut deeper))
                },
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
        let demanded = if position.mover == prover {
            B::of(arena.order, worker.winning_move(position)?.map(usize::from))
        } else {
            arena.moves(position)
        };
        let image = |real: usize| map.get(real).map_or(real, |&image| image.into());
        // Without a branch on each vertex, which the processor could not predict.
        let (mut count, Scratch { moves, to_key }) = (0, scratch);
        for real in 0..arena.order {
            moves[count] = real;
            count += usize::from(demanded.has(image(real)));
        }
        for &real in &moves[..count] {
            let vertex = image(real);
            let mut next = arena.after(position, vertex);
            if is_small(&next) || map.is_empty() {
                self.maps.extend(map);
            } else {
                next = next.representative(&mut worker.canoniser);
                worker.canoniser.invert_last_map(to_key);
                self.maps.extend(map.iter().map(|&v| to_key[usize::from(v)]));
            }
            self.positions.push((next, MoveId(real as u32)));
        }
        worker.pace.step(shared.steps_for(count))
    }

    /// Records the moves to these positions, and moves the new ones to `fresh`.
    fn record(self, width: usize, recorder: &mut Recorder<[B; 2]>, fresh: &mut Nodes<B>) {
        for (node, (position, made)) in self.positions.into_iter().enumerate() {
            let map = &self.maps[node * width..][..width];
            let key = (!is_small(&position)).then(|| position.own.clone());
            if recorder.step(made, key, map) {
                fresh.positions.push((position, made));
                fresh.maps.extend(map);
            }
        }
    }
}
