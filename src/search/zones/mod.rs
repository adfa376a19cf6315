//! Solves Avoider-Enforcer by deriving zone lemmas for both players.
//!
//! Two searches with different move orders race, one on each core. The one with less counted effort
//! wins, not the one that ends first, so the proof does not depend on the threads.

mod lemmas;
mod pairing;
mod position;
mod search;

use crate::error::Result;
use crate::limits::Watch;
use avoidcert_check::{Hypergraph, ZoneNode};
pub(crate) use position::Role;
use std::sync::atomic::AtomicU64;

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub starter: Role,
    /// Use `Like` only where it loses no hits, so that Enforcer's proof can serve Avoider-Avoider.
    pub keep_hits: bool,
    /// Give up after about this many word operations.
    pub effort: u64,
}

#[derive(Clone, Copy)]
struct Style {
    /// Each vertex that Avoider lacks scales an edge's weight by this many sixths.
    fade: u64,
    /// The effort that the search starts with. It keeps easy games to one search.
    handicap: u64,
}

const STYLES: [Style; 2] =
    [Style { fade: 3, handicap: 0 }, Style { fade: 4, handicap: 10_000_000 }];

/// The winner and a proof, unless the effort ran out.
pub(crate) fn solve(
    sets: &Hypergraph,
    request: Request,
    watch: &Watch,
) -> Result<Option<(Role, Vec<ZoneNode>)>> {
    watch.reserve(sets.vertices as usize * sets.edges.len() / 4)?;
    let most_effort = AtomicU64::new(request.effort);
    let run = |style| search::run(sets, (request, style), &most_effort, watch);
    let (first, second) = if request.effort < STYLES[1].handicap {
        (run(STYLES[0]), Ok(None))
    } else {
        rayon::join(|| run(STYLES[0]), || run(STYLES[1]))
    };
    let best = [first?, second?].into_iter().flatten().min_by_key(|finish| finish.effort);
    Ok(best.map(|finish| (finish.winner, finish.proof)))
}
