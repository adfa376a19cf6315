//! A lemma about part of a game with its proof, named as on the whole board, and sums of those.

use super::race::Race;
use super::search::Request;
use super::sub_board::SubBoard;
use crate::game::Player;
use crate::proof::dag::Dag;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::{Vertex, ZoneNode};
use itertools::Itertools;

/// Who starts differs between the parts of a game. Who moves last is what they share.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Avoider,
    Enforcer,
}

/// Avoider's lemma hits every set of its board, and Enforcer's fills one. The zone is even if the
/// prover moves last, and odd if not.
pub(super) struct Finding {
    pub prover: Role,
    /// In increasing order.
    pub zone: Vec<Vertex>,
    pub nodes: Vec<ZoneNode>,
}

impl Finding {
    /// The result of a race on this board, if it ends within the effort, and the effort that it took.
    pub fn by_search(
        race: &mut Race,
        board: &SubBoard,
        last: Role,
        effort: u64,
        watch: &Watch,
    ) -> Result<Option<(Finding, u64)>> {
        let avoider_starts = (last == Role::Avoider) == (board.order() % 2 == 1);
        let avoider = if avoider_starts { Player::First } else { Player::Second };
        let request = Request { avoider, keep_hits: false, effort };
        let Some(finish) = race.advance(&board.sets, request, watch)? else { return Ok(None) };
        let finish = board.on_whole_board(finish);
        let prover = if finish.winner == avoider { Role::Avoider } else { Role::Enforcer };
        Ok(Some((Finding { prover, zone: finish.zone, nodes: finish.proof }, finish.effort)))
    }

    /// The zones must be disjoint: two odd ones of Enforcer's, or Avoider's with at most one odd.
    pub fn sum(prover: Role, parts: impl IntoIterator<Item = Finding>) -> Finding {
        let mut dag = Dag::new();
        let mut zone = Vec::new();
        let mut root = None;
        for part in parts {
            zone.extend(part.zone);
            let its_root = dag.append(part.nodes);
            root = Some(root.map_or(its_root, |so_far| dag.add(ZoneNode::Sum(so_far, its_root))));
        }
        let root = root.unwrap_or_else(|| dag.add(ZoneNode::Stop));
        Finding {
            prover,
            zone: zone.into_iter().sorted_unstable().collect(),
            nodes: dag.trim(root),
        }
    }
}
