//! The words that a version 1 ledger holds. They are compared, and never shown as the checker's.

use avoidcert_check::{Board, Claim, Construction, Game, Statement, Verified};

pub(super) fn words(verified: &Verified) -> String {
    match (&verified.certificate().statement, verified.claims()) {
        (Statement::Reduction(_, construction), [source, target]) => {
            let name = name(construction, target);
            format!("{name} keeps the winner on this instance: {source}, and {target}")
        }
        (Statement::LegitimateOrder(..), [source, target]) => {
            format!(
                "Lemma 4 holds on this instance: {source}, and in the legitimate order {target}"
            )
        }
        _ => verified.to_string(),
    }
}

fn name(construction: &Construction, target: &Claim) -> String {
    match (construction, target) {
        (
            Construction::AvoiderEnforcer,
            Claim::Game(Game { board: Board::Hypergraph(sets), .. }, _),
        ) => {
            format!("Theorem 1 (rank {})", sets.edges.iter().map(Vec::len).max().unwrap_or(0))
        }
        (Construction::Lemma7, _) => "Lemma 7".into(),
        (Construction::Uniform, _) => "Corollary 2 (6-uniform)".into(),
        (Construction::AvoiderAvoider, _) => "Corollary 1 (7-uniform)".into(),
        (Construction::Domination, _) => "Theorem 2 (bipartite)".into(),
        (Construction::DominationSplit, _) => "Theorem 2 (split)".into(),
        (Construction::HGame(k, _), _) => format!("Theorem 3 (k = {k})"),
        _ => "a construction that version 1 does not have".into(),
    }
}
