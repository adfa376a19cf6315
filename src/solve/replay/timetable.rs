//! The clocks that a game passes through, numbered, so that a position names its own in one word.

use crate::game::{Clock, Player, Setup};
use itertools::Itertools;

/// What the search needs to know of one clock.
pub(super) struct Tick {
    pub mover: Player,
    pub is_last_owed: bool,
    pub may_go_on: bool,
    /// How many more vertices each player may claim, where that is too few for some set.
    pub few_claims: [Option<usize>; 2],
    /// The place of the clock after a claim that does not go on.
    pub next: u32,
}

/// The first is the clock at the start.
pub(super) fn of(setup: &Setup) -> Vec<Tick> {
    let turns = &setup.turns;
    let sets = setup.families.iter().flat_map(|family| &family.edges);
    let rank = sets.map(Vec::len).max().unwrap_or(0);
    let after = |clock: &Clock| clock.after(turns, false);
    let clocks = std::iter::successors(Some(setup.start.clock), |clock| Some(after(clock)));
    let clocks: Vec<_> = clocks.take(setup.order() as usize + 1).unique().collect();
    // If the last clock leads to none of the others, it comes only on a full board.
    let last = clocks.len() - 1;
    let again = clocks.iter().position(|&clock| clock == after(&clocks[last])).unwrap_or(last);
    let tick = |(place, clock): (usize, &Clock)| {
        let claims = if clock.has_run_out() { [0; 2] } else { clock.claims_left(turns, rank) };
        Tick {
            mover: clock.mover,
            is_last_owed: clock.owed == 1,
            may_go_on: clock.may_go_on(turns),
            few_claims: claims.map(|claims| (claims < rank).then_some(claims)),
            next: if place < last { place + 1 } else { again } as u32,
        }
    };
    clocks.iter().enumerate().map(tick).collect()
}
