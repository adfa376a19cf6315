//! The formats that a user can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Qdimacs,
    Hmetis,
    PaceHypergraph,
    PaceGraph,
    DimacsGraph,
    Graph6,
    Named,
}

impl Format {
    #[cfg(any(test, fuzzing))]
    pub const ALL: [Format; 7] = [
        Format::Qdimacs,
        Format::Hmetis,
        Format::PaceHypergraph,
        Format::PaceGraph,
        Format::DimacsGraph,
        Format::Graph6,
        Format::Named,
    ];
}
