//! The serde impls: the name of every field and variant, and the bytes of a certificate.

use avoidcert_check::{
    Board, Certificate, Claim, Construction, EdgeId, Entry, Formula, FormulaNode, Game, Graph,
    HEADER, Hypergraph, NodeId, Outcome, Policy, Proof, Quantifier, Replay, Rules, Statement, Step,
    Symmetry, SymmetryId, Vertex, ZoneNode, verify,
};
use serde_json::json;

/// Each JSON value is read as the type, and written back the same.
macro_rules! round_trip {
    ($type:ty: $($json:tt),+) => {
        for given in [$(json!($json)),+] {
            let read: $type = serde_json::from_value(given.clone()).unwrap();
            assert_eq!(serde_json::to_value(read).unwrap(), given);
        }
    };
}

/// As an outside generator writes a file.
pub fn bytes(certificate: &Certificate) -> Vec<u8> {
    let body = bincode::serde::encode_to_vec(certificate, bincode::config::standard()).unwrap();
    [HEADER, &body].concat()
}

pub fn run() {
    statements();
    proofs();
    let statement = json!({"SimPolicy": [6, "Paper", true]});
    round_trip!(Certificate: {"statement": statement, "proofs": [{"Zones": []}], "notes": [7]});

    assert_eq!(HEADER, b"avoidcert\x01");
    let frozen = include_bytes!("../../v1/theorem-1.cert");
    assert_eq!(bytes(verify(frozen).unwrap().certificate()), frozen);
}

fn statements() {
    let graph = json!({"vertices": 2, "edges": [[0, 1]]});
    let formula = json!({"prefix": [["Exists", 1]], "clauses": [[-1]]});
    let game = json!({"board": {"Sim": 4}, "rules": "AvoiderAvoider"});
    let claim = json!({"Formula": [formula, true]});
    round_trip!(Vertex: 1);
    round_trip!(Graph: graph);
    round_trip!(Hypergraph: graph);
    round_trip!(Quantifier: "ForAll", "Exists");
    round_trip!(Formula: formula);
    round_trip!(Board: {"Hypergraph": graph}, {"Domination": graph}, {"Sim": 4});
    round_trip!(Board: {"HGame": [graph, graph]}, {"Ramsey": [graph, graph]});
    round_trip!(Rules: "AvoiderFirst", "EnforcerFirst", "AvoiderAvoider");
    round_trip!(Game: game);
    round_trip!(Outcome: "First", "Second", "Draw");
    round_trip!(Claim: claim, {"Game": [game, "Draw"]});
    round_trip!(Construction: "AvoiderEnforcer", "Lemma7", "Uniform", "AvoiderAvoider");
    round_trip!(Construction: "Domination", "DominationSplit", {"HGame": [6, graph]});
    round_trip!(Policy: "Paper", "NoRule2", "NoRule3", "Rule3First", "WholeBoard", "MaximalSets");
    round_trip!(Statement: {"Single": claim}, {"Pair": [claim, claim]});
    round_trip!(Statement: {"Reduction": [claim, "Uniform"]}, {"LegitimateOrder": [formula, true]});
    round_trip!(Statement: {"Dominance": [game, "Draw", 0, 1]}, {"SimPolicy": [6, "Paper", true]});
}

fn proofs() {
    let replay = json!({"symmetries": [{"Given": [1, 0]}], "steps": [{"New": 0}]});
    round_trip!(NodeId: 1);
    round_trip!(EdgeId: 1);
    round_trip!(SymmetryId: 1);
    round_trip!(FormulaNode: "Stop", {"Falsify": 0}, {"Choose": [1, true, 0]}, {"Both": [1, 0, 2]});
    round_trip!(Symmetry: {"Given": [1, 0]}, {"Product": [1, 2]});
    round_trip!(Step: {"New": 0}, {"Seen": [0, 1, 2]});
    round_trip!(Replay: replay);
    round_trip!(Entry: {"Reply": [0, 1]}, {"Like": 0});
    round_trip!(ZoneNode: "Stop", {"Fill": 0}, {"Branch": [{"Like": 0}]});
    round_trip!(ZoneNode: {"Split": [0, 1, 2, 3]}, {"Pair": [0, 1, 2]});
    round_trip!(Proof: {"Formula": ["Stop"]}, {"Replay": replay}, {"Zones": ["Stop"]});
}
