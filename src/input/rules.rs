//! The options that name a convention and the turns.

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
}

/// A player who can be chosen to move first or last.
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
    /// In either domination game.
    Staller,
    /// Staller's opponent.
    Dominator,
    /// Where both players have the same aim, so that there is nothing to choose.
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnOptions {
    /// The quota of the player who has sets, or of the first if both have, and then the other's.
    pub bias: Option<[u32; 2]>,
    pub monotone: bool,
    /// The most turns of each player.
    pub within: Option<u32>,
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
            Starter::First => None,
        }
    }
}

impl RulesName {
    pub(crate) fn is_domination(self) -> bool {
        matches!(self, RulesName::Domination | RulesName::MakerBreakerDomination)
    }

    /// Whether a complete set wins.
    pub(crate) fn makes(self) -> bool {
        use RulesName::{MakerBreaker, MakerBreakerDomination, MakerMaker};
        matches!(self, MakerBreaker | MakerMaker | MakerBreakerDomination)
    }

    pub(crate) fn both_have_sets(self) -> bool {
        matches!(self, RulesName::AvoiderAvoider | RulesName::MakerMaker)
    }

    fn convention(self, first: Option<Starter>, option: &str) -> Result<Convention> {
        use Starter::{Avoider, Breaker, Dominator, Enforcer, First, Maker, Staller};
        let unfit = |advice: String| usage(&format!("under these rules {advice}"));
        match self {
            RulesName::AvoiderEnforcer | RulesName::HGame => match first {
                None | Some(Avoider) => Ok(Convention::AvoiderFirst),
                Some(Enforcer) => Ok(Convention::EnforcerFirst),
                _ => unfit(format!("{option} is avoider or enforcer")),
            },
            RulesName::MakerBreaker => match first {
                None | Some(Maker) => Ok(Convention::MakerFirst),
                Some(Breaker) => Ok(Convention::BreakerFirst),
                _ => unfit(format!("{option} is maker or breaker")),
            },
            RulesName::Domination | RulesName::MakerBreakerDomination => {
                match (self.makes(), first) {
                    (false, None | Some(Staller)) => Ok(Convention::AvoiderFirst),
                    (false, Some(Dominator)) => Ok(Convention::EnforcerFirst),
                    (true, None | Some(Staller | Maker)) => Ok(Convention::MakerFirst),
                    (true, Some(Dominator | Breaker)) => Ok(Convention::BreakerFirst),
                    _ => usage(&format!("in the domination game {option} is staller or dominator")),
                }
            }
            RulesName::AvoiderAvoider | RulesName::MakerMaker => match (self.makes(), first) {
                (false, None | Some(First)) => Ok(Convention::AvoiderAvoider),
                (true, None | Some(First)) => Ok(Convention::MakerMaker),
                _ => unfit(format!("both players have the same aim, so leave out {option}")),
            },
        }
    }

    /// From the empty board, with one family of sets. `option` is the one that named a player.
    pub(super) fn rules(
        self,
        first: Option<Starter>,
        option: &str,
        turns: TurnOptions,
    ) -> Result<Rules> {
        if turns.monotone && self.makes() {
            return usage("--monotone is for the avoidance conventions");
        }
        let mut rules = Rules::from(self.convention(first, option)?);
        rules.turns.bias = turns.bias.unwrap_or([1, 1]);
        if matches!(rules.convention, Convention::EnforcerFirst | Convention::BreakerFirst) {
            rules.turns.bias.reverse();
        }
        rules.turns.monotone = turns.monotone;
        rules.turns.limit = turns.limit();
        Ok(rules)
    }
}

impl TurnOptions {
    /// Counting both players' turns.
    pub(super) fn limit(self) -> Option<u32> {
        self.within.map(|each| each.saturating_mul(2))
    }
}
