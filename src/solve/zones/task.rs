//! Who wins one connected board when a given player moves last. The work comes in rounds of growing
//! effort, and each search keeps its lemmas from one round to the next.

use super::finding::{Finding, Role};
use super::hunt::Hunt;
use super::race::Race;
use super::sub_board::SubBoard;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;

/// Each size of window gets one part in this many of the effort that the whole board gets.
const WINDOW_SHARE: u64 = 4;

pub(super) struct Task {
    last: Role,
    race: Race,
    hunt: Hunt,
    odd_zones: Option<OddZones>,
}

/// If Enforcer moves last, two odd zones serve him as well as an even one, and are much smaller.
enum OddZones {
    SeekingFirst(Hunt),
    SeekingSecond { first: Finding, rest: SubBoard, hunt: Hunt },
}

impl Task {
    pub fn new(board: &SubBoard, last: Role) -> Task {
        let odd_zones = (last == Role::Enforcer).then(|| {
            OddZones::SeekingFirst(Hunt::new(board, Role::Avoider, largest_window(board)))
        });
        Task {
            last,
            race: Race::new(),
            hunt: Hunt::new(board, last, largest_window(board)),
            odd_zones,
        }
    }

    /// Goes on until the board is solved, or its search has had this much effort in all.
    pub fn advance(
        &mut self,
        board: &SubBoard,
        effort: u64,
        watch: &Watch,
    ) -> Result<Option<Finding>> {
        if let Some(found) = self.hunt.advance(board, effort / WINDOW_SHARE, watch)? {
            return Ok(Some(found));
        }
        if let Some(found) = self.two_odd_zones(board, effort / WINDOW_SHARE, watch)? {
            return Ok(Some(found));
        }
        let searched = Finding::by_search(&mut self.race, board, self.last, effort, watch)?;
        Ok(searched.map(|(found, _)| found))
    }

    fn two_odd_zones(
        &mut self,
        board: &SubBoard,
        effort: u64,
        watch: &Watch,
    ) -> Result<Option<Finding>> {
        if let Some(OddZones::SeekingFirst(hunt)) = &mut self.odd_zones
            && let Some(first) = hunt.advance(board, effort, watch)?
        {
            let rest = board.without(&first.zone);
            let hunt = Hunt::new(&rest, Role::Avoider, largest_window(board));
            self.odd_zones = Some(OddZones::SeekingSecond { first, rest, hunt });
        }
        if let Some(OddZones::SeekingSecond { rest, hunt, .. }) = &mut self.odd_zones
            && let Some(second) = hunt.advance(rest, effort, watch)?
            && let Some(OddZones::SeekingSecond { first, .. }) = self.odd_zones.take()
        {
            return Ok(Some(Finding::sum(Role::Enforcer, [first, second])));
        }
        Ok(None)
    }
}

/// A larger window would cost too large a share of what the whole board does.
fn largest_window(board: &SubBoard) -> usize {
    board.order() / 2
}
