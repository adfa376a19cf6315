//! The options that turn an instance into a game, or a target's name into a construction.

use crate::certify::Problem;
use crate::error::{Error, Result};
use crate::formats::{self, Instance, short_names};
use avoidcert_check::{Board, Construction, Game, Graph, Rules};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum RulesName {
    /// Avoider loses by holding a losing set
    AvoiderEnforcer,
    /// The first player to hold a losing set loses
    AvoiderAvoider,
    /// On a graph: Dominator loses by holding a dominating set
    Domination,
    /// On a graph: Avoider loses by holding the vertices of a copy of the pattern
    HGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Player {
    Avoider,
    Enforcer,
    Staller,
    Dominator,
    #[value(hide = true)]
    First,
}

/// What the players claim in a game with a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Claimed {
    Edges,
    Vertices,
}

#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct GameOptions {
    /// The rules [default: avoider-enforcer; for sim:N, avoider-avoider]
    #[arg(long, ignore_case = true)]
    pub rules: Option<RulesName>,
    /// Who starts [default: avoider; in the domination game, staller]
    #[arg(long, value_name = "PLAYER", ignore_case = true)]
    pub first: Option<Player>,
    /// The graph to avoid: a file, or a name such as K3, P4, C5, I6, K3,3 [h-game default: K2+I6]
    #[arg(long, value_name = "GRAPH")]
    pub pattern: Option<PathBuf>,
    /// What the players claim in a game with a pattern [default: edges; in h-game, vertices]
    #[arg(long, value_name = "PART", ignore_case = true)]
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

fn usage<T>(message: &str) -> Result<T> {
    Err(Error::Input(message.into()))
}

impl GameOptions {
    pub fn setting(&self) -> Result<Setting> {
        let name = self.rules.unwrap_or(RulesName::AvoiderEnforcer);
        let pattern = self.pattern.as_deref().map(graph).transpose()?;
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
        let explicit = self.rules.is_some() || self.first.is_some() || self.pattern.is_some();
        Ok(Setting { rules: rules(name, self.first)?, play, explicit })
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

fn rules(name: RulesName, first: Option<Player>) -> Result<Rules> {
    match (name, first) {
        (RulesName::AvoiderAvoider, None | Some(Player::First)) => Ok(Rules::AvoiderAvoider),
        (RulesName::AvoiderAvoider, _) => {
            usage("under avoider-avoider both players have the same aim, so leave out --first")
        }
        (RulesName::Domination, None | Some(Player::Staller)) => Ok(Rules::AvoiderFirst),
        (RulesName::Domination, Some(Player::Dominator)) => Ok(Rules::EnforcerFirst),
        (RulesName::Domination, _) => {
            usage("in the domination game --first is staller or dominator")
        }
        (_, None | Some(Player::Avoider)) => Ok(Rules::AvoiderFirst),
        (_, Some(Player::Enforcer)) => Ok(Rules::EnforcerFirst),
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

    /// Whether the edges of the instance are themselves the losing sets.
    pub fn plays_on_sets(&self) -> bool {
        matches!(self.play, Play::Sets)
    }
}

/// The graph with this short name, unless a file has that name.
pub(crate) fn named_graph(argument: &Path) -> Option<Result<Graph>> {
    argument.to_str().filter(|_| !argument.is_file()).and_then(short_names::graph)
}

/// One graph, from a short name or a file.
fn graph(argument: &Path) -> Result<Graph> {
    named_graph(argument).unwrap_or_else(|| {
        let parsed = formats::read_path(argument, None)?.only()?;
        parsed.instance.into_graph().map_err(|error| error.about(formats::origin(argument)))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Target {
    /// Theorem 1: a formula to an Avoider-Enforcer game
    AvoiderEnforcer,
    /// Corollary 2: a 6-uniform Avoider-Enforcer game
    Uniform,
    /// Corollary 1: a 7-uniform Avoider-Avoider game
    AvoiderAvoider,
    /// Theorem 2: the domination game on a bipartite graph
    Domination,
    /// Theorem 2: the domination game on a split graph
    DominationSplit,
    /// Theorem 3: the H-game, where H joins H0 to k independent vertices
    HGame,
}

#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct ConstructionOptions {
    /// For h-game: how many independent vertices H has [default: 6]
    #[arg(long, value_name = "K")]
    pub k: Option<u32>,
    /// For h-game: the rest of H, as a file or a name such as I6 [default: K2]
    #[arg(long, value_name = "GRAPH")]
    pub h0: Option<PathBuf>,
}

impl ConstructionOptions {
    pub fn construction(&self, target: Target) -> Result<Construction> {
        Ok(match target {
            Target::HGame => {
                let h0 = self.h0.as_deref().map_or_else(|| Ok(Graph::complete(2)), graph)?;
                Construction::HGame(self.k.unwrap_or(6), h0)
            }
            _ if self.k.is_some() || self.h0.is_some() => {
                return usage("--k and --h0 go only with --to h-game");
            }
            Target::AvoiderEnforcer => Construction::AvoiderEnforcer,
            Target::Uniform => Construction::Uniform,
            Target::AvoiderAvoider => Construction::AvoiderAvoider,
            Target::Domination => Construction::Domination,
            Target::DominationSplit => Construction::DominationSplit,
        })
    }
}
