//! Writes the winner's strategy as a replay proof.

use super::node::Node;
use super::search::{Class, Search};
use crate::game::{Move, Player};
use crate::proof::recorder::Recorder;
use crate::runtime::error::Result;
use crate::solve::bitboard::Bitboard;
use avoidcert_check::{Replay, Vertex};
use std::collections::VecDeque;

pub(super) fn proof<B: Bitboard>(mut search: Search<B>, prover: Player) -> Result<Replay> {
    let order = search.rules.setup.order();
    let mut recorder = Recorder::with_group(search.symmetries.group.clone());
    let root = search.rules.root();
    // A decided node takes no steps, so it need not wait.
    let mut waiting =
        VecDeque::from_iter(search.rules.decided(&root).is_none().then_some(root.state));
    while let Some(state) = waiting.pop_front() {
        let node = search.rules.node(state);
        for made in demanded_moves(&mut search, &node, prover)? {
            let next = search.rules.after(&node, made);
            search.pace.step(1)?;
            if search.rules.decided(&next).is_some() {
                recorder.step(made.number(order), None, &[]);
                continue;
            }
            recorder.make_room(&search.pace)?;
            let Class { key, to_key } = search.class(&next.state);
            if recorder.step(made.number(order), Some(key), &to_key) {
                waiting.push_back(next.state);
            }
        }
    }
    Ok(recorder.finish())
}

fn demanded_moves<B: Bitboard>(
    search: &mut Search<B>,
    node: &Node<B>,
    prover: Player,
) -> Result<Vec<Move>> {
    let clock = node.state.clock;
    if clock.mover == prover {
        return Ok(Vec::from_iter(search.winning_move(node)?));
    }
    let vertices: Vec<_> =
        search.rules.demanded(node).members().map(|v| Vertex(v as u32)).collect();
    Ok(clock.moves(&search.rules.setup.turns, &vertices).collect())
}
