//! Options that have been checked against each other, and the game that they make of an instance.

use super::last_mover::LastMover;
use super::options::Options;
use super::patterns::{Claimed, Patterns};
use super::rules::{RulesName, Starter, both_players};
use super::second_sets::SecondFile;
use super::short_names::{self, Plus};
use super::source::Input;
use super::{first_moves, lookup};
use crate::formats::{Instance, Limit, ReadOptions, WholeGame};
use crate::game::names::MoveNames;
use crate::game::{Asked, Problem, words};
use crate::runtime::error::{Result, usage};
use crate::runtime::text::Warn;
use avoidcert_check::{Board, Game, Rules, SecondSets};

/// Game options that agree with each other, with their files read.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    options: Options,
    /// All but what depends on the board.
    rules: Rules,
    last: Option<LastMover>,
    play: Play,
    second_file: Option<SecondFile>,
}

#[derive(Clone, Debug)]
enum Play {
    Sets,
    Domination,
    Patterns(Patterns),
}

impl Options {
    pub(crate) fn setting(&self, warn: Warn) -> Result<Setting> {
        let name = self.rules_name();
        let mut play = self.play(name, warn)?;
        let rules = self.rules_under(name)?;
        let last = self.last_mover(name)?;
        let mut second_file = None;
        match (&self.second_sets, &self.second_patterns[..], &mut play) {
            (None, [], _) => {}
            _ if !name.both_have_sets() || name.is_domination() => {
                return usage(
                    "the second player has sets only under avoider-avoider and maker-maker",
                );
            }
            (Some(input), [], Play::Sets) => {
                second_file =
                    Some(SecondFile::new(lookup::instance(input, false, warn)?, input.origin())?);
            }
            (None, inputs, Play::Patterns(both)) => {
                both.second = lookup::patterns(inputs, name, warn)?
            }
            _ => return usage("give --second-pattern with --pattern, and --second-sets without"),
        }
        let leans_on_roles = self.bias.is_some()
            || (self.within.is_some() && self.timed.is_none())
            || [self.first, self.last, self.timed]
                .iter()
                .any(|player| matches!(player, Some(Starter::Maker | Starter::Breaker)));
        if name == RulesName::MakerBreakerDomination && leans_on_roles {
            warn(
                "note: Staller is Maker here, so the first quota of --bias is hers, and --within times her; \
                 see --bias dominator=Q and --timed dominator",
            );
        }
        Ok(Setting { options: self.clone(), rules, last, play, second_file })
    }

    fn last_mover(&self, name: RulesName) -> Result<Option<LastMover>> {
        self.last.map(|player| LastMover::new(player, name, self.turns(name)?)).transpose()
    }

    fn play(&self, name: RulesName, warn: Warn) -> Result<Play> {
        let given =
            Some(lookup::patterns(&self.patterns, name, warn)?).filter(|given| !given.is_empty());
        let on = |claimed, first| Play::Patterns(Patterns { claimed, first, second: Vec::new() });
        let on_neighbourhoods = name.is_domination() || self.neighbourhoods;
        Ok(match (name, given, self.claim) {
            _ if self.neighbourhoods && !name.has_offers() => {
                return usage(
                    "--neighbourhoods is for waiter-client and client-waiter; other rules have a domination game",
                );
            }
            _ if self.total && !on_neighbourhoods => {
                return usage("--total needs a domination game, or --neighbourhoods");
            }
            (_, None, None) if on_neighbourhoods => Play::Domination,
            _ if on_neighbourhoods => {
                return usage("the domination game takes no --pattern or --claim");
            }
            (RulesName::HGame, _, Some(Claimed::Edges)) => {
                return usage("the H-game is played on vertices; use --rules avoider-enforcer");
            }
            (RulesName::HGame, None, _) => {
                let default =
                    short_names::graph("K2vI6", Plus::Doubtful).expect("this is a short name");
                on(Claimed::Vertices, vec![default?])
            }
            (RulesName::HGame, Some(given), _) => on(Claimed::Vertices, given),
            (_, Some(given), claim) => on(claim.unwrap_or(Claimed::Edges), given),
            (_, None, Some(_)) => return usage("--claim needs --pattern"),
            (_, None, None) => Play::Sets,
        })
    }

    pub(super) fn sim(&self, points: u32) -> Result<Game> {
        let name = self.rules.unwrap_or(RulesName::AvoiderAvoider);
        let on_edges = !(name.is_domination()
            || name == RulesName::HGame
            || self.neighbourhoods
            || self.total);
        if !on_edges || self.inputs().next().is_some() || self.claim.is_some() {
            return usage(&format!(
                "sim:{points} is played on edges, with triangles; for other games use K{points}"
            ));
        }
        let rules = self.rules_under(name)?;
        let last = self.last_mover(name)?;
        let setting =
            Setting { options: self.clone(), rules, last, play: Play::Sets, second_file: None };
        let game = Game { board: Board::Sim(points), rules: setting.rules.clone() };
        setting.set_up(game, &mut Vec::new())
    }
}

impl Setting {
    /// `names` are those of the instance's vertices, and become those of the problem's.
    pub fn problem(&self, instance: Instance, names: &mut Vec<String>) -> Result<Problem> {
        let game = match instance {
            Instance::Formula(_) if self.is_explicit() => {
                return usage(
                    "a formula takes no --rules, --first, --pattern or other option of a game; \
                     `avoidcert reduce` makes a game of it",
                );
            }
            Instance::Formula(formula) => return Ok(Problem::Formula(formula)),
            Instance::Game(_) if self.options.defines_a_game() => {
                return usage("a .pg file has its own rules, and takes only --moves and --within");
            }
            Instance::Game(whole) => {
                let WholeGame { mut game, first_moves } = *whole;
                let limits =
                    game.rules.turns.limit.into_iter().chain(self.options.within.map(both_players));
                game.rules.turns.limit = limits.min();
                first_moves::check(&game, &first_moves, &self.options.start(), names)?;
                game
            }
            board => self.game(board, names)?,
        };
        self.set_up(game, names).map(Problem::Game)
    }

    /// Settles who starts, the sets of several patterns, and the position.
    fn set_up(&self, mut game: Game, names: &mut Vec<String>) -> Result<Game> {
        let start = &self.options.start();
        if start.moves.is_some() && self.options.rules_name().has_offers() {
            return usage(
                "with offers, give a position by --first-holds for Waiter and --second-holds for Client",
            );
        }
        if start.is_given() || self.last.is_some() {
            Limit::VERTICES.check(words::claimable(&game.board))?;
        }
        // An edge can be named by its ends in either order only while the board is still a graph.
        let moves = start.is_given().then(|| MoveNames::of_game(&game, names));
        if let Some(last) = &self.last {
            last.arrange(&mut game, moves.as_ref().map_or(0, |moves| start.held(moves)))?;
        }
        if let Play::Patterns(patterns) = &self.play {
            patterns.complete(&mut game, names)?;
        }
        match moves {
            Some(moves) => start.apply(game, &moves),
            None => Ok(game),
        }
    }

    fn game(&self, instance: Instance, names: &[String]) -> Result<Game> {
        let board = match &self.play {
            Play::Sets => Board::Hypergraph(instance.into_hypergraph()?),
            Play::Domination if self.options.total => {
                Board::TotalDomination(instance.into_graph()?)
            }
            Play::Domination => Board::Domination(instance.into_graph()?),
            Play::Patterns(patterns) => patterns.board(instance.into_graph()?),
        };
        let mut rules = self.rules.clone();
        if let (Some(file), Board::Hypergraph(sets)) = (&self.second_file, &board) {
            rules.second_sets = Some(SecondSets::Listed(file.on_board(sets.vertices, names)?));
        }
        Ok(Game { board, rules })
    }

    /// A reminder for one who may have meant another game on a graph.
    pub(super) fn note_on(&self, instance: &Instance) -> Option<&'static str> {
        let note = if self.options.rules.is_some_and(RulesName::makes) {
            "note: the edges of the graph are the winning sets; \
             for other games give --rules maker-breaker-domination or --pattern"
        } else {
            "note: the edges of the graph are the losing sets; \
             for other games give --rules domination or --pattern"
        };
        (matches!(instance, Instance::Graph(_)) && self.plays_on_sets()).then_some(note)
    }

    /// The short name of the first pattern, or nothing.
    pub fn pattern_name(&self) -> String {
        self.options.patterns.first().map_or(String::new(), Input::name_for_notes)
    }

    pub fn asked(&self) -> Asked {
        self.options.asked()
    }

    /// Whether any option was given. A formula takes none.
    pub fn is_explicit(&self) -> bool {
        self.options.is_given()
    }

    /// The game says whether a file is to hold a graph.
    pub fn reading(&self, options: ReadOptions) -> ReadOptions {
        ReadOptions { wants_graph: !self.plays_on_sets(), ..options }
    }

    /// Whether the edges of the instance are themselves the sets.
    pub fn plays_on_sets(&self) -> bool {
        matches!(self.play, Play::Sets)
    }
}
