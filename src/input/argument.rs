//! The GAME argument of a command: a file, `sim:N`, or the short name of a board or graph.

use super::lookup::short_name;
use super::rules::Starter;
use super::setting::{GameOptions, Setting};
use super::short_names::Plus;
use crate::formats::stream::{self, Framing, Opened, Record};
use crate::formats::{Instance, Parsed, ReadOptions, is_digits, origin, read_path};
use crate::game::Problem;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::text::Sink;
use std::path::{Path, PathBuf};

pub(crate) struct GameInput {
    pub game: PathBuf,
    pub reading: ReadOptions,
    pub options: GameOptions,
}

/// One game or formula of the input.
pub(crate) struct Entry {
    pub problem: Problem,
    pub names: Vec<String>,
}

pub(crate) enum Contents {
    One(Box<Entry>),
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

    pub fn entry(&self, parsed: Parsed) -> Result<Entry> {
        entry(&self.setting, parsed)
    }

    pub fn place(&self, item: &Item) -> String {
        format!("{}, line {}", self.origin, item.line())
    }
}

fn entry(setting: &Setting, Parsed { instance, mut names, .. }: Parsed) -> Result<Entry> {
    let problem = setting.problem(instance, &mut names)?;
    Ok(Entry { problem, names })
}

impl GameInput {
    /// Of a stream, no more is read than it takes to recognise it.
    pub fn open(&self, warn: Sink) -> Result<Contents> {
        if let Some(entry) = self.named(warn)? {
            return Ok(Contents::One(Box::new(entry)));
        }
        let setting = self.options.setting(warn)?;
        let (origin, reading) = (self.origin(), setting.reading(self.reading));
        let (framing, items): (_, Box<dyn Iterator<Item = _> + Send>) =
            match stream::open(&self.game, reading)? {
                Opened::Whole(whole) if whole.instances.len() == 1 => {
                    let entry = self.entry(&setting, whole.only(&origin, warn)?, warn)?;
                    return Ok(Contents::One(Box::new(entry)));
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
    pub fn read_one(&self, warn: Sink) -> Result<Entry> {
        if let Some(entry) = self.named(warn)? {
            return Ok(entry);
        }
        let setting = self.options.setting(warn)?;
        let whole = read_path(&self.game, setting.reading(self.reading))?;
        self.entry(&setting, whole.only(&self.origin(), warn)?, warn)
    }

    /// The game, if the argument is a name rather than a file.
    fn named(&self, warn: Sink) -> Result<Option<Entry>> {
        let sim = self.sim_points()?;
        let named = match sim {
            Some(_) => None,
            None => short_name(&self.game, Plus::Doubtful).transpose()?,
        };
        if self.reading.bipartite.is_some() && (sim.is_some() || named.is_some()) {
            return usage("--bipartite goes only with a file");
        }
        if let Some(points) = sim {
            let problem = Problem::Game(self.options.sim(points)?);
            return Ok(Some(Entry { problem, names: Vec::new() }));
        }
        let Some(parsed) = named else { return Ok(None) };
        let setting = self.options.setting(warn)?;
        if matches!(parsed.instance, Instance::Hypergraph(_)) && self.options.rules.is_none() {
            warn(
                "note: the sets lose here; for them to win give --rules maker-maker or maker-breaker",
            );
        }
        self.entry(&setting, parsed, warn).map(Some)
    }

    fn entry(&self, setting: &Setting, parsed: Parsed, warn: Sink) -> Result<Entry> {
        setting.note_on(&parsed.instance).into_iter().for_each(warn);
        entry(setting, parsed).map_err(|error| error.about(self.origin()))
    }

    /// The one formula or hypergraph that a construction starts from.
    pub fn read_source(&self, warn: Sink) -> Result<Entry> {
        let whole = read_path(&self.game, self.reading)?;
        let Parsed { instance, mut names, .. } = whole.only(&self.origin(), warn)?;
        let problem = match (instance, self.options.first, self.options.last) {
            (Instance::Formula(formula), None | Some(Starter::Avoider), None) => {
                Problem::Formula(formula)
            }
            (Instance::Formula(_), ..) => {
                return usage("Avoider starts the game built from a formula");
            }
            (sets, ..) => self.options.setting(warn)?.problem(sets, &mut names)?,
        };
        Ok(Entry { problem, names })
    }

    fn sim_points(&self) -> Result<Option<u32>> {
        let Some(points) = self.game.to_str().and_then(|game| game.strip_prefix("sim:")) else {
            return Ok(None);
        };
        if !is_digits(points) {
            let cause = "expected a number of points, as in sim:6";
            return Err(Error::file(&self.game, cause));
        }
        // A number too large to hold is past the limit on vertices, like this one.
        Ok(Some(points.parse().unwrap_or(u32::MAX)))
    }

    pub fn origin(&self) -> String {
        origin(&self.game)
    }

    pub fn paths(&self) -> Vec<&Path> {
        std::iter::once(self.game.as_path()).chain(self.options.paths()).collect()
    }
}
