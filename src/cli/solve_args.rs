//! The arguments of `avoidcert solve`.

use super::game_options::InputArgs;
use super::options::LimitOptions;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub input: InputArgs,
    /// Certify the result of every legal move
    #[arg(long)]
    pub all_moves: bool,
    /// Write the certificate here; for a stream or --all-moves, NAME.cert becomes NAME-NUMBER.cert
    #[arg(short, long, value_name = "CERT")]
    pub output: Option<PathBuf>,
    /// Keep to the proofs of format version 1, which more checkers read; large games take longer
    #[arg(long, conflicts_with = "all_moves")]
    pub version_1: bool,
    #[command(flatten)]
    pub limits: LimitOptions,
}
