//! The options that say how a file is to be read.

use crate::formats::{Format, ReadOptions};

#[derive(clap::Args)]
pub(super) struct ReadArgs {
    /// The format of the input [default: recognised from the content]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Read a file that looks cut off because its header counts too many clauses or edges
    #[arg(long)]
    assume_complete: bool,
    /// Let names hold spaces, so that only commas, semicolons and tabs separate them
    #[arg(long)]
    spaced_names: bool,
    /// Read each graph as a hypergraph, as from genbg: N vertices, then one for each losing set
    #[arg(long, value_name = "N")]
    bipartite: Option<u32>,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let ReadArgs { format, assume_complete, spaced_names, bipartite } = *self;
        ReadOptions { format, assume_complete, spaced_names, bipartite }
    }
}
