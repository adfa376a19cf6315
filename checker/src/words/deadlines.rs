//! When a result says only that no set was completed in time, as in `spec/statements.md`.

use avoidcert_core::board::Board;
use avoidcert_core::convention::{Convention, Outcome};
use avoidcert_core::game::{Game, Rules};
use avoidcert_core::graph::pairs;
use avoidcert_core::turns::Turns;

/// Whether this outcome is that of running out, and the turns can end before the board is full.
/// The game without its deadline may then have another.
pub fn deadline_decides(Game { board, rules }: &Game, outcome: Outcome) -> bool {
    let free = order(board).saturating_sub(rules.first_holds.len() + rules.second_holds.len());
    let can_end_before = match rules.convention.has_offers() {
        true => rules.turns.limit.is_some_and(|limit| (limit as usize) < most_rounds(rules, free)),
        false => can_end_before(&rules.turns, free),
    };
    outcome == rules.convention.if_run_out() && can_end_before
}

/// How many offers Waiter can make from this many vertices.
fn most_rounds(rules: &Rules, vertices: usize) -> usize {
    match (rules.convention, rules.turns.bias[0]) {
        (Convention::WaiterClient, bias) => vertices / (bias as usize).saturating_add(1),
        (_, 1) => vertices.div_ceil(2),
        _ => vertices,
    }
}

/// Whether there is a limit, and the quotas up to it come to fewer vertices than this.
fn can_end_before(turns: &Turns, vertices: usize) -> bool {
    let Some(limit) = turns.limit else { return false };
    // Each turn takes a vertex, so no more turns than vertices need be counted.
    let counted = turns.each_from(turns.start()).take(vertices.min(limit as usize));
    counted.map(|turn| u64::from(turn.owed)).sum::<u64>() < vertices as u64
}

/// How many things the players claim.
fn order(board: &Board) -> usize {
    match board {
        Board::Hypergraph(sets) => sets.vertices as usize,
        Board::Domination(host) | Board::TotalDomination(host) | Board::HGame(host, _) => {
            host.vertices as usize
        }
        Board::Ramsey(host, _) => host.edges.len(),
        Board::Sim(points) => pairs(*points),
    }
}
