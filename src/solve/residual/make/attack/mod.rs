//! The attacker's search, which looks only for her win, and for a short one first.
//!
//! A depth-first search can spend for ever on refuting one poor move. This one goes where the least work
//! seems to be left. It tries only her better moves, so its failure proves nothing.

mod board;
mod choices;
mod glance;
mod in_turns;
mod mask;
mod ordering;
mod search;
mod style;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;
mod tree;
mod window;
mod wins;
mod write;

use super::game::Game;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use crate::solve::bitboard::Bitboard;
use in_turns::InTurns;
use search::Search;
pub(super) use search::{Attack, Attempt};
use style::{AS_MAKER, IN_A_LARGE_RACE, IN_A_NARROW_RACE, IN_A_RACE, Style};

/// `None` if both players have sets, on too many vertices.
pub(super) fn begin<'a, B: Bitboard>(
    game: &Game<'a, B>,
    watch: &'a Watch,
) -> Result<Option<Box<dyn Attack + 'a>>> {
    if game.defender.is_none() {
        return search(game, &window::window(game), &AS_MAKER, watch);
    }
    let inside = game.support();
    let first = if inside.count() <= 64 { &IN_A_RACE } else { &IN_A_LARGE_RACE };
    let both =
        search(game, &inside, first, watch)?.zip(search(game, &inside, &IN_A_NARROW_RACE, watch)?);
    Ok(both.map(|both| Box::new(InTurns::new(both.into())) as Box<dyn Attack>))
}

fn search<'a, B: Bitboard>(
    game: &Game<'a, B>,
    inside: &B,
    style: &'static Style,
    watch: &'a Watch,
) -> Result<Option<Box<dyn Attack + 'a>>> {
    Ok(Some(match inside.count().div_ceil(64) {
        ..=1 => Box::new(Search::<1>::new(game, inside, style, watch)?),
        2 => Box::new(Search::<2>::new(game, inside, style, watch)?),
        3..=4 => Box::new(Search::<4>::new(game, inside, style, watch)?),
        5..=16 => Box::new(Search::<16>::new(game, inside, style, watch)?),
        _ => return Ok(None),
    }))
}
