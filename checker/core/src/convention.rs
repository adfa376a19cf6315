//! The conventions. Nothing else in the checker says who has sets, or what running out of play means.

use crate::error::{Result, STATEMENT};
use crate::require;

/// By order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

/// The owner of each vertex, or `None` while it is free.
pub type Position = [Option<Player>];

impl Player {
    pub const BOTH: [Player; 2] = [Player::First, Player::Second];

    pub fn other(self) -> Player {
        match self {
            Player::First => Player::Second,
            Player::Second => Player::First,
        }
    }

    /// The player's place in a pair of values.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// Who wins, by order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    First,
    Second,
    Draw,
}

/// A player who completes one of their sets loses, or wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Avoid,
    Make,
}

/// Who has sets, what completing one does, and who wins if play runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Convention {
    AvoiderFirst,
    EnforcerFirst,
    AvoiderAvoider,
    MakerFirst,
    BreakerFirst,
    MakerMaker,
    /// Maker-Maker, asking only whether the first player, Black, wins. `Second` says no more than
    /// that Black does not.
    Race,
}

impl Convention {
    pub fn aim(self) -> Aim {
        match self {
            Self::AvoiderFirst | Self::EnforcerFirst | Self::AvoiderAvoider => Aim::Avoid,
            Self::MakerFirst | Self::BreakerFirst | Self::MakerMaker | Self::Race => Aim::Make,
        }
    }

    pub fn gives_sets_to(self, player: Player) -> bool {
        match self {
            Self::AvoiderFirst | Self::MakerFirst => player == Player::First,
            Self::EnforcerFirst | Self::BreakerFirst => player == Player::Second,
            Self::AvoiderAvoider | Self::MakerMaker | Self::Race => true,
        }
    }

    pub fn both_have_sets(self) -> bool {
        self.gives_sets_to(Player::First) && self.gives_sets_to(Player::Second)
    }

    /// The outcome if the board fills, or the turns are used up, with no set complete.
    pub fn if_run_out(self) -> Outcome {
        match self {
            Self::AvoiderFirst | Self::BreakerFirst => Outcome::First,
            Self::EnforcerFirst | Self::MakerFirst | Self::Race => Outcome::Second,
            Self::AvoiderAvoider | Self::MakerMaker => Outcome::Draw,
        }
    }
}

/// What one player's strategy has to achieve.
#[derive(Clone, Copy)]
pub struct Goal {
    pub prover: Player,
    /// Whether running out of play would not do, so a set must be completed in the prover's favour.
    pub forces: bool,
}

impl Goal {
    /// A win takes the winner's strategy. A draw takes the first player's, then the second's.
    pub fn each_for(convention: Convention, outcome: Outcome) -> Result<Vec<Goal>> {
        let forces = convention.if_run_out() != outcome;
        let goal = |prover| Goal { prover, forces };
        Ok(match outcome {
            Outcome::First => vec![goal(Player::First)],
            Outcome::Second => vec![goal(Player::Second)],
            Outcome::Draw => {
                require!(!forces, STATEMENT, "these rules have no draw");
                vec![goal(Player::First), goal(Player::Second)]
            }
        })
    }

    /// One player's half of a draw.
    pub fn unbeaten(convention: Convention, player: Player) -> Result<Goal> {
        Ok(Goal::each_for(convention, Outcome::Draw)?[player.index()])
    }
}
