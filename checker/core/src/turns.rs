//! Whose turn it is, and when the turns are used up.

use crate::convention::Player;

/// The turns still to be played. They alternate, and each takes a quota of vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turns {
    pub second_to_move: bool,
    /// The quotas of the earliest turns.
    pub opening: Vec<u32>,
    /// The first and the second player's quota in every later turn.
    pub bias: [u32; 2],
    /// Whether a turn may take more than its quota.
    pub monotone: bool,
    /// How many turns there are, counting both players'.
    pub limit: Option<u32>,
}

/// How far the turns have got. With a position, it determines the rest of the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Clock {
    pub mover: Player,
    /// How many more vertices this turn must take. At least 1.
    pub owed: u32,
    /// How many of the opening's turns have begun.
    pub opened: usize,
    /// Counting this one.
    pub turns_left: Option<u32>,
}

/// One vertex a turn, the first player first, until the board is full.
impl Default for Turns {
    fn default() -> Turns {
        Turns::PLAIN
    }
}

impl Clock {
    pub fn has_run_out(self) -> bool {
        self.turns_left == Some(0)
    }
}

impl Turns {
    pub(crate) const PLAIN: Turns = Turns {
        second_to_move: false,
        opening: Vec::new(),
        bias: [1, 1],
        monotone: false,
        limit: None,
    };

    pub fn start(&self) -> Clock {
        let mover = if self.second_to_move { Player::Second } else { Player::First };
        self.begin_turn(mover, 0, self.limit)
    }

    #[inline]
    fn begin_turn(&self, mover: Player, opened: usize, turns_left: Option<u32>) -> Clock {
        match self.opening.get(opened) {
            Some(&owed) => Clock { mover, owed, opened: opened + 1, turns_left },
            None => Clock { mover, owed: self.bias[mover.index()], opened, turns_left },
        }
    }

    #[inline]
    fn next_turn(&self, clock: Clock) -> Clock {
        let turns_left = clock.turns_left.map(|turns| turns.saturating_sub(1));
        self.begin_turn(clock.mover.other(), clock.opened, turns_left)
    }

    /// The clock at the start of each turn from this one on, without end.
    pub fn each_from(&self, clock: Clock) -> impl Iterator<Item = Clock> {
        std::iter::successors(Some(clock), |&turn| Some(self.next_turn(turn)))
    }

    /// Whether the mover, whose next vertex meets the quota, may choose to claim another after it.
    pub(crate) fn may_go_on(&self, clock: Clock) -> bool {
        self.monotone && clock.owed == 1
    }

    /// The clock once the mover has claimed a vertex.
    #[inline]
    pub fn after(&self, clock: Clock, goes_on: bool) -> Clock {
        match clock.owed {
            _ if goes_on => clock,
            1 => self.next_turn(clock),
            owed => Clock { owed: owed - 1, ..clock },
        }
    }

    /// How many more vertices the turns let a player claim. `None` is as many as there are.
    #[inline]
    pub fn claims_left(&self, clock: Clock, player: Player, order: usize) -> Option<usize> {
        let turns = clock.turns_left? as usize;
        if self.monotone || turns > 2 * order {
            return None;
        }
        // After this turn and the rest of the opening, each of the player's turns takes the bias.
        let early = turns.min(1 + self.opening.len() - clock.opened);
        let own_among = |turns: usize| (turns + usize::from(clock.mover == player)) / 2;
        let later = own_among(turns) - own_among(early);
        let in_later = later.saturating_mul(self.bias[player.index()] as usize);
        let own = self.each_from(clock).take(early).filter(|turn| turn.mover == player);
        Some(own.fold(in_later, |claims, turn| claims.saturating_add(turn.owed as usize)))
    }
}
