//! Whose turn it is, and when the turns are used up.

use super::play::Player;
use crate::format::general::Turns;

/// How far the turns have got. With a position, it determines the rest of the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Clock {
    pub mover: Player,
    /// How many more vertices this turn must take. At least 1.
    owed: u32,
    /// How many of the opening's turns have begun.
    opened: usize,
    /// Counting this one.
    turns_left: Option<u32>,
}

impl Clock {
    pub fn has_run_out(self) -> bool {
        self.turns_left == Some(0)
    }
}

impl Turns {
    pub(crate) fn start(&self) -> Clock {
        let mover = if self.second_to_move { Player::Second } else { Player::First };
        self.begin_turn(mover, 0, self.limit)
    }

    fn begin_turn(&self, mover: Player, opened: usize, turns_left: Option<u32>) -> Clock {
        match self.opening.get(opened) {
            Some(&owed) => Clock { mover, owed, opened: opened + 1, turns_left },
            None => Clock { mover, owed: self.bias[mover.index()], opened, turns_left },
        }
    }

    fn next_turn(&self, clock: Clock) -> Clock {
        let turns_left = clock.turns_left.map(|turns| turns.saturating_sub(1));
        self.begin_turn(clock.mover.other(), clock.opened, turns_left)
    }

    /// Whether the mover, whose next vertex meets the quota, may choose to claim another after it.
    pub(crate) fn may_go_on(&self, clock: Clock) -> bool {
        self.monotone && clock.owed == 1
    }

    /// The clock once the mover has claimed a vertex.
    pub(crate) fn after(&self, clock: Clock, goes_on: bool) -> Clock {
        match clock.owed {
            _ if goes_on => clock,
            1 => self.next_turn(clock),
            owed => Clock { owed: owed - 1, ..clock },
        }
    }

    /// How many more vertices the turns let a player claim. `None` is as many as there are.
    pub(crate) fn claims_left(&self, clock: Clock, player: Player, order: usize) -> Option<usize> {
        let turns = clock.turns_left? as usize;
        if self.monotone || turns >= 2 * order {
            return None;
        }
        let to_come = std::iter::successors(Some(clock), |&turn| Some(self.next_turn(turn)));
        let own = to_come.take(turns).filter(|turn| turn.mover == player);
        Some(own.fold(0, |claims, turn| claims.saturating_add(turn.owed as usize)))
    }

    /// Whether there is a limit, and the quotas up to it come to fewer vertices than this.
    pub(crate) fn can_end_before(&self, vertices: usize) -> bool {
        let Some(limit) = self.limit else { return false };
        let all = std::iter::successors(Some(self.start()), |&turn| Some(self.next_turn(turn)));
        // Each turn takes a vertex, so no more turns than vertices need be counted.
        let quotas = all.take(vertices.min(limit as usize)).map(|turn| u64::from(turn.owed));
        quotas.sum::<u64>() < vertices as u64
    }

    /// The turns of a game whose start has this clock.
    pub(crate) fn to_come(&self, clock: Clock) -> Turns {
        let later = &self.opening[clock.opened..];
        let is_usual = later.is_empty() && clock.owed == self.bias[clock.mover.index()];
        Turns {
            second_to_move: clock.mover == Player::Second,
            opening: if is_usual { Vec::new() } else { [&[clock.owed], later].concat() },
            bias: self.bias,
            monotone: self.monotone,
            limit: clock.turns_left,
        }
    }

    /// Whether the players simply alternate, one vertex at a time, until the board is full.
    pub(crate) fn are_plain(&self) -> bool {
        self.opening.is_empty() && self.bias == [1, 1] && !self.monotone && self.limit.is_none()
    }
}
