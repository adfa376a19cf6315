//! From an entry of the catalogue to its certificate.

use crate::game::Problem;
use crate::papers::catalogue::{Entry, Method};
use crate::papers::{certify, sim};
use crate::proof::certified::Certified;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::Watch;
use crate::solve::ProofKinds;
use crate::{play, solve};
use avoidcert_check::Statement;

/// Searches without being told the winner, and fails if it is not the one that the entry states.
pub(super) fn generate(entry: &Entry, watch: &Watch) -> Result<Certified> {
    let certified = match entry.method {
        Method::Usual => search(entry, watch)?,
        Method::Replay => play::as_replay(&search(entry, watch)?, watch)?,
        Method::SmallSimStrategy => sim::small_strategy(watch)?,
    };
    if *certified.verified().statement() != entry.statement {
        let proved = certified.verified();
        return Err(Error::rejected(
            "catalogue",
            format!("the catalogue is wrong, since {proved}"),
        ));
    }
    Ok(certified)
}

fn search(entry: &Entry, watch: &Watch) -> Result<Certified> {
    let notes = &entry.notes;
    match entry.statement.clone() {
        Statement::Single(claim) => solve::single(claim.into(), ProofKinds::Version1, notes, watch),
        Statement::Pair(claims) => {
            solve::pair(claims.map(Problem::from), ProofKinds::Version1, notes, watch)
        }
        Statement::Reduction(source, construction) => {
            certify::reduction(source.into(), construction, notes, watch)
        }
        Statement::LegitimateOrder(formula, _) => certify::legitimate_order(formula, watch),
        Statement::Dominance(game, _, u, v) => certify::dominance(game, u, v, watch),
        Statement::SimPolicy(points, policy, _) => sim::policy(points, policy, watch),
        Statement::Unbeaten(..) => unreachable!("the catalogue has no such statement"),
    }
}
