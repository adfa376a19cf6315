//! The options that say which sources a sweep tries, and how they are played.

use crate::cli::game_options::{Bias, bias, turns};
use crate::cli::read_options::ReadArgs;
use crate::input::rules::{RulesName, Starter};
use crate::input::{Claimed, Input, Options};
use crate::sweep::sources::{Kind, MAX_SOURCES, Prefix, Request};
use avoidcert_check::Limit;
use clap::value_parser;
use std::path::PathBuf;

const MAX_ORDER: i64 = Limit::Vertices.most() as i64;

#[derive(clap::Args)]
#[command(next_help_heading = "Sources")]
#[command(mut_group("ReadArgs", |group| group.requires("files")))]
pub(super) struct SourceOptions {
    /// Read the sources from these files, or from - for standard input [default: draw them at random]
    #[arg(value_name = "FILE", conflicts_with_all = ["all", "count", "seed", "rounds", "prefix", "variables", "vertices", "width"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: ReadArgs,
    /// The kind of source; sat is a formula in plain DIMACS CNF [default: formula, or what the files or other options imply]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    source: Option<Kind>,
    /// The quantifiers of a formula, as a word of a and e that is repeated as needed [default: ae]
    #[arg(long, value_name = "WORD")]
    prefix: Option<Prefix>,
    /// Variables in a formula [default: one for each letter of a --prefix of several, or else 4]
    #[arg(long, value_name = "N", conflicts_with = "rounds")]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_ORDER))]
    variables: Option<u32>,
    /// Rounds in a formula, each a universal and then an existential variable, or one --prefix [default: 2]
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
    source_first: Option<Starter>,
    /// As --last, for the source
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with = "source_first")]
    source_last: Option<Starter>,
    /// As --pattern, for the source
    #[arg(long, value_name = "GRAPH")]
    source_pattern: Vec<PathBuf>,
    /// As --claim, for the source
    #[arg(long, value_name = "PART", ignore_case = true, hide_possible_values = true)]
    source_claim: Option<Claimed>,
    /// As --second-pattern, for the source
    #[arg(long, value_name = "GRAPH")]
    source_second_pattern: Vec<PathBuf>,
    /// As --bias, for the source
    #[arg(long, value_name = "P:Q", value_parser = bias)]
    source_bias: Option<Bias>,
    /// As --monotone, for the source
    #[arg(long)]
    source_monotone: bool,
    /// As --within, for the source
    #[arg(long, value_name = "N", value_parser = turns())]
    source_within: Option<u32>,
    /// As --timed, for the source
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    source_timed: Option<Starter>,
    /// As --neighbourhoods, for the source
    #[arg(long)]
    source_neighbourhoods: bool,
    /// As --total, for the source
    #[arg(long)]
    source_total: bool,
}

impl SourceOptions {
    pub fn game(&self) -> Options {
        Options {
            rules: self.source_rules,
            first: self.source_first,
            last: self.source_last,
            patterns: self.source_pattern.iter().map(Input::argument).collect(),
            claim: self.source_claim,
            second_patterns: self.source_second_pattern.iter().map(Input::argument).collect(),
            bias: self.source_bias.as_ref().and_then(Bias::in_order),
            quotas: self.source_bias.as_ref().map_or(Vec::new(), Bias::by_name),
            timed: self.source_timed,
            neighbourhoods: self.source_neighbourhoods,
            total: self.source_total,
            monotone: self.source_monotone,
            within: self.source_within,
            ..Options::default()
        }
    }

    pub fn files(&self) -> Vec<Input> {
        self.files.iter().map(Input::argument).collect()
    }

    pub fn request<'a>(&self, inputs: &'a [Input]) -> Request<'a> {
        Request {
            inputs,
            reading: self.reading.options(),
            kind: self.source,
            prefix: self.prefix.clone(),
            variables: self.variables,
            rounds: self.rounds,
            vertices: self.vertices,
            width: self.width,
            min_width: self.min_width,
            count: self.count,
            seed: self.seed,
            all: self.all,
            max_clauses: self.max_clauses,
        }
    }
}
