//! The attacker's wins, each with what it relies on, and an index that finds one which applies.
//!
//! Where only she has sets, a win holds wherever she has its `held` vertices and the defender has none
//! of its zone. Where both have, it relies on the whole position.

use super::board::{Board, Position};
use super::mask::Mask;
use super::threats::Moves;
use crate::game::group::Permutation;
use crate::solve::subsets::SubsetIndex;
use smallvec::SmallVec;
use std::ops::Index;

/// With more symmetries than this, a win's images would swamp the index.
const MOST_IMAGES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WinId(pub u32);

pub(super) struct Win<const W: usize> {
    pub held: Mask<W>,
    pub zone: Mask<W>,
    /// The turns that it takes at most, counting both players' and the present one.
    pub turns: u32,
    pub how: How<W>,
}

pub(super) enum How<const W: usize> {
    Threats(Moves),
    Move(u16, WinId),
    Cases(Vec<Case<W>>),
    /// The image of another win under a symmetry.
    Image(WinId, Permutation),
}

/// Some moves of the defender's, each of which loses to this win.
#[derive(Clone, Copy)]
pub(super) struct Case<const W: usize> {
    pub replies: Mask<W>,
    pub win: WinId,
}

pub(super) struct Wins<const W: usize> {
    all: Vec<Win<W>>,
    index: SubsetIndex,
    /// The win and the number of the symmetry, for each value in the index.
    indexed: Vec<(WinId, usize)>,
}

impl<const W: usize> Index<WinId> for Wins<W> {
    type Output = Win<W>;

    fn index(&self, WinId(number): WinId) -> &Win<W> {
        &self.all[number as usize]
    }
}

/// A win's key is a subset of a position's exactly if it applies. The turns are written in unary.
fn key<const W: usize>(held: Mask<W>, open: Mask<W>, turns: u32) -> SmallVec<[u64; 9]> {
    let turns = !u64::MAX.unbounded_shl(turns);
    held.0.into_iter().chain(open.0).chain([turns]).collect()
}

/// Drops each case that the others make needless, the latest first, since those tend to be the largest.
fn trim<const W: usize>(cases: &mut Vec<Case<W>>, replies: Mask<W>) {
    for place in (0..cases.len()).rev() {
        let others = cases.iter().enumerate().filter(|&(other, _)| other != place);
        if others.fold(replies, |open, (_, case)| open - case.replies).is_empty() {
            cases.remove(place);
        }
    }
}

impl<const W: usize> Wins<W> {
    pub fn new() -> Self {
        Wins { all: Vec::new(), index: SubsetIndex::new(2 * W + 1), indexed: Vec::new() }
    }

    pub fn add(&mut self, win: Win<W>) -> WinId {
        self.all.push(win);
        WinId(self.all.len() as u32 - 1)
    }

    /// A win by a move or by cases, for an attacker who holds these vertices and has those free.
    pub fn combined(
        &self,
        mut how: How<W>,
        own: Mask<W>,
        free: Mask<W>,
        ends_turn: bool,
    ) -> Win<W> {
        let (mut used, later) = match &mut how {
            How::Move(vertex, next) => (Mask::of([usize::from(*vertex)]), vec![*next]),
            How::Cases(cases) => {
                trim(cases, free);
                (Mask::EMPTY, cases.iter().map(|case| case.win).collect())
            }
            How::Threats(_) | How::Image(..) => unreachable!("these combine no wins"),
        };
        later.iter().for_each(|&win| used |= self[win].held | self[win].zone);
        let turns = later.iter().map(|&win| self[win].turns).max().unwrap_or(0);
        Win { held: used & own, zone: used - own, turns: turns + u32::from(ends_turn), how }
    }

    pub fn image(&mut self, of: WinId, map: Permutation) -> WinId {
        let Win { held, zone, turns, .. } = self[of];
        self.add(Win {
            held: held.image(&map),
            zone: zone.image(&map),
            turns,
            how: How::Image(of, map),
        })
    }

    /// Lets `find` give this win, which starts at the beginning of a usual turn of hers.
    pub fn publish(&mut self, id: WinId, maps: &[Permutation]) {
        let Win { held, zone, turns, .. } = self[id];
        // A key has one word for the turns.
        if turns > u64::BITS {
            return;
        }
        let maps = if maps.len() <= MOST_IMAGES { maps } else { &maps[..1] };
        for (number, map) in maps.iter().enumerate() {
            self.index
                .insert(&key(held.image(map), zone.image(map), turns), self.indexed.len() as u32);
            self.indexed.push((id, number));
        }
    }

    /// A published win that applies within these turns, and the effort that it took to look.
    pub fn find(
        &mut self,
        board: &Board<W>,
        position: Position<W>,
        turns: u32,
        maps: &[Permutation],
    ) -> (Option<WinId>, usize) {
        let (found, effort) =
            self.index.find(&key(position.own, board.vertices - position.other, turns));
        let found = found.map(|value| match self.indexed[value as usize] {
            (id, 0) => id,
            (id, number) => self.image(id, maps[number].clone()),
        });
        (found, effort)
    }
}
