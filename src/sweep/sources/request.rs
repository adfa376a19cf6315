//! From what a user asks for to the sources that a sweep tries.

use super::exhaustive::Exhaustive;
use super::list::{Source, Sources};
use super::prefix::Prefix;
use super::random::Random;
use super::shape::{Kind, Shape};
use crate::formats::{self, Instance, Limit, Parsed, ReadOptions};
use crate::input::Input;
use crate::input::setting::Setting;
use crate::runtime::error::{Error, Result, usage};
use crate::runtime::text::Warn;
use avoidcert_check::Quantifier;

/// The fields are the options of `docs/sweeping.md`.
pub(crate) struct Request<'a> {
    pub inputs: &'a [Input],
    pub reading: ReadOptions,
    pub kind: Option<Kind>,
    pub prefix: Option<Prefix>,
    pub variables: Option<u32>,
    pub rounds: Option<u32>,
    pub vertices: Option<u32>,
    pub width: Option<u32>,
    pub min_width: Option<u32>,
    pub count: u64,
    pub seed: u64,
    pub all: bool,
    pub max_clauses: Option<u32>,
}

impl Request<'_> {
    pub fn sources(&self, setting: &Setting, warn: Warn) -> Result<(Kind, Sources)> {
        if self.max_clauses.is_some() && !self.all {
            return usage("--max-clauses and --max-edges go only with --all");
        }
        let listed = self.read(setting, warn)?;
        let is_game = setting.is_explicit();
        let all_are = |kind| listed.iter().all(|source| Kind::of(&source.instance) == kind);
        let board = if setting.plays_on_sets() { Kind::Hypergraph } else { Kind::Graph };
        let kind = self.kind.unwrap_or(match listed.first() {
            // Only a stream of graphs can be empty, and it takes the options that a full one does.
            None if !self.inputs.is_empty() => Kind::Graph,
            None if !is_game && self.vertices.is_none() => Kind::Formula,
            Some(first) if Kind::of(&first.instance) == Kind::Formula => Kind::Formula,
            Some(_) if all_are(Kind::Graph) => Kind::Graph,
            _ => board,
        });
        if kind.is_formula() && is_game {
            return usage(
                "a formula takes no --source-rules, --source-first, --source-pattern or the like",
            );
        }
        if !self.inputs.is_empty() {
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

    fn read(&self, setting: &Setting, warn: Warn) -> Result<Vec<Source>> {
        let mut reading = setting.reading(self.reading);
        reading.wants_graph |= self.kind == Some(Kind::Graph);
        let mut sources = Vec::new();
        for input in self.inputs {
            let Some(path) = input.path() else {
                let Parsed { instance, names, .. } = input.read(reading, warn)?;
                sources.push(Source { instance, names, origin: None });
                continue;
            };
            let instances = formats::read_path(path, reading)?.warn(warn);
            if instances.is_empty() {
                warn(&format!("note: {} holds no graph", formats::origin(path)));
            }
            if instances.iter().any(|parsed| matches!(parsed.instance, Instance::Game(_))) {
                let cause =
                    "a .pg game cannot be a source, which must be a formula or a bare board";
                return Err(Error::file(path, cause));
            }
            sources.extend(instances.into_iter().map(|parsed| Source {
                origin: Some(format!("{}, line {}", formats::origin(path), parsed.line)),
                instance: parsed.instance,
                names: parsed.names,
            }));
        }
        Ok(sources)
    }

    fn shape(&self, kind: Kind) -> Result<Shape> {
        let prefix = match (kind, &self.prefix) {
            (Kind::Sat, Some(_)) => return usage("a SAT formula has no --prefix"),
            (Kind::Sat, None) => Prefix::existential(),
            (_, given) => given.clone().unwrap_or_else(Prefix::rounds),
        };
        let order = self.order(kind, &prefix)?;
        // Only the list of all clauses has the empty one and the tautologies.
        let (narrowest, widest) = match kind {
            Kind::Graph if self.width.or(self.min_width).is_some() => {
                return usage("a graph takes no --width or --min-width");
            }
            Kind::Graph if order < 2 => return usage("a sweep of graphs needs 2 vertices"),
            Kind::Graph => return Ok(Shape { kind, order, prefix, widths: 2..=2 }),
            Kind::Formula | Kind::Sat if self.all => (0, 2 * order),
            Kind::Formula | Kind::Sat | Kind::Hypergraph => (1, order),
        };
        let least = self.min_width.unwrap_or(narrowest);
        let most = self.width.unwrap_or(if self.all { widest } else { least.max(3) }).min(widest);
        if least > most {
            return usage(&format!(
                "no clause or edge has size at least {least} and at most {most}"
            ));
        }
        Ok(Shape { kind, order, prefix, widths: least..=most })
    }

    /// How many variables or vertices a source has.
    fn order(&self, kind: Kind, prefix: &Prefix) -> Result<u32> {
        if !kind.is_formula() {
            return match (self.rounds.or(self.variables), &self.prefix) {
                (None, None) => Ok(self.vertices.unwrap_or(6)),
                (_, Some(_)) => usage("only a formula has a --prefix"),
                _ => usage(
                    "a hypergraph's or graph's size is --vertices, not --rounds or --variables",
                ),
            };
        }
        if self.vertices.is_some() {
            return usage("a formula's size is --rounds or --variables, not --vertices");
        }
        let spells_out_all = self.prefix.is_some() && prefix.typed > 1;
        let order = match (self.variables, self.rounds) {
            (Some(variables), _) if spells_out_all && variables < prefix.typed => {
                return usage("--prefix has more letters than there are --variables");
            }
            (Some(variables), _) => variables,
            (None, Some(_)) if kind == Kind::Sat => {
                return usage("a SAT formula's size is --variables, not --rounds");
            }
            (None, Some(rounds)) => rounds.saturating_mul(prefix.typed),
            (None, None) if spells_out_all => prefix.typed,
            (None, None) => 4,
        };
        Limit::VARIABLES.check(order as usize)?;
        Ok(order)
    }
}

fn convert(source: Source, kind: Kind) -> Result<Source> {
    let instance = match (kind, source.instance) {
        (Kind::Sat, Instance::Formula(formula))
            if formula.prefix.iter().any(|&(quantifier, _)| quantifier == Quantifier::ForAll) =>
        {
            usage("this formula has a universal variable, so it is no --source sat")
        }
        (Kind::Formula | Kind::Sat, formula @ Instance::Formula(_)) => Ok(formula),
        (Kind::Formula | Kind::Sat, other) => {
            usage(&format!("this is a {}, not a formula", Kind::of(&other).noun()))
        }
        (Kind::Hypergraph, other) => other.into_hypergraph().map(Instance::Hypergraph),
        (Kind::Graph, other) => other.into_graph().map(Instance::Graph),
    };
    let place = source.origin.as_deref().unwrap_or("a source");
    Ok(Source { instance: instance.map_err(|error| error.about(place))?, ..source })
}
