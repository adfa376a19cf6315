//! Whose turn it is, and when the turns are used up.

use super::player::Player;
use avoidcert_check::{MoveId, Turns, Vertex};

/// A vertex to claim, and whether the mover then goes on though the quota is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub vertex: Vertex,
    pub goes_on: bool,
}

impl Move {
    pub fn numbered(MoveId(number): MoveId, order: u32) -> Move {
        let goes_on = number >= order;
        Move { vertex: Vertex(if goes_on { number - order } else { number }), goes_on }
    }

    /// The number of the same move on the image of its vertex.
    pub fn image(number: MoveId, images: &[Vertex]) -> MoveId {
        let order = images.len() as u32;
        let made = Move::numbered(number, order);
        Move { vertex: images[made.vertex.index()], ..made }.number(order)
    }

    pub fn number(self, order: u32) -> MoveId {
        MoveId(self.vertex.0 + if self.goes_on { order } else { 0 })
    }
}

/// How far the turns have got, as in `spec/games.md`. Each method takes the game's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clock {
    pub mover: Player,
    /// How many more vertices this turn must take.
    pub owed: u32,
    /// How many of the opening's turns have begun.
    opened: u32,
    turns_left: Option<u32>,
}

impl Clock {
    pub fn start(turns: &Turns) -> Clock {
        let mover = if turns.second_to_move { Player::Second } else { Player::First };
        Clock { mover, owed: 0, opened: 0, turns_left: turns.limit }.with_quota(turns)
    }

    fn with_quota(self, turns: &Turns) -> Clock {
        match turns.opening.get(self.opened as usize) {
            Some(&owed) => Clock { owed, opened: self.opened + 1, ..self },
            None => Clock { owed: turns.bias[self.mover], ..self },
        }
    }

    fn next_turn(self, turns: &Turns) -> Clock {
        let turns_left = self.turns_left.map(|left| left.saturating_sub(1));
        Clock { mover: self.mover.other(), turns_left, ..self }.with_quota(turns)
    }

    /// Counting this one, if there is a deadline.
    pub fn turns_left(self) -> Option<u32> {
        self.turns_left
    }

    /// The same point of a turn, with another deadline.
    pub fn with_turns_left(self, turns: u32) -> Clock {
        Clock { turns_left: Some(turns), ..self }
    }

    /// The opening quotas of the turns that have not begun.
    pub fn later_opening(self, turns: &Turns) -> &[u32] {
        &turns.opening[self.opened as usize..]
    }

    pub fn has_run_out(self) -> bool {
        self.turns_left == Some(0)
    }

    /// Whether the players claim one vertex each from now on.
    pub fn alternates(self, turns: &Turns) -> bool {
        self.owed == 1 && self.opened as usize == turns.opening.len() && turns.bias == [1, 1]
    }

    pub fn may_go_on(self, turns: &Turns) -> bool {
        turns.monotone && self.owed == 1
    }

    /// Once the mover has claimed a vertex.
    pub fn after(self, turns: &Turns, goes_on: bool) -> Clock {
        match self.owed {
            1 if goes_on => self,
            1 => self.next_turn(turns),
            owed => Clock { owed: owed - 1, ..self },
        }
    }

    /// How many more vertices the turns let each player claim, up to `most`.
    pub fn claims_left(self, turns: &Turns, most: usize) -> [usize; 2] {
        if self.turns_left.is_none() || turns.monotone {
            return [most; 2];
        }
        let mut claims = [0; 2];
        let mut turn = self;
        while !turn.has_run_out() && claims != [most; 2] {
            claims[turn.mover] = most.min(claims[turn.mover].saturating_add(turn.owed as usize));
            turn = turn.next_turn(turns);
        }
        claims
    }

    /// The turns of the game that starts here.
    pub fn turns_to_come(self, turns: &Turns) -> Turns {
        let mut rest = turns.clone();
        rest.second_to_move = self.mover == Player::Second;
        rest.limit = self.turns_left;
        rest.opening = [&[self.owed], self.later_opening(turns)].concat();
        // Quotas that the bias would give anyway are left out, so that one game has one statement.
        let mover_of = |turn: usize| if turn % 2 == 1 { self.mover } else { self.mover.other() };
        while rest.opening.last() == Some(&turns.bias[mover_of(rest.opening.len())]) {
            rest.opening.pop();
        }
        rest
    }
}
