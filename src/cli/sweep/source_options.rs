//! The options that say which sources a sweep tries, and how they are played.

use crate::cli::game_options::{Claimed, GameOptions, Player, RulesName, Setting};
use crate::error::{Error, Result};
use crate::formats::{self, Format, Instance};
use crate::sweep::sources::{Exhaustive, Kind, MAX_SOURCES, Random, Shape, Source, Sources};
use avoidcert_check::Limit;
use clap::value_parser;
use std::path::{Path, PathBuf};

const MAX_ORDER: i64 = Limit::VERTICES.0 as i64;

#[derive(clap::Args)]
#[command(next_help_heading = "Sources")]
pub(super) struct SourceOptions {
    /// Read the sources from these files, or from - for standard input [default: draw them at random]
    #[arg(value_name = "FILE", conflicts_with_all = ["all", "count", "seed", "rounds", "vertices", "width"])]
    files: Vec<PathBuf>,
    /// The format of the files [default: recognised from the content]
    #[arg(long, requires = "files", ignore_case = true)]
    format: Option<Format>,
    /// The kind of source [default: formula, or what the files or other options imply]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    source: Option<Kind>,
    /// Rounds in a formula, each a universal and then an existential variable [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_ORDER / 10))]
    rounds: Option<u32>,
    /// Vertices in a hypergraph or graph [default: 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_ORDER))]
    vertices: Option<u32>,
    /// The largest size of a clause or hyperedge [default: 3; with --all, any]
    #[arg(long, value_name = "N")]
    width: Option<u32>,
    /// The smallest size of a clause or hyperedge, which shrinking respects too
    #[arg(long, value_name = "N")]
    pub min_width: Option<u32>,
    /// How many random sources to try, over all shards
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=MAX_SOURCES))]
    count: u64,
    /// The seed of the random sources
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Try every set of clauses or edges, smallest first
    #[arg(long, conflicts_with_all = ["count", "seed"])]
    all: bool,
    /// With --all: the most clauses or edges in a source
    #[arg(long, visible_alias = "max-edges", value_name = "N")]
    max_clauses: Option<u32>,
    /// As --rules, for the source
    #[arg(long, value_name = "RULES", ignore_case = true, hide_possible_values = true)]
    source_rules: Option<RulesName>,
    /// As --first, for the source
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    source_first: Option<Player>,
    /// As --pattern, for the source
    #[arg(long, value_name = "GRAPH")]
    source_pattern: Option<PathBuf>,
    /// As --claim, for the source
    #[arg(long, value_name = "PART", ignore_case = true, hide_possible_values = true)]
    source_claim: Option<Claimed>,
}

fn usage<T>(message: &str) -> Result<T> {
    Err(Error::Input(message.into()))
}

impl SourceOptions {
    pub fn game(&self) -> GameOptions {
        let (rules, first, claim) = (self.source_rules, self.source_first, self.source_claim);
        GameOptions { rules, first, pattern: self.source_pattern.clone(), claim }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().chain(&self.source_pattern).map(PathBuf::as_path)
    }

    pub fn sources(&self, setting: &Setting) -> Result<(Kind, Sources)> {
        if self.max_clauses.is_some() && !self.all {
            return usage("--max-clauses and --max-edges go only with --all");
        }
        let listed = self.read()?;
        let is_game = super::is_given(&self.game());
        let all_are = |kind| listed.iter().all(|source| Kind::of(&source.instance) == kind);
        let board = if setting.plays_on_sets() { Kind::Hypergraph } else { Kind::Graph };
        let kind = self.source.unwrap_or(match listed.first() {
            None if !is_game && self.vertices.is_none() => Kind::Formula,
            Some(first) if Kind::of(&first.instance) == Kind::Formula => Kind::Formula,
            Some(_) if all_are(Kind::Graph) => Kind::Graph,
            _ => board,
        });
        if kind == Kind::Formula && is_game {
            return usage("a formula takes no --source-rules, --source-first or --source-pattern");
        }
        if !self.files.is_empty() {
            let converted = listed.into_iter().map(|source| convert(source, kind));
            return Ok((kind, Sources::Listed(converted.collect::<Result<_>>()?)));
        }
        if kind == Kind::Hypergraph && board == Kind::Graph {
            return usage("these rules are played on a graph, so give --source graph");
        }
        let shape = self.shape(kind)?;
        let sources = match self.all {
            true => Sources::All(Exhaustive::new(shape, self.max_clauses)?),
            false => Sources::Random(Random { shape, seed: self.seed }, self.count),
        };
        Ok((kind, sources))
    }

    fn read(&self) -> Result<Vec<Source>> {
        let mut sources = Vec::new();
        for path in &self.files {
            let instances = formats::read_path(path, self.format)?.warn();
            sources.extend(instances.into_iter().map(|parsed| Source {
                origin: Some(format!("{}, line {}", formats::origin(path), parsed.line)),
                instance: parsed.instance,
                names: parsed.names,
            }));
        }
        Ok(sources)
    }

    fn shape(&self, kind: Kind) -> Result<Shape> {
        let order = match (kind, self.rounds, self.vertices) {
            (Kind::Formula, rounds, None) => 2 * rounds.unwrap_or(2),
            (Kind::Formula, ..) => return usage("a formula's size is --rounds, not --vertices"),
            (_, None, vertices) => vertices.unwrap_or(6),
            _ => return usage("a hypergraph's or graph's size is --vertices, not --rounds"),
        };
        // Only the list of all clauses has the empty one and the tautologies.
        let (narrowest, widest) = match kind {
            Kind::Graph if self.width.or(self.min_width).is_some() => {
                return usage("a graph takes no --width or --min-width");
            }
            Kind::Graph if order < 2 => return usage("a sweep of graphs needs 2 vertices"),
            Kind::Graph => return Ok(Shape { kind, order, widths: 2..=2 }),
            Kind::Formula if self.all => (0, 2 * order),
            Kind::Formula | Kind::Hypergraph => (1, order),
        };
        let least = self.min_width.unwrap_or(narrowest);
        let most = self.width.unwrap_or(if self.all { widest } else { least.max(3) }).min(widest);
        if least > most {
            return usage(&format!(
                "no clause or edge has size at least {least} and at most {most}"
            ));
        }
        Ok(Shape { kind, order, widths: least..=most })
    }
}

fn convert(source: Source, kind: Kind) -> Result<Source> {
    let instance = match (kind, source.instance) {
        (Kind::Formula, formula @ Instance::Formula(_)) => Ok(formula),
        (Kind::Formula, other) => {
            usage(&format!("this is a {}, not a formula", Kind::of(&other).noun()))
        }
        (Kind::Hypergraph, other) => other.into_hypergraph().map(Instance::Hypergraph),
        (Kind::Graph, other) => other.into_graph().map(Instance::Graph),
    };
    let place = source.origin.as_deref().unwrap_or_default();
    Ok(Source { instance: instance.map_err(|error| error.about(place))?, ..source })
}
