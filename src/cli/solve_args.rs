//! The arguments of `avoidcert solve`.

use super::figure_options::FigureArgs;
use super::game_options::InputArgs;
use super::options::LimitOptions;
use crate::solve::ProofKinds;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub figure: FigureArgs,
    /// Certify the result of every legal move
    #[arg(long, conflicts_with = "FigureArgs")]
    pub all_moves: bool,
    /// Write the certificate here; for a stream or --all-moves, NAME.cert becomes NAME-NUMBER.cert
    #[arg(short, long, value_name = "CERT")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub limits: LimitOptions,
}

#[derive(clap::Args)]
pub(super) struct ProofArgs {
    /// Keep to the proofs of format version 1, which more checkers read; large games take longer
    #[arg(long, conflicts_with = "all_moves")]
    version_1: bool,
    /// Keep to replay proofs, which the minimal checker reads; only small games have one that fits
    #[arg(long, conflicts_with = "version_1")]
    replay: bool,
}

impl ProofArgs {
    pub fn kinds(&self) -> ProofKinds {
        if self.replay {
            ProofKinds::Replay
        } else if self.version_1 {
            ProofKinds::Version1
        } else {
            ProofKinds::Any
        }
    }
}
