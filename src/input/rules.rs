//! The options that name a convention and the turns.

use crate::game::Role;
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Convention, Rules};

/// The rules that `--rules` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesName {
    /// Avoider loses by holding a set.
    AvoiderEnforcer,
    /// The first player to hold a set loses.
    AvoiderAvoider,
    /// On a graph: Dominator loses by holding a dominating set.
    Domination,
    /// On a graph: Avoider loses by holding the vertices of a copy of the pattern.
    HGame,
    /// Maker wins by holding a set.
    MakerBreaker,
    /// The first player to hold a set wins.
    MakerMaker,
    /// On a graph: Dominator wins by holding a dominating set.
    MakerBreakerDomination,
    /// On a graph: the first player to hold a dominating set wins.
    MakerMakerDomination,
    /// Waiter offers vertices, and Client keeps one. He loses by holding a set.
    WaiterClient,
    /// The same, where he wins by holding a set.
    ClientWaiter,
}

/// A player who can be chosen to move first or last, or to be timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Starter {
    /// In Avoider-Enforcer and the H-game.
    Avoider,
    /// Avoider's opponent.
    Enforcer,
    /// In Maker-Breaker.
    Maker,
    /// Maker's opponent.
    Breaker,
    /// In a domination game.
    Staller,
    /// Staller's opponent.
    Dominator,
    /// Where both players have the same aim, so that there is nothing to choose.
    First,
    /// Each player in turn, which asks for the [outcome class](crate::OutcomeClass).
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnOptions {
    /// The quota of the player who has sets, or of the first if both have, and then the other's.
    pub bias: Option<[u32; 2]>,
    pub monotone: bool,
    /// The most turns of each player, or rounds of offers.
    pub within: Option<u32>,
    /// Whether it is Breaker who must be done by then.
    pub times_breaker: bool,
}

impl Starter {
    /// The first player's is not named, since only the order of play tells the two apart.
    pub(super) fn opponent(self) -> Option<Starter> {
        match self {
            Starter::Avoider => Some(Starter::Enforcer),
            Starter::Enforcer => Some(Starter::Avoider),
            Starter::Maker => Some(Starter::Breaker),
            Starter::Breaker => Some(Starter::Maker),
            Starter::Staller => Some(Starter::Dominator),
            Starter::Dominator => Some(Starter::Staller),
            Starter::First | Starter::Both => None,
        }
    }
}

impl RulesName {
    pub(crate) fn is_domination(self) -> bool {
        use RulesName::{Domination, MakerBreakerDomination, MakerMakerDomination};
        matches!(self, Domination | MakerBreakerDomination | MakerMakerDomination)
    }

    pub(crate) fn has_offers(self) -> bool {
        matches!(self, RulesName::WaiterClient | RulesName::ClientWaiter)
    }

    /// Whether a complete set wins.
    pub(crate) fn makes(self) -> bool {
        use RulesName::{AvoiderAvoider, AvoiderEnforcer, Domination, HGame, WaiterClient};
        !matches!(self, AvoiderEnforcer | AvoiderAvoider | Domination | HGame | WaiterClient)
    }

    pub(crate) fn both_have_sets(self) -> bool {
        self.roles() == [Role::First, Role::Second]
    }

    /// The player who has sets, or the first if both have, and then the other.
    pub(super) fn roles(self) -> [Role; 2] {
        match self {
            RulesName::AvoiderEnforcer | RulesName::HGame => [Role::Avoider, Role::Enforcer],
            RulesName::MakerBreaker => [Role::Maker, Role::Breaker],
            RulesName::Domination | RulesName::MakerBreakerDomination => {
                [Role::Staller, Role::Dominator]
            }
            RulesName::AvoiderAvoider | RulesName::MakerMaker | RulesName::MakerMakerDomination => {
                [Role::First, Role::Second]
            }
            RulesName::WaiterClient | RulesName::ClientWaiter => [Role::Client, Role::Waiter],
        }
    }

    /// Whether this is the player who has sets. `option` is the one that named the player.
    pub(super) fn gives_sets_to(self, player: Starter, option: &str) -> Result<bool> {
        use Starter::{Avoider, Breaker, Dominator, Enforcer, First, Maker, Staller};
        let unfit = |advice: String| usage(&format!("under these rules {advice}"));
        match (self.roles(), player) {
            ([Role::Avoider, _], Avoider) | ([Role::Maker, _], Maker) => Ok(true),
            ([Role::Avoider, _], Enforcer) | ([Role::Maker, _], Breaker) => Ok(false),
            ([Role::Staller, _], Staller) | ([Role::First, _], First) => Ok(true),
            ([Role::Staller, _], Dominator) => Ok(false),
            ([Role::Staller, _], Maker | Breaker) if self.makes() => Ok(player == Maker),
            ([Role::Staller, _], _) => {
                usage(&format!("in the domination game {option} is staller or dominator"))
            }
            ([Role::First, _], _) => {
                unfit(format!("both players have the same aim, so leave out {option}"))
            }
            ([Role::Client, _], _) => {
                unfit(format!("both players act in every round, so leave out {option}"))
            }
            ([one, other], _) => unfit(format!("{option} is {} or {}", one.word(), other.word())),
        }
    }

    fn convention(self, sets_start: bool, times_breaker: bool) -> Convention {
        let either = |first, second| if sets_start { first } else { second };
        match self {
            _ if times_breaker => either(Convention::HitterSecond, Convention::HitterFirst),
            RulesName::AvoiderEnforcer | RulesName::HGame | RulesName::Domination => {
                either(Convention::AvoiderFirst, Convention::EnforcerFirst)
            }
            RulesName::MakerBreaker | RulesName::MakerBreakerDomination => {
                either(Convention::MakerFirst, Convention::BreakerFirst)
            }
            RulesName::AvoiderAvoider => Convention::AvoiderAvoider,
            RulesName::MakerMaker => Convention::MakerMaker,
            RulesName::MakerMakerDomination => Convention::HitterHitter,
            RulesName::WaiterClient => Convention::WaiterClient,
            RulesName::ClientWaiter => Convention::ClientWaiter,
        }
    }

    /// From the empty board, with one family of sets. `option` is the one that named a player.
    pub(super) fn rules(
        self,
        first: Option<Starter>,
        option: &str,
        turns: TurnOptions,
    ) -> Result<Rules> {
        if turns.monotone && (self.makes() || self.has_offers()) {
            return usage("--monotone is for the avoidance conventions");
        }
        let sets_start =
            first.map_or(Ok(!self.has_offers()), |first| self.gives_sets_to(first, option))?;
        let mut rules = Rules::from(self.convention(sets_start, turns.times_breaker));
        rules.turns.bias = turns.bias.unwrap_or([1, 1]);
        if self.has_offers() && rules.turns.bias[0] != 1 {
            return usage(
                "Client keeps one vertex of each offer, so --bias is 1:Q, for offers of Q + 1",
            );
        }
        if !sets_start {
            rules.turns.bias.reverse();
        }
        rules.turns.monotone = turns.monotone;
        rules.turns.limit =
            if self.has_offers() { turns.within } else { turns.within.map(both_players) };
        Ok(rules)
    }
}

/// The limit that gives each player so many turns.
pub(super) fn both_players(turns: u32) -> u32 {
    turns.saturating_mul(2)
}
