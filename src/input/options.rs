//! The options that turn an instance into a game.

use super::patterns::Claimed;
use super::rules::{RulesName, Starter, TurnOptions};
use super::source::Input;
use crate::formats::ReadOptions;
use crate::game::start::Start;
use crate::game::{Asked, Role};
use crate::runtime::error::{Result, usage};
use avoidcert_check::Rules;
use std::path::Path;

/// How an [`Input`] becomes a game. Each field is the option of `avoidcert solve` with that name,
/// and has the same default. Start from `Options::default()`, and set what differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The default is Avoider-Enforcer, for `sim:N` Avoider-Avoider, and for `hex:N` Maker-Breaker.
    pub rules: Option<RulesName>,
    /// Who starts. The default is Avoider, Maker, or in a domination game Staller.
    pub first: Option<Starter>,
    /// Chooses who starts so that this player claims the last vertex of the board.
    pub last: Option<Starter>,
    /// The graphs to avoid or to build. A copy of any of them is a set.
    pub patterns: Vec<Input>,
    /// What the players claim in a game with a pattern. The default is edges, except in the H-game.
    pub claim: Option<Claimed>,
    /// The second player's own sets, where both players have sets.
    pub second_sets: Option<Input>,
    /// The second player's own patterns, where both players have sets.
    pub second_patterns: Vec<Input>,
    /// The vertices in a turn of Avoider, Maker, Staller, Client or else the first player, and then of the other.
    pub bias: Option<[u32; 2]>,
    /// The same by the players' names, in place of `bias`. A player who is left out claims one.
    pub quotas: Vec<(Role, u32)>,
    /// Lets a turn take more than its quota, in an avoidance game.
    pub monotone: bool,
    /// A deadline: the most turns of each player, or the most rounds of offers.
    pub within: Option<u32>,
    /// Who must be done by then. Breaker or Dominator has to hit every set.
    pub timed: Option<Starter>,
    /// Asks for the least deadline by which the winner wins.
    pub fewest: bool,
    /// Asks for the least bias 1:q at which Breaker wins.
    pub threshold: bool,
    /// With offers, takes a graph's closed neighbourhoods for the sets.
    pub neighbourhoods: bool,
    /// Takes the open neighbourhoods for the closed ones.
    pub total: bool,
    /// The names of the vertices that the player who starts holds already.
    pub first_holds: Vec<String>,
    /// Those of the other player.
    pub second_holds: Vec<String>,
    /// The names of the moves that are then played in turn.
    pub moves: Vec<String>,
    /// Accepts held vertices and moves that end the game, as `avoidcert verify` does.
    pub may_be_over: bool,
    /// The format, and what else can be said of how a file or a text is to be read.
    pub reading: ReadOptions,
}

impl Options {
    pub(crate) fn is_given(&self) -> bool {
        self.defines_a_game() || self.within.is_some() || !self.moves.is_empty()
    }

    /// Whether an option is given that a whole game has no room for.
    pub(super) fn defines_a_game(&self) -> bool {
        self.rules.is_some()
            || self.first.is_some()
            || self.last.is_some()
            || self.claim.is_some()
            || self.inputs().next().is_some()
            || self.is_biased()
            || self.timed.is_some()
            || self.asked() != Asked::Winner
            || self.neighbourhoods
            || self.total
            || self.monotone
            || !self.first_holds.is_empty()
            || !self.second_holds.is_empty()
    }

    pub(crate) fn is_biased(&self) -> bool {
        self.bias.is_some() || !self.quotas.is_empty()
    }

    /// Whether the turns may be other than single moves until the board is full.
    pub(crate) fn sets_the_turns(&self) -> bool {
        self.is_biased() || self.monotone || self.within.is_some()
    }

    pub(crate) fn asked(&self) -> Asked {
        match self {
            Options { fewest: true, .. } => Asked::Fewest,
            Options { threshold: true, .. } => Asked::Threshold,
            Options { first: Some(Starter::Both), .. } => Asked::BothStarts,
            _ => Asked::Winner,
        }
    }

    /// A figure is about a family of games, so the options must leave open what varies in it.
    fn check_figure(&self, name: RulesName) -> Result<()> {
        let both = self.first == Some(Starter::Both);
        let [with_sets, _] = name.roles();
        let is_maker_breaker = name.makes() && matches!(with_sets, Role::Maker | Role::Staller);
        let cause =
            if [self.fewest, self.threshold, both].into_iter().filter(|&asked| asked).count() > 1 {
                "give only one of --fewest, --threshold and --first both"
            } else if self.asked() != Asked::Winner && self.within.is_some() {
                "--fewest, --threshold and --first both take no --within"
            } else if self.threshold && !is_maker_breaker {
                "--threshold is for maker-breaker and maker-breaker-domination"
            } else if self.threshold
                && (self.is_biased() || !self.moves.is_empty() || self.last.is_some())
            {
                "--threshold tries each bias, so it takes no --bias, --moves or --last"
            } else if both && (name.both_have_sets() || name.has_offers()) {
                "under these rules there is no choice of who starts, so leave out --first"
            } else if both && self.start().is_given() {
                "--first both takes no --moves or held vertices, which go by who starts"
            } else {
                return Ok(());
            };
        usage(cause)
    }

    /// The command line refuses these while it parses its arguments.
    pub(super) fn check(&self) -> Result<()> {
        if self.first.is_some() && self.last.is_some() {
            usage("give `first` or `last`, and not both")
        } else if self.bias.is_some_and(|bias| bias.contains(&0)) {
            usage("`bias` takes two numbers from 1 up")
        } else if self.quotas.iter().any(|&(_, quota)| quota == 0) {
            usage("`quotas` takes numbers from 1 up")
        } else if self.bias.is_some() && !self.quotas.is_empty() {
            usage("give `bias` or `quotas`, and not both")
        } else if self.within == Some(0) {
            usage("`within` takes a number from 1 up")
        } else {
            Ok(())
        }
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.patterns.iter().chain(&self.second_sets).chain(&self.second_patterns)
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.inputs().filter_map(Input::path)
    }

    /// For any board but `sim:N`, which has a default of its own.
    pub(crate) fn rules_name(&self) -> RulesName {
        self.rules.unwrap_or(RulesName::AvoiderEnforcer)
    }

    /// From the empty board. For `--first both`, the player with the sets starts.
    pub(super) fn rules_under(&self, name: RulesName) -> Result<Rules> {
        self.check_figure(name)?;
        name.rules(self.first.filter(|&first| first != Starter::Both), "--first", self.turns(name)?)
    }

    pub(crate) fn turns(&self, name: RulesName) -> Result<TurnOptions> {
        let times_breaker = match self.timed {
            None => false,
            Some(_) if self.within.is_none() => return usage("--timed needs --within"),
            Some(timed) => !name.gives_sets_to(timed, "--timed")?,
        };
        if times_breaker && !name.makes() {
            return usage("in an avoidance game --within times the player who avoids the sets");
        }
        let bias = self.bias_under(name)?;
        Ok(TurnOptions { bias, monotone: self.monotone, within: self.within, times_breaker })
    }

    fn bias_under(&self, name: RulesName) -> Result<Option<[u32; 2]>> {
        let (roles, mut named) = (name.roles(), [None; 2]);
        for &(role, quota) in &self.quotas {
            let Some(place) = roles.iter().position(|&own| own == role) else {
                let [one, other] = roles.map(Role::word);
                return usage(&format!("under these rules --bias names {one} and {other}"));
            };
            if named[place].replace(quota).is_some() {
                return usage(&format!("--bias names {} twice", role.word()));
            }
        }
        Ok(self.bias.or((named != [None; 2]).then(|| named.map(|quota| quota.unwrap_or(1)))))
    }

    pub(crate) fn start(&self) -> Start {
        let list = |names: &[String]| (!names.is_empty()).then(|| names.join(" "));
        let holds = [list(&self.first_holds), list(&self.second_holds)];
        Start { holds, moves: list(&self.moves), may_be_over: self.may_be_over }
    }
}
