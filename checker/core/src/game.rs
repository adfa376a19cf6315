//! A game, as a certificate states it. `spec/games.md` gives the meaning of each field.

use crate::board::{Board, SecondSets};
use crate::convention::Convention;
use crate::sets::Vertex;
use crate::turns::Turns;

/// A board and the rules of play on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    pub board: Board,
    pub rules: Rules,
}

/// Everything about a game but its board. Start from a [`Convention`], and change the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub convention: Convention,
    pub second_sets: Option<SecondSets>,
    /// The first player's vertices at the start.
    pub first_holds: Vec<Vertex>,
    pub second_holds: Vec<Vertex>,
    pub turns: Turns,
}

// The constants are named after their conventions.
#[allow(non_upper_case_globals)]
impl Rules {
    pub const AvoiderFirst: Rules = Rules::plain(Convention::AvoiderFirst);
    pub const EnforcerFirst: Rules = Rules::plain(Convention::EnforcerFirst);
    pub const AvoiderAvoider: Rules = Rules::plain(Convention::AvoiderAvoider);

    /// The rules of the papers' games, in the order of their numbers in a file.
    pub const OF_THE_PAPERS: [Rules; 3] =
        [Rules::AvoiderFirst, Rules::EnforcerFirst, Rules::AvoiderAvoider];

    const fn plain(convention: Convention) -> Rules {
        Rules {
            convention,
            second_sets: None,
            first_holds: Vec::new(),
            second_holds: Vec::new(),
            turns: Turns::PLAIN,
        }
    }
}

/// From the empty board, one vertex a turn, until the board is full.
impl From<Convention> for Rules {
    fn from(convention: Convention) -> Rules {
        Rules::plain(convention)
    }
}
