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

/// What a player with sets is to do with them.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Whoever holds all of one loses.
    Avoid,
    /// Whoever holds all of one wins.
    Make,
    /// Whoever holds a vertex of each wins.
    Hit,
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
    /// Maker-Breaker, in which the first player is Breaker and has to hit every set in time.
    HitterFirst,
    /// The same, where he is the second player.
    HitterSecond,
    /// The first to hit every set wins.
    HitterHitter,
    /// Waiter, the first player, offers vertices, and Client keeps one. He loses by holding a set.
    WaiterClient,
    /// The same, where he wins by holding one.
    ClientWaiter,
}

impl Convention {
    pub fn aim(self) -> Aim {
        match self {
            Self::AvoiderFirst | Self::EnforcerFirst | Self::AvoiderAvoider => Aim::Avoid,
            Self::MakerFirst | Self::BreakerFirst | Self::MakerMaker | Self::Race => Aim::Make,
            Self::HitterFirst | Self::HitterSecond | Self::HitterHitter => Aim::Hit,
            Self::WaiterClient => Aim::Avoid,
            Self::ClientWaiter => Aim::Make,
        }
    }

    /// Whether play goes by offers. The first player's bias is then what she gets of each, and the
    /// limit counts rounds.
    pub fn has_offers(self) -> bool {
        matches!(self, Self::WaiterClient | Self::ClientWaiter)
    }

    pub fn gives_sets_to(self, player: Player) -> bool {
        match self {
            Self::AvoiderFirst | Self::MakerFirst | Self::HitterFirst => player == Player::First,
            Self::EnforcerFirst | Self::BreakerFirst | Self::HitterSecond => {
                player == Player::Second
            }
            Self::WaiterClient | Self::ClientWaiter => player == Player::Second,
            Self::AvoiderAvoider | Self::MakerMaker | Self::Race | Self::HitterHitter => true,
        }
    }

    pub fn both_have_sets(self) -> bool {
        self.gives_sets_to(Player::First) && self.gives_sets_to(Player::Second)
    }

    /// The outcome if the board fills, or the turns are used up, and nobody has finished.
    pub fn if_run_out(self) -> Outcome {
        match self {
            Self::AvoiderFirst | Self::BreakerFirst => Outcome::First,
            Self::HitterSecond | Self::ClientWaiter => Outcome::First,
            Self::HitterFirst | Self::WaiterClient => Outcome::Second,
            Self::EnforcerFirst | Self::MakerFirst | Self::Race => Outcome::Second,
            Self::AvoiderAvoider | Self::MakerMaker | Self::HitterHitter => Outcome::Draw,
        }
    }
}

/// What one player's strategy has to achieve.
#[derive(Clone, Copy)]
pub struct Goal {
    pub prover: Player,
    /// Whether running out of play would not do, so a player must finish in the prover's favour.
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
