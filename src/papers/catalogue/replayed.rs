//! Instances of the later constructions that are small enough for replay proofs.

use super::entry::{Added, Entry, Method};
use super::instances::{avoider_starts, lettered, reduction};
use avoidcert_check::{Claim, Construction, Graph};

fn entry(stem: &str, winner: &str, source: Claim, construction: Construction) -> Entry {
    let entry = reduction(format!("{stem}-replay-{winner}"), source, construction);
    Entry { added: Added::WithTheMinimalChecker, ..entry.by(Method::Replay) }
}

/// Avoider wins on the edges of a path with four vertices, and Enforcer once it is a cycle.
pub(super) fn for_each_winner(stem: &str, construction: Construction) -> Vec<Entry> {
    let path = avoider_starts(lettered(4, "ab bc cd"), true);
    let cycle = avoider_starts(lettered(4, "ab ad bc cd"), false);
    vec![
        entry(stem, "avoider", path, construction.clone()),
        entry(stem, "enforcer", cycle, construction),
    ]
}

/// Enforcer wins no target of Theorem 3 that is small enough. `docs/auditing.md` says why.
pub(super) fn theorem3() -> Vec<Entry> {
    let source = avoider_starts(lettered(7, "abcdef bcdefg"), true);
    vec![entry("theorem3-k2", "avoider", source, Construction::HGame(6, Graph::complete(2)))]
}
