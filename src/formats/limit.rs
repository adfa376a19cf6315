//! The limits on the size of an input.

use crate::runtime::error::{Error, Result};

const MAX_VERTICES: usize = avoidcert_check::Limit::Vertices.most() as usize;
const MAX_EDGES: usize = avoidcert_check::Limit::Sets.most() as usize;

/// The largest allowed count of something, and what it counts.
#[derive(Clone, Copy)]
pub(crate) struct Limit(pub usize, pub &'static str);

impl Limit {
    pub const VERTICES: Limit = Limit(MAX_VERTICES, "vertices");
    pub const VARIABLES: Limit = Limit(MAX_VERTICES, "variables");
    pub const SETS: Limit = Limit(MAX_EDGES, "sets");
    pub const CLAUSES: Limit = Limit(MAX_EDGES, "clauses");
    pub const MEMBERS: Limit = Limit(1 << 26, "the total size of the sets or clauses");
    pub const GRAPH_EDGES: Limit = Limit(1 << 24, "edges of a graph");
    /// A text with names is held as a tree, at about 50 bytes for each term.
    pub const TERMS: Limit = Limit(1 << 23, "names, numbers, brackets and lines in a file");
    /// This bounds the recursion of the parsers, and of everything that walks their tree.
    pub const DEPTH: Limit = Limit(32, "brackets inside each other");
    pub const GRAPHS: Limit = Limit(1 << 20, "matrices or adjacency lists in a file");
    /// A short line can name many vertices, so a stream that is held whole is charged for those.
    pub const STREAM_MIB: Limit = Limit(1024, "the MiB that a stream unpacks to");

    pub fn check(self, count: usize) -> Result<()> {
        let Limit(most, things) = self;
        if count > most {
            return Err(Error::too_large(format!("past the limit on {things} ({most})")));
        }
        Ok(())
    }
}
