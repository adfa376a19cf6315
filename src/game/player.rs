//! The two players.

use avoidcert_check::Outcome;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// By order of play. In a formula the first player is Falsifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::First, Player::Second];
    pub const WAITER: Player = Player::First;
    pub const CLIENT: Player = Player::Second;

    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }

    pub fn wins(self) -> Outcome {
        match self {
            Player::First => Outcome::First,
            Player::Second => Outcome::Second,
        }
    }

    /// Nobody, in a draw.
    pub fn winner(outcome: Outcome) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| player.wins() == outcome)
    }

    /// The players whose strategies prove this outcome, in the order of their proofs.
    pub fn provers(outcome: Outcome) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(move |player| player.other().wins() != outcome)
    }
}

impl From<avoidcert_check::Player> for Player {
    fn from(player: avoidcert_check::Player) -> Player {
        Player::BOTH[player.index()]
    }
}

/// A pair holds one value for each player.
impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}
