//! Avoider's win by Lu's criterion, with no search.

use super::finding::{Finding, Role};
use super::sub_board::SubBoard;
use avoidcert_check::{Potential, ZoneNode};

const ONE: u128 = 1 << 64;

fn weight(size: usize) -> u128 {
    ONE >> size.min(64)
}

pub(super) fn find(board: &SubBoard, last: Role) -> Option<Finding> {
    let size = |set: usize| board.sets.edges[set].len();
    let (bound, zone_parity) = match last {
        Role::Avoider => (ONE / 2, 0),
        Role::Enforcer => (ONE, 1),
    };
    let mut total: u128 = (0..board.origins.len()).map(|set| weight(size(set))).sum();
    let mut zone = board.vertices.clone();
    if zone.len() % 2 != zone_parity {
        // Avoider starts, with the vertex that adds least.
        let growth = |&set: &usize| weight(size(set) - 1) - weight(size(set));
        let costs = board.sets_at.iter().map(|sets| sets.iter().map(growth).sum::<u128>());
        let (cost, opening) = costs.zip(0..).min()?;
        total += cost;
        zone.remove(opening);
    }
    (total < bound).then(|| {
        let listed = Potential { zone: zone.clone(), sets: board.origins.clone() };
        let nodes = vec![ZoneNode::Potential(listed.into())];
        Finding { prover: Role::Avoider, zone, nodes }
    })
}
