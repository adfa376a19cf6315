//! From an entry of the catalogue to its certificate.

use super::{Entry, Method};
use crate::certified::Certified;
use crate::error::{Error, Result};
use crate::limits::Watch;
use crate::{certify, sim, strategy};
use avoidcert_check::Statement;

impl Entry {
    /// Searches without being told the winner, and fails if it is not the one that the entry states.
    pub fn generate(&self, watch: &Watch) -> Result<Certified> {
        let certified = match self.method {
            Method::Usual => self.search(watch)?,
            Method::Replay => strategy::as_replay(&self.search(watch)?, watch)?,
            Method::SmallSimStrategy => sim::small_strategy(watch)?,
        };
        if certified.verified().certificate().statement != self.statement {
            let proved = certified.verified();
            return Err(Error::Rejected(format!("the catalogue is wrong, since {proved}")));
        }
        Ok(certified)
    }

    fn search(&self, watch: &Watch) -> Result<Certified> {
        let notes = &self.notes;
        match self.statement.clone() {
            Statement::Single(claim) => certify::single(claim.into(), notes, watch),
            Statement::Pair(source, target) => {
                certify::pair(source.into(), target.into(), notes, watch)
            }
            Statement::Reduction(source, construction) => {
                certify::reduction(source.into(), construction, notes, watch)
            }
            Statement::LegitimateOrder(formula, _) => certify::legitimate_order(formula, watch),
            Statement::Dominance(game, _, u, v) => certify::dominance(game, u, v, watch),
            Statement::SimPolicy(points, policy, _) => sim::policy(points, policy, watch),
            _ => unreachable!("the catalogue has no other kind of statement"),
        }
    }
}
