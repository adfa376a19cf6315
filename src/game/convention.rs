//! The conventions: who has sets, what completing one does, and what running out of play means.

use super::player::Player;
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Convention as Stated, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    AvoiderEnforcer {
        avoider: Player,
    },
    AvoiderAvoider,
    MakerBreaker {
        maker: Player,
    },
    MakerMaker,
    /// Maker-Maker, in which anything but a win of the first player counts for the second.
    Race,
    /// This player, or else the first of the two, wins by holding a vertex of every set.
    Hitting {
        hitter: Option<Player>,
    },
    /// Waiter, the first player, offers vertices. Client keeps one, and the sets are his.
    Offers {
        client_makes: bool,
    },
}

impl Convention {
    pub fn of(rules: &Rules) -> Convention {
        match rules.convention {
            Stated::AvoiderFirst => Convention::AvoiderEnforcer { avoider: Player::First },
            Stated::EnforcerFirst => Convention::AvoiderEnforcer { avoider: Player::Second },
            Stated::AvoiderAvoider => Convention::AvoiderAvoider,
            Stated::MakerFirst => Convention::MakerBreaker { maker: Player::First },
            Stated::BreakerFirst => Convention::MakerBreaker { maker: Player::Second },
            Stated::MakerMaker => Convention::MakerMaker,
            Stated::Race => Convention::Race,
            Stated::HitterFirst => Convention::Hitting { hitter: Some(Player::First) },
            Stated::HitterSecond => Convention::Hitting { hitter: Some(Player::Second) },
            Stated::HitterHitter => Convention::Hitting { hitter: None },
            Stated::WaiterClient => Convention::Offers { client_makes: false },
            Stated::ClientWaiter => Convention::Offers { client_makes: true },
        }
    }

    /// Whether a player who completes one of their sets, or hits them all, wins. If not, they lose.
    pub fn makes(self) -> bool {
        match self {
            Convention::AvoiderEnforcer { .. } | Convention::AvoiderAvoider => false,
            Convention::MakerBreaker { .. } | Convention::MakerMaker | Convention::Race => true,
            Convention::Hitting { .. } => true,
            Convention::Offers { client_makes } => client_makes,
        }
    }

    pub fn hits(self) -> bool {
        matches!(self, Convention::Hitting { .. })
    }

    pub fn has_offers(self) -> bool {
        matches!(self, Convention::Offers { .. })
    }

    /// Whether the players claim vertices in turn, to avoid a set or to make one.
    pub fn has_replay_proofs(self) -> bool {
        !self.hits() && !self.has_offers()
    }

    /// Refuses the other games, for a command or an option that cannot take them.
    pub fn require_replay_proofs(self, user: &str) -> Result<()> {
        let games = match self {
            Convention::Hitting { .. } => "a game in which every set is to be hit",
            Convention::Offers { .. } => "Waiter-Client or Client-Waiter",
            _ => return Ok(()),
        };
        usage(&format!("{user} cannot take {games}"))
    }

    pub fn gives_sets_to(self, player: Player) -> bool {
        match self {
            Convention::AvoiderEnforcer { avoider } => player == avoider,
            Convention::MakerBreaker { maker } => player == maker,
            Convention::Hitting { hitter } => hitter.is_none_or(|hitter| player == hitter),
            Convention::Offers { .. } => player == Player::CLIENT,
            Convention::AvoiderAvoider | Convention::MakerMaker | Convention::Race => true,
        }
    }

    pub fn both_have_sets(self) -> bool {
        Player::BOTH.into_iter().all(|player| self.gives_sets_to(player))
    }

    /// Whether this player loses by holding one of their sets.
    pub fn binds(self, player: Player) -> bool {
        !self.makes() && self.gives_sets_to(player)
    }

    /// Who wins when this player completes a set. It is also whose sets win for this player.
    pub fn favoured_by(self, player: Player) -> Player {
        if self.makes() { player } else { player.other() }
    }

    /// The outcome if the board fills, or the turns are used up, with no set complete.
    pub fn if_run_out(self) -> Outcome {
        match self {
            Convention::AvoiderEnforcer { avoider } => avoider.wins(),
            Convention::MakerBreaker { maker } => maker.other().wins(),
            Convention::AvoiderAvoider | Convention::MakerMaker => Outcome::Draw,
            Convention::Race => Outcome::Second,
            Convention::Hitting { hitter } => hitter.map_or(Outcome::Draw, |it| it.other().wins()),
            Convention::Offers { client_makes: false } => Player::CLIENT.wins(),
            Convention::Offers { client_makes: true } => Player::WAITER.wins(),
        }
    }

    pub fn has_draws(self) -> bool {
        self.if_run_out() == Outcome::Draw
    }

    /// What this player's strategy has to achieve, to prove this outcome.
    pub fn goal(self, prover: Player, outcome: Outcome) -> Goal {
        Goal { prover, forces: self.if_run_out() != outcome }
    }

    /// What the sets are called.
    pub fn set_noun(self) -> &'static str {
        match self {
            Convention::Hitting { .. } => "set",
            _ if self.makes() => "winning set",
            _ => "losing set",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub prover: Player,
    /// Whether running out of play would not do, so a set must be completed in the prover's favour.
    pub forces: bool,
}
