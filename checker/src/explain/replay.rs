//! The line of play in a replay proof.

use super::line::with_line;
use avoidcert_core::error::Error;
use avoidcert_core::replay::{Move, Node, Nodes, Replay, ReplayFault, Step};
use avoidcert_core::turns::Turns;

pub fn replay(ReplayFault(fault, nodes): ReplayFault, proof: &Replay, turns: &Turns) -> Error {
    with_line(fault, |node| line_from_start(proof, turns, &nodes, node))
}

/// Node n was made by the nth `New` step. Takes that move back, finds an earlier node from which
/// the move gives this one, and so on.
fn line_from_start(proof: &Replay, turns: &Turns, nodes: &Nodes, mut node: usize) -> Vec<String> {
    let order = nodes.get(0).position.len();
    let made_by = proof.steps.iter().filter_map(|step| match *step {
        Step::New(number) => Some(Move::numbered(number, order)),
        Step::Seen(..) => None,
    });
    let made_by: Vec<_> = made_by.take(node).collect();
    let mut moves = Vec::new();
    while node > 0 {
        let last = made_by[node - 1];
        let mut before = nodes.get(node).position.to_vec();
        let claimer = before[last.vertex.index()].take();
        let is_parent = |&earlier: &usize| {
            let Node { position, clock, .. } = nodes.get(earlier);
            position == before
                && claimer == Some(clock.mover)
                && turns.after(clock, last.goes_on) == nodes.get(node).clock
        };
        moves.push(last.to_string());
        node = (0..node).rfind(is_parent).unwrap_or(0);
    }
    moves
}
