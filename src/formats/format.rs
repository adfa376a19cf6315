//! The formats, and what else can be said of how a file is to be read.

/// How a file or a text is to be read. Each field is the option of the command line with that name.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without a format, the file's header, keys or extension decide.
    pub format: Option<Format>,
    /// The game is played on a graph, so a third column is no third vertex.
    pub(crate) wants_graph: bool,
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

/// The format of a file or a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A formula in QDIMACS or plain CNF: `p cnf`.
    Qdimacs,
    /// An hMETIS hypergraph, whose header gives edges, then vertices.
    Hmetis,
    /// A PACE hypergraph: `p hs`.
    PaceHypergraph,
    /// A PACE graph: `p ds`, `p tw` or `p td`.
    PaceGraph,
    /// A DIMACS graph: `p edge`.
    DimacsGraph,
    /// A METIS graph, whose header gives vertices, then edges.
    Metis,
    /// A whole game: `#positions`, `#times`, `#blackwins` and so on.
    Pg,
    /// Graphs in graph6 or sparse6, one on each line.
    Graph6,
    /// Hypergraphs or graphs in JSON, one on each line.
    JsonLines,
    /// A table. This gives the syntax, and leaves open what the rows mean.
    Csv,
    /// Sets, HIF or node-link data in JSON. This too gives only the syntax.
    Json,
    /// Every row is a set of vertices, as it stands.
    Named,
    /// Every row has the two ends of an edge, then any weight or label.
    EdgeList,
    /// Every row has a vertex and its neighbours.
    AdjacencyList,
    /// The rows of an adjacency matrix.
    Matrix,
}

impl Format {
    #[cfg(any(test, fuzzing))]
    pub(crate) const ALL: [Format; 15] = [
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
