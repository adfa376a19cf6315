//! The clock of a residual game. It counts turns up from the start, where the checker counts down.

use super::general::General;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Time {
    /// How many turns are over.
    pub turn: u32,
    /// How many vertices this turn has taken.
    pub taken: u32,
    /// The first turn that is not played.
    pub end: Option<u32>,
}

impl Time {
    pub fn mover(self, game: &General) -> Option<usize> {
        (self.end != Some(self.turn)).then(|| game.mover(self.turn))
    }

    pub fn owed(self, game: &General) -> u32 {
        game.quota(self.turn) - self.taken
    }

    /// How many of the opening's turns have not begun.
    pub fn opening_to_come(self, game: &General) -> usize {
        game.rules.turns.opening.len().saturating_sub(self.turn as usize + 1)
    }

    pub fn turns_left(self) -> Option<u32> {
        self.end.map(|end| end - self.turn)
    }

    pub fn next(self, game: &General) -> Time {
        match self.owed(game) {
            1 => Time { turn: self.turn + 1, taken: 0, ..self },
            _ => Time { taken: self.taken + 1, ..self },
        }
    }

    /// By playing them out.
    pub fn claims_left(self, game: &General, player: usize) -> Option<u32> {
        self.end?;
        let (mut time, mut claims) = (self, 0);
        while let Some(mover) = time.mover(game) {
            claims += u32::from(mover == player);
            time = time.next(game);
        }
        Some(claims)
    }

    /// The start of the player's first turn after the opening, with so many turns left.
    pub fn after_the_opening(game: &General, player: usize, turns: Option<u32>) -> Time {
        let opening = game.rules.turns.opening.len() as u32;
        let turn = opening + u32::from(game.mover(opening) != player);
        Time { turn, taken: 0, end: turns.map(|turns| turn + turns) }
    }
}
