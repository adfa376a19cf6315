//! Writes the settled top as a proof in parts.

use super::folder::Finding;
use super::top::{Node, Top};
use crate::game::demands::demanded_moves;
use crate::game::group::{compose, inverse};
use crate::game::{Move, MoveId, Player};
use crate::proof::recorder::Recorder;
use avoidcert_check::{NodeId, Part, Proof, Vertex};
use std::collections::VecDeque;

/// The proof of the winner of one question's node, and the nodes whose parts it takes.
///
/// The proof's nodes are the positions that its moves reach. Each is followed with the symmetry that maps
/// it to its node of the top.
pub(super) fn proof(top: &Top, start: usize) -> (Proof, Vec<usize>) {
    let prover = top.nodes[start].winner.expect("the question is settled");
    let mut recorder = Recorder::with_group(top.group.clone());
    let mut parts = Vec::new();
    let mut used = Vec::new();
    let mut waiting = VecDeque::from([(top.arena.setup.start.clone(), start, top.start().1)]);
    for id in (0..).map(NodeId) {
        let Some((position, number, to_node)) = waiting.pop_front() else { break };
        let node = &top.nodes[number];
        let moves = if node.at_once.is_some() {
            Vec::new()
        } else if node.finding().and_then(Finding::winner).is_some() {
            parts.push(Part { node: id, symmetry: recorder.symmetry(&to_node), name: node.name.0 });
            used.push(number);
            Vec::new()
        } else if node.mover() == prover {
            vec![mapped(winning_move(top, node, prover), &inverse(&to_node))]
        } else {
            demanded_moves(&top.arena, &position, node.goal(prover))
        };
        for made in moves {
            let (reached, onwards) = top.after(number, mapped(made, &to_node));
            let child = top.find(top.name(&reached, node.draw_winner)).expect("the node is opened");
            let to_child = compose(&to_node, &onwards);
            if recorder.step(made, Some(child), &to_child) {
                let mut next = position.clone();
                top.arena.claim(&mut next, made);
                waiting.push_back((next, child, to_child));
            }
        }
    }
    let replay = recorder.finish();
    if parts.is_empty() {
        return (Proof::Replay(replay), used);
    }
    (Proof::Parts(avoidcert_check::Top { replay, parts }), used)
}

fn winning_move(top: &Top, node: &Node, prover: Player) -> MoveId {
    let wins = |&&(_, child): &&(MoveId, usize)| top.nodes[child].winner == Some(prover);
    node.children.iter().flatten().find(wins).expect("the prover wins the node").0
}

fn mapped(number: MoveId, images: &[u16]) -> MoveId {
    Move::image(number, &images.iter().map(|&image| Vertex(image.into())).collect::<Vec<_>>())
}
