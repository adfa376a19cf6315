//! The formats, and what else can be said of how a file is to be read.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// Without a format, the file's header, keys or extension decide.
    pub format: Option<Format>,
    /// The game is played on a graph, so a third column is no third vertex.
    pub wants_graph: bool,
    /// A header that counts too much is wrong, and no sign that the file is cut off.
    pub assume_complete: bool,
    /// A space does not end a name.
    pub spaced_names: bool,
    /// The first row holds the titles of the columns.
    pub titles: bool,
    /// A missing value at the end of a row only fills it up.
    pub padded: bool,
    /// Each graph stands for a hypergraph on this many of its first vertices.
    pub bipartite: Option<u32>,
}

impl From<Format> for ReadOptions {
    fn from(format: Format) -> ReadOptions {
        ReadOptions { format: Some(format), ..ReadOptions::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Qdimacs,
    Hmetis,
    PaceHypergraph,
    PaceGraph,
    DimacsGraph,
    Metis,
    Pg,
    Graph6,
    JsonLines,
    // These two give the syntax of a text with names, and leave open what its rows mean.
    Csv,
    Json,
    // These four give the meaning of its rows.
    Named,
    EdgeList,
    AdjacencyList,
    Matrix,
}

impl Format {
    #[cfg(any(test, fuzzing))]
    pub const ALL: [Format; 15] = [
        Format::Qdimacs,
        Format::Hmetis,
        Format::PaceHypergraph,
        Format::PaceGraph,
        Format::DimacsGraph,
        Format::Metis,
        Format::Pg,
        Format::Graph6,
        Format::JsonLines,
        Format::Csv,
        Format::Json,
        Format::Named,
        Format::EdgeList,
        Format::AdjacencyList,
        Format::Matrix,
    ];
}
