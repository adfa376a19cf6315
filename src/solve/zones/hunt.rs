//! Looks for a small zone of Enforcer's on a large board. A win for him in a window is a win on the
//! whole board, if the same player moves last.

use super::finding::{Finding, Role};
use super::race::Race;
use super::sub_board::SubBoard;
use super::window;
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use std::cmp::Reverse;

/// The sizes of the windows if Avoider moves last. Otherwise each has one more vertex.
const ODD_SIZES: [usize; 10] = [1, 3, 5, 7, 11, 15, 23, 31, 47, 63];
/// About what it takes to set up the search of a window, for each of its vertices.
const SETUP_EFFORT: usize = 256;

pub(super) struct Hunt {
    last: Role,
    /// The vertices, those in many small sets first.
    seeds: Vec<usize>,
    tilings: Vec<Tiling>,
}

/// Covers the board with windows of one size, one after another.
struct Tiling {
    size: usize,
    covered: Vec<bool>,
    seeds_used: usize,
    current: Option<(SubBoard, Race)>,
    /// The effort so far, but for the search of the current window.
    spent: u64,
}

impl Hunt {
    /// No window has more than `largest` vertices.
    pub fn new(board: &SubBoard, last: Role, largest: usize) -> Hunt {
        let weight = |&set: &usize| 1_u64 << 40_usize.saturating_sub(board.sets.edges[set].len());
        let mut seeds: Vec<_> = (0..board.order()).collect();
        seeds.sort_by_cached_key(|&v| Reverse(board.sets_at[v].iter().map(weight).sum::<u64>()));
        let sizes = ODD_SIZES.map(|size| size + usize::from(last == Role::Enforcer));
        let tiling = |size| {
            let covered = vec![false; board.order()];
            Tiling { size, covered, seeds_used: 0, current: None, spent: 0 }
        };
        let tilings = sizes.into_iter().filter(|&size| size <= largest).map(tiling).collect();
        Hunt { last, seeds, tilings }
    }

    /// Goes on until Enforcer wins a window, or each size has had this much effort in all.
    pub fn advance(
        &mut self,
        board: &SubBoard,
        effort: u64,
        watch: &Watch,
    ) -> Result<Option<Finding>> {
        for tiling in &mut self.tilings {
            while tiling.spent < effort {
                watch.check()?;
                let current = tiling.current.take();
                let next = || tiling.next_window(board, &self.seeds).map(|it| (it, Race::new()));
                let Some((window, mut race)) = current.or_else(next) else { break };
                let left = effort.saturating_sub(tiling.spent);
                match Finding::by_search(&mut race, &window, self.last, left, watch)? {
                    Some((found, _)) if found.prover == Role::Enforcer => return Ok(Some(found)),
                    Some((_, spent)) => tiling.spent += spent,
                    None => {
                        tiling.current = Some((window, race));
                        break;
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Tiling {
    fn next_window(&mut self, board: &SubBoard, seeds: &[usize]) -> Option<SubBoard> {
        self.seeds_used += seeds[self.seeds_used..].iter().position(|&v| !self.covered[v])?;
        let members = |&set: &usize| board.sets.edges[set].iter().map(|v| v.index());
        let sets_at = |vertex: usize| board.sets_at[vertex].iter().map(members);
        let mut effort = self.size * SETUP_EFFORT;
        let window = window::grow(seeds[self.seeds_used], self.size, sets_at, &mut effort);
        self.spent += effort as u64;
        window.iter().for_each(|&vertex| self.covered[vertex] = true);
        Some(board.part(window))
    }
}
