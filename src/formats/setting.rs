//! The options that turn an instance into a game.

use super::format::ReadOptions;
use super::instance::Instance;
use super::read::{origin, read_path};
use super::short_names;
use crate::game::Problem;
use crate::runtime::error::{Result, usage};
use crate::runtime::text::Sink;
use avoidcert_check::{Board, Game, Graph, Rules};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RulesName {
    AvoiderEnforcer,
    AvoiderAvoider,
    Domination,
    HGame,
}

/// The name of the player who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    Avoider,
    Enforcer,
    Staller,
    Dominator,
    First,
}

/// What the players claim in a game with a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claimed {
    Edges,
    Vertices,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GameOptions {
    pub rules: Option<RulesName>,
    pub first: Option<Starter>,
    pub pattern: Option<PathBuf>,
    pub claim: Option<Claimed>,
}

/// Game options that agree with each other, with the pattern read.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    rules: Rules,
    play: Play,
    /// Whether any option was given. A formula takes none.
    explicit: bool,
}

#[derive(Clone, Debug)]
enum Play {
    Sets,
    Domination,
    Pattern(Claimed, Graph),
}

impl GameOptions {
    pub fn is_given(&self) -> bool {
        self.rules.is_some()
            || self.first.is_some()
            || self.pattern.is_some()
            || self.claim.is_some()
    }

    pub fn setting(&self, warn: Sink) -> Result<Setting> {
        let name = self.rules.unwrap_or(RulesName::AvoiderEnforcer);
        let pattern = self.pattern.as_deref().map(|path| graph(path, warn)).transpose()?;
        let play = match (name, pattern, self.claim) {
            (RulesName::Domination, None, None) => Play::Domination,
            (RulesName::Domination, ..) => {
                return usage("the domination game takes no --pattern or --claim");
            }
            (RulesName::HGame, _, Some(Claimed::Edges)) => {
                return usage("the H-game is played on vertices; use --rules avoider-enforcer");
            }
            (RulesName::HGame, pattern, _) => {
                let default = || short_names::graph("K2+I6").expect("this is a short name");
                Play::Pattern(Claimed::Vertices, pattern.map_or_else(default, Ok)?)
            }
            (_, Some(pattern), claim) => Play::Pattern(claim.unwrap_or(Claimed::Edges), pattern),
            (_, None, Some(_)) => return usage("--claim needs --pattern"),
            (_, None, None) => Play::Sets,
        };
        Ok(Setting { rules: rules(name, self.first)?, play, explicit: self.is_given() })
    }

    pub fn sim(&self, points: u32) -> Result<Game> {
        let name = self.rules.unwrap_or(RulesName::AvoiderAvoider);
        let on_edges = matches!(name, RulesName::AvoiderEnforcer | RulesName::AvoiderAvoider);
        if !on_edges || self.pattern.is_some() || self.claim.is_some() {
            return usage(&format!(
                "sim:{points} is played on edges and avoids triangles; for other games use K{points}"
            ));
        }
        Ok(Game { board: Board::Sim(points), rules: rules(name, self.first)? })
    }
}

fn rules(name: RulesName, first: Option<Starter>) -> Result<Rules> {
    match (name, first) {
        (RulesName::AvoiderAvoider, None | Some(Starter::First)) => Ok(Rules::AvoiderAvoider),
        (RulesName::AvoiderAvoider, _) => {
            usage("under avoider-avoider both players have the same aim, so leave out --first")
        }
        (RulesName::Domination, None | Some(Starter::Staller)) => Ok(Rules::AvoiderFirst),
        (RulesName::Domination, Some(Starter::Dominator)) => Ok(Rules::EnforcerFirst),
        (RulesName::Domination, _) => {
            usage("in the domination game --first is staller or dominator")
        }
        (_, None | Some(Starter::Avoider)) => Ok(Rules::AvoiderFirst),
        (_, Some(Starter::Enforcer)) => Ok(Rules::EnforcerFirst),
        _ => usage("under these rules --first is avoider or enforcer"),
    }
}

impl Setting {
    pub fn problem(&self, instance: Instance) -> Result<Problem> {
        match instance {
            Instance::Formula(_) if self.explicit => usage(
                "a formula takes no --rules, --first or --pattern; `avoidcert reduce` makes a game of it",
            ),
            Instance::Formula(formula) => Ok(Problem::Formula(formula)),
            board => self.game(board).map(Problem::Game),
        }
    }

    pub fn game(&self, instance: Instance) -> Result<Game> {
        let board = match &self.play {
            Play::Sets => Board::Hypergraph(instance.into_hypergraph()?),
            Play::Domination => Board::Domination(instance.into_graph()?),
            Play::Pattern(Claimed::Vertices, h) => Board::HGame(instance.into_graph()?, h.clone()),
            Play::Pattern(Claimed::Edges, h) => Board::Ramsey(instance.into_graph()?, h.clone()),
        };
        Ok(Game { board, rules: self.rules })
    }

    pub fn is_explicit(&self) -> bool {
        self.explicit
    }

    /// Whether the edges of the instance are themselves the losing sets.
    pub fn plays_on_sets(&self) -> bool {
        matches!(self.play, Play::Sets)
    }
}

/// The graph with this short name, unless a file has that name.
pub(super) fn named_graph(argument: &Path) -> Option<Result<Graph>> {
    argument.to_str().filter(|_| !argument.is_file()).and_then(short_names::graph)
}

/// One graph, from a short name or a file.
pub(crate) fn graph(argument: &Path, warn: Sink) -> Result<Graph> {
    named_graph(argument).unwrap_or_else(|| {
        let parsed = read_path(argument, ReadOptions::default())?.only(warn)?;
        parsed.instance.into_graph().map_err(|error| error.about(origin(argument)))
    })
}
