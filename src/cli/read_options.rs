//! The options that say how a file is to be read.

use crate::formats::{Format, ReadOptions};

#[derive(clap::Args)]
pub(super) struct ReadArgs {
    /// The format of the input [default: what its header, keys or extension say]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Read a file whose header counts more clauses or edges than it holds
    #[arg(long)]
    assume_complete: bool,
    /// Let names hold spaces, so that only commas, semicolons and tabs separate them
    #[arg(long)]
    spaced_names: bool,
    /// Take the first row of a table for the titles of its columns
    #[arg(long)]
    titles: bool,
    /// Take NA, nan, null and the like at the end of a row for padding
    #[arg(long)]
    padded: bool,
    /// Read each graph as a hypergraph, as from genbg: N vertices, then one for each set
    #[arg(long, value_name = "N")]
    bipartite: Option<u32>,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let ReadArgs { format, assume_complete, spaced_names, titles, padded, bipartite } = *self;
        // The game says whether it wants a graph.
        let wants_graph = false;
        ReadOptions {
            format,
            wants_graph,
            assume_complete,
            spaced_names,
            titles,
            padded,
            bipartite,
        }
    }
}
