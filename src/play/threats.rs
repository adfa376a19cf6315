//! Wins in which every move of the opponent is forced. They are read off the board as it is played.

use super::game::Play;
use avoidcert_check::{Turns, Vertex};

/// The most links times the size of the board, which bounds the time.
const MOST_WORK: usize = 1 << 28;

pub(crate) struct Chain {
    /// The opponent's only block, and the reply that threatens again.
    pub links: Vec<[Vertex; 2]>,
    /// After the last link the prover can win at each of these, and there are at least two.
    pub fork: Vec<Vertex>,
}

impl Chain {
    /// The opponent must be to move. A verified strategy leaves the opponent no win in one.
    pub(super) fn of(play: &Play) -> Option<Chain> {
        let arena = &play.strategy.arena;
        let Turns { bias, opening, .. } = &arena.setup.turns;
        if *bias != [1, 1] || !opening.is_empty() || play.ending().is_some() {
            return None;
        }
        let most_links = MOST_WORK / arena.size();
        let mut play = play.clone();
        let mut links = Vec::new();
        loop {
            let block = match play.situation().threatened()[..] {
                [only] if links.len() < most_links => only,
                [] | [_] => return None,
                ref fork => return Some(Chain { links, fork: fork.to_vec() }),
            };
            play.observe(block.into());
            // A part that cannot be opened is reported when a line of play reaches it.
            play.enter_part().ok()?;
            if !play.is_provers_turn() {
                return None;
            }
            links.push([block, arena.vertex_of(play.choose().0)]);
            play.enter_part().ok()?;
        }
    }
}
