//! An input with its options: one game, or for a command a stream of them.

use super::named::NamedProblem;
use super::options::Options;
use super::rules::{RulesName, Starter};
use super::setting::Setting;
use super::short_names::Plus;
use super::source::{BIPARTITE_NEEDS_A_FILE, Input};
use crate::formats::stream::{self, Framing, Opened, Record};
use crate::formats::{Instance, Parsed, ReadOptions, is_digits};
use crate::game::Problem;
use crate::proof::notes::ShortNames;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::text::Warn;
use std::path::Path;

pub(crate) struct GameInput {
    pub game: Input,
    pub options: Options,
}

pub(crate) enum Contents {
    One(Box<NamedProblem>),
    /// A stream of lines, however many, or a collection of graphs.
    Many(Box<Games>, Box<dyn Iterator<Item = Result<Item>> + Send>),
}

/// One of many inputs, before it is made a game.
pub(crate) enum Item {
    Line(Record),
    Listed(Parsed),
}

impl Item {
    pub fn line(&self) -> usize {
        match self {
            Item::Line(record) => record.line,
            Item::Listed(parsed) => parsed.line,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Item::Line(record) => record.text.as_deref(),
            Item::Listed(_) => None,
        }
    }
}

/// What makes a game of each item.
pub(crate) struct Games {
    /// Absent for a collection of graphs that is not one on each line.
    framing: Option<Framing>,
    setting: Setting,
    origin: String,
    reading: ReadOptions,
}

impl Games {
    /// What the items are, in the plural.
    pub fn things(&self) -> &'static str {
        if self.framing == Some(Framing::JsonLines) { "hypergraphs" } else { "graphs" }
    }

    /// An error says where the item is.
    pub fn parse(&self, item: &Item, warnings: &mut Vec<String>) -> Result<Parsed> {
        let parsed = match item {
            Item::Listed(parsed) => parsed.clone(),
            Item::Line(record) => {
                let mut reading = record.read(&self.origin, self.reading)?;
                warnings.extend(reading.warnings.iter().map(|cause| format!("warning: {cause}")));
                reading.instances.remove(0)
            }
        };
        warnings.extend(self.setting.note_on(&parsed.instance).map(String::from));
        Ok(parsed)
    }

    pub fn problem(&self, parsed: Parsed) -> Result<NamedProblem> {
        named_problem(&self.setting, parsed)
    }

    /// Says that the error is about this item.
    pub fn locate(&self, error: Error, item: &Item) -> Error {
        error.at_line(&self.origin, item.line())
    }
}

fn named_problem(
    setting: &Setting,
    Parsed { instance, mut names, .. }: Parsed,
) -> Result<NamedProblem> {
    let problem = setting.problem(instance, &mut names)?;
    let short = ShortNames { board: String::new(), pattern: setting.pattern_name() };
    Ok(NamedProblem { short, ..NamedProblem::of(problem, names).asking(setting.asked()) })
}

impl GameInput {
    /// Of a stream, no more is read than it takes to recognise it.
    pub fn open(&self, warn: Warn) -> Result<Contents> {
        let Some(path) = self.game.path() else {
            return Ok(Contents::One(Box::new(self.read_one(warn)?)));
        };
        if let Some(problem) = self.by_name(warn)? {
            return Ok(Contents::One(Box::new(problem)));
        }
        let setting = self.options.setting(warn)?;
        let (origin, reading) = (self.origin(), setting.reading(self.options.reading));
        let (framing, items): (_, Box<dyn Iterator<Item = _> + Send>) =
            match stream::open(path, reading)? {
                Opened::Whole(whole) if whole.instances.len() == 1 => {
                    let problem = self.problem(&setting, whole.only(&origin, warn)?, warn)?;
                    return Ok(Contents::One(Box::new(problem)));
                }
                Opened::Whole(reading) => {
                    (None, Box::new(reading.warn(warn).into_iter().map(Item::Listed).map(Ok)))
                }
                Opened::Lines(lines) => {
                    (Some(lines.framing), Box::new(lines.map(|record| record.map(Item::Line))))
                }
            };
        let games = Games { framing, setting, origin, reading };
        Ok(Contents::Many(Box::new(games), items))
    }

    /// Refuses a stream.
    pub fn read_one(&self, warn: Warn) -> Result<NamedProblem> {
        self.options.check()?;
        if let Some(problem) = self.by_name(warn)? {
            return Ok(problem);
        }
        let setting = self.options.setting(warn)?;
        let parsed = self.game.read(setting.reading(self.options.reading), warn)?;
        self.problem(&setting, parsed, warn)
    }

    /// The game, if the argument is a name rather than a file.
    fn by_name(&self, warn: Warn) -> Result<Option<NamedProblem>> {
        let sim = self.sim_points()?;
        let named = match sim {
            Some(_) => None,
            None => self.game.short_name(Plus::Doubtful).transpose()?,
        };
        if self.options.reading.bipartite.is_some() && (sim.is_some() || named.is_some()) {
            return usage(BIPARTITE_NEEDS_A_FILE);
        }
        if let Some(points) = sim {
            let problem = Problem::Game(self.options.sim(points)?);
            return Ok(Some(NamedProblem::from(problem).asking(self.options.asked())));
        }
        let Some(parsed) = named else { return Ok(None) };
        let name = self.game.name_for_notes();
        let mut options = self.options.clone();
        if name.to_ascii_lowercase().starts_with("hex:") {
            options.rules.get_or_insert(RulesName::MakerBreaker);
        }
        let setting = options.setting(warn)?;
        if matches!(parsed.instance, Instance::Hypergraph(_)) && options.rules.is_none() {
            warn(
                "note: the sets lose here; for them to win give --rules maker-maker or maker-breaker",
            );
        }
        let mut problem = self.problem(&setting, parsed, warn)?;
        problem.short.board = name;
        Ok(Some(problem))
    }

    fn problem(&self, setting: &Setting, parsed: Parsed, warn: Warn) -> Result<NamedProblem> {
        if let Some(note) = setting.note_on(&parsed.instance) {
            warn(note);
        }
        named_problem(setting, parsed).map_err(|error| self.game.locate(error))
    }

    /// The one formula or hypergraph that a construction starts from.
    pub fn read_source(&self, warn: Warn) -> Result<NamedProblem> {
        self.options.asked().require_one_game("a construction")?;
        let Parsed { instance, mut names, .. } = self.game.read(self.options.reading, warn)?;
        let problem = match (instance, self.options.first, self.options.last) {
            (Instance::Formula(formula), None | Some(Starter::Avoider), None) => {
                Problem::Formula(formula)
            }
            (Instance::Formula(_), ..) => {
                return usage("Avoider starts the game built from a formula");
            }
            (sets, ..) => self.options.setting(warn)?.problem(sets, &mut names)?,
        };
        Ok(NamedProblem::of(problem, names))
    }

    fn sim_points(&self) -> Result<Option<u32>> {
        let Some(points) = self.game.word().and_then(|game| game.strip_prefix("sim:")) else {
            return Ok(None);
        };
        if !is_digits(points) {
            let cause = "expected a number of points, as in sim:6";
            return Err(self.game.locate(Error::input(cause)));
        }
        // A number too large to hold is past the limit on vertices, like this one.
        Ok(Some(points.parse().unwrap_or(u32::MAX)))
    }

    pub fn origin(&self) -> String {
        self.game.origin()
    }

    pub fn paths(&self) -> Vec<&Path> {
        self.game.path().into_iter().chain(self.options.paths()).collect()
    }
}
