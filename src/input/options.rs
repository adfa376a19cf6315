//! The options that turn an instance into a game.

use super::patterns::Claimed;
use super::rules::{RulesName, Starter, TurnOptions};
use super::source::Input;
use crate::formats::ReadOptions;
use crate::game::start::Start;
use crate::runtime::error::{Result, usage};
use std::path::Path;

/// How an [`Input`] becomes a game. Each field is the option of `avoidcert solve` with that name,
/// and has the same default. Start from `Options::default()`, and set what differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The default is Avoider-Enforcer, and for `sim:N` Avoider-Avoider.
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
    /// The vertices in a turn of Avoider, Maker, Staller or else the first player, and then of the other.
    pub bias: Option<[u32; 2]>,
    /// Lets a turn take more than its quota, in an avoidance game.
    pub monotone: bool,
    /// A deadline: the most turns of each player.
    pub within: Option<u32>,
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
            || self.bias.is_some()
            || self.monotone
            || !self.first_holds.is_empty()
            || !self.second_holds.is_empty()
    }

    /// The command line refuses these while it parses its arguments.
    pub(super) fn check(&self) -> Result<()> {
        if self.first.is_some() && self.last.is_some() {
            usage("give `first` or `last`, and not both")
        } else if self.bias.is_some_and(|bias| bias.contains(&0)) {
            usage("`bias` takes two numbers from 1 up")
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

    pub(crate) fn turns(&self) -> TurnOptions {
        TurnOptions { bias: self.bias, monotone: self.monotone, within: self.within }
    }

    pub(crate) fn start(&self) -> Start {
        let list = |names: &[String]| (!names.is_empty()).then(|| names.join(" "));
        let holds = [list(&self.first_holds), list(&self.second_holds)];
        Start { holds, moves: list(&self.moves), may_be_over: self.may_be_over }
    }
}
