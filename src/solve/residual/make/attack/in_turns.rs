//! Two searches of one game that take turns, each twice as long as the last. No one style suits every
//! race, and this costs a small multiple of the better.

use super::search::{Attack, Attempt};
use crate::runtime::error::Result;
use avoidcert_check::Script;

/// The steps of the first turn.
const FIRST_TURN: u64 = 1_000_000;

pub(super) struct InTurns<'a> {
    searches: [Box<dyn Attack + 'a>; 2],
    /// The one that has run last.
    present: usize,
}

impl<'a> InTurns<'a> {
    pub fn new(searches: [Box<dyn Attack + 'a>; 2]) -> Self {
        InTurns { searches, present: 0 }
    }
}

impl Attack for InTurns<'_> {
    fn run(&mut self, steps: u64) -> Result<Attempt> {
        self.present = (1 + self.spent() / FIRST_TURN).ilog2() as usize % 2;
        self.searches[self.present].run(steps)
    }

    fn spent(&self) -> u64 {
        self.searches.iter().map(|search| search.spent()).sum()
    }

    fn knows_the_symmetries(&self) -> bool {
        self.searches[0].knows_the_symmetries()
    }

    fn script(&self) -> Result<Script> {
        self.searches[self.present].script()
    }
}
