//! The arguments of `avoidcert sweep`.

use super::source_options::SourceOptions;
use crate::cli::game_options::{ConstructionArgs, RulesArgs};
use crate::cli::options::{LimitOptions, seconds};
use crate::formats::Format;
use crate::papers::target::Target;
use crate::runtime::shard::Shard;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("tested").required(true).args(["to", "reduction"]))]
pub(in crate::cli) struct Args {
    /// Test this built-in construction
    #[arg(long, value_name = "TARGET", ignore_case = true)]
    #[arg(conflicts_with_all = ["matches", "target_format", "command_timeout"])]
    pub(super) to: Option<Target>,
    /// Test this shell command, which reads a source on standard input and prints a target
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["k", "h0"])]
    pub(super) reduction: Option<String>,
    /// Write the certificate of the shrunk counterexample here, if there is one
    #[arg(short, long, value_name = "CERT")]
    pub(super) output: Option<PathBuf>,
    /// Try only the sources numbered I, I + N, I + 2N, ...; I = 0 means I = N
    #[arg(long, value_name = "I/N")]
    pub(super) shard: Option<Shard>,
    /// Go on after a mismatch or a failure of the command, and count them all
    #[arg(long)]
    pub(super) keep_going: bool,
    #[command(flatten)]
    pub(super) limits: LimitOptions,
    #[command(flatten)]
    pub(super) construction: ConstructionArgs,
    #[command(flatten)]
    pub(super) sources: SourceOptions,
    #[command(flatten, next_help_heading = "With --reduction")]
    pub(super) target: RulesArgs,
    /// Winners that correspond; those not named correspond to each other [default: satisfier=avoider, or satisfier=maker]
    #[arg(long = "match", value_name = "SOURCE=TARGET", value_delimiter = ',')]
    pub(super) matches: Vec<String>,
    /// The format that the command prints [default: `p hs`; for a game on a graph, `p ds`]
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    pub(super) target_format: Option<Format>,
    /// Stop the command after this many seconds on one source [default: --timeout, or 20]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) command_timeout: Option<Duration>,
}
