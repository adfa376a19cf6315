//! The rules of play: who must avoid the losing sets, and what a full board means.

use super::player::Player;
use crate::runtime::error::{Error, Result};
use avoidcert_check::{Board, Game, Hypergraph, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    AvoiderEnforcer { avoider: Player },
    AvoiderAvoider,
}

impl Convention {
    /// Rules that the checker has and this function lacks are refused, never played as others.
    pub fn of(rules: Rules) -> Result<Convention> {
        match rules {
            Rules::AvoiderFirst => Ok(Convention::AvoiderEnforcer { avoider: Player::First }),
            Rules::EnforcerFirst => Ok(Convention::AvoiderEnforcer { avoider: Player::Second }),
            Rules::AvoiderAvoider => Ok(Convention::AvoiderAvoider),
            other => Err(Error::Input(format!("this version cannot play the rules {other:?}"))),
        }
    }

    /// Whether this player loses by holding a losing set.
    pub fn binds(self, player: Player) -> bool {
        match self {
            Convention::AvoiderEnforcer { avoider } => player == avoider,
            Convention::AvoiderAvoider => true,
        }
    }

    /// The outcome if the board fills and nobody has lost.
    pub fn if_full(self) -> Outcome {
        match self {
            Convention::AvoiderEnforcer { avoider } => avoider.wins(),
            Convention::AvoiderAvoider => Outcome::Draw,
        }
    }

    /// What this player's strategy has to achieve, to prove this outcome.
    pub fn goal(self, prover: Player, outcome: Outcome) -> Goal {
        Goal { prover, forces: self.if_full() != outcome }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub prover: Player,
    /// Whether a full board would not do, so the opponent must be made to complete a losing set.
    pub forces: bool,
}

/// The losing sets of a user's game in normal form, or why it is no game.
pub(crate) fn losing_sets(game: &Game) -> Result<Hypergraph> {
    let sets = game.board.losing_sets().map_err(Error::building)?;
    let undefined = |cause: &str| Err(Error::Input(cause.into()));
    match Convention::of(game.rules)? {
        Convention::AvoiderAvoider if sets.edges.iter().any(Vec::is_empty) => {
            undefined("both players hold an empty losing set, so Avoider-Avoider is undefined")
        }
        Convention::AvoiderAvoider if matches!(game.board, Board::Domination(_)) => {
            undefined("the domination game has no Avoider-Avoider form")
        }
        Convention::AvoiderAvoider | Convention::AvoiderEnforcer { .. } => Ok(sets),
    }
}
