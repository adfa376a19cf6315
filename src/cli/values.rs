//! How the command line spells the library's choices.

use crate::formats::Format;
use crate::input::Claimed;
use crate::input::rules::{RulesName, Starter};
use crate::papers::target::Target;
use crate::sweep::sources::Kind;
use clap::ValueEnum;
use clap::builder::PossibleValue;

/// Gives each variant its word on the command line. The `match` keeps the table complete.
macro_rules! values {
    ($choice:ident { $($variant:ident => $value:expr,)+ }) => {
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                &[$($choice::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $($choice::$variant => $value,)+
                })
            }
        }
    };
}

fn word(name: &'static str) -> PossibleValue {
    PossibleValue::new(name)
}

/// The word for a choice.
pub(super) fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

values!(Format {
    Qdimacs => word("qdimacs").alias("cnf").help("A formula in QDIMACS or plain CNF: `p cnf`"),
    Hmetis => word("hmetis").help("An hMETIS hypergraph, whose header gives edges, then vertices"),
    PaceHypergraph => word("pace-hypergraph").alias("hs").help("A PACE hypergraph: `p hs`"),
    PaceGraph => word("pace-graph").alias("gr").help("A PACE graph: `p ds`, `p tw` or `p td`"),
    DimacsGraph => word("dimacs-graph").alias("col").help("A DIMACS graph: `p edge`"),
    Graph6 => word("graph6")
        .aliases(["sparse6", "g6", "s6"])
        .help("Graphs in graph6 or sparse6, one on each line"),
    JsonLines => word("json-lines")
        .aliases(["jsonl", "ndjson"])
        .help("Hypergraphs or graphs in JSON, one on each line"),
    Csv => word("csv").alias("tsv").help("A table, with or without the usual titles"),
    Json => word("json")
        .aliases(["hif", "node-link"])
        .help("JSON: a list or an object of sets, HIF, or networkx's node-link data"),
    Named => word("named").help("Every row is a set of vertices, as it stands"),
    EdgeList => word("edge-list")
        .alias("edgelist")
        .help("A graph: the two ends of each edge, then any weight or label"),
    AdjacencyList => word("adjacency-list")
        .aliases(["adjlist", "lst"])
        .help("Graphs: each vertex and its neighbours, on a line or in a dictionary"),
    Matrix => word("matrix").alias("mat").help("Graphs as adjacency matrices"),
    Metis => word("metis").help("A METIS graph, whose header gives vertices, then edges"),
    Pg => word("pg").help("A whole game: #positions, #times, #blackturns, #blackwins, ..."),
});

values!(RulesName {
    AvoiderEnforcer => word("avoider-enforcer").help("Avoider loses by holding a losing set"),
    AvoiderAvoider => word("avoider-avoider").help("The first player to hold a losing set loses"),
    Domination => word("domination")
        .help("On a graph: Dominator loses by holding a dominating set"),
    HGame => word("h-game")
        .help("On a graph: Avoider loses by holding the vertices of a copy of the pattern"),
    MakerBreaker => word("maker-breaker").help("Maker wins by holding a set"),
    MakerMaker => word("maker-maker").help("The first player to hold a set wins"),
    MakerBreakerDomination => word("maker-breaker-domination")
        .help("On a graph: Dominator wins by holding a dominating set"),
    MakerMakerDomination => word("maker-maker-domination")
        .help("On a graph: the first player to hold a dominating set wins"),
    WaiterClient => word("waiter-client")
        .help("Waiter offers vertices and Client keeps one; he loses by holding a set"),
    ClientWaiter => word("client-waiter").help("The same, but he wins by holding a set"),
});

values!(Starter {
    Avoider => word("avoider"),
    Enforcer => word("enforcer"),
    Maker => word("maker"),
    Breaker => word("breaker"),
    Staller => word("staller"),
    Dominator => word("dominator"),
    First => word("first").hide(true),
    Both => word("both"),
});

values!(Claimed {
    Edges => word("edges"),
    Vertices => word("vertices"),
});

values!(Target {
    AvoiderEnforcer => word("avoider-enforcer")
        .help("Theorem 1: a formula to an Avoider-Enforcer game"),
    Uniform => word("uniform").help("Corollary 2: a 6-uniform Avoider-Enforcer game"),
    AvoiderAvoider => word("avoider-avoider")
        .help("Corollary 1: a 7-uniform Avoider-Avoider game"),
    Domination => word("domination").help("Theorem 2: the domination game on a bipartite graph"),
    DominationSplit => word("domination-split")
        .help("Theorem 2: the domination game on a split graph"),
    HGame => word("h-game")
        .help("Theorem 3: the H-game, where H joins H0 to k independent vertices"),
});

values!(Kind {
    Formula => word("formula"),
    Sat => word("sat").alias("cnf"),
    Hypergraph => word("hypergraph"),
    Graph => word("graph"),
});
