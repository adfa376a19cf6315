//! Quantified formulas.

use crate::error::{Result, Rule, require};
use crate::format::statement::Formula;
use crate::limits::Limit;
use std::collections::BTreeMap;

/// The place of each variable in the prefix, from 0.
pub type Levels = BTreeMap<u32, usize>;

impl Formula {
    /// Checks that the formula is well formed, and gives its levels.
    pub(crate) fn levels(&self) -> Result<Levels> {
        Limit::VERTICES.admit(self.prefix.len())?;
        Limit::EDGES.admit(self.clauses.len())?;
        let levels: Levels = self.prefix.iter().map(|&(_, variable)| variable).zip(0..).collect();
        let distinct = levels.len() == self.prefix.len();
        let in_range = levels.keys().all(|variable| (1..1 << 31).contains(variable));
        let mut literals = self.clauses.iter().flatten();
        let closed = literals.all(|literal| levels.contains_key(&literal.unsigned_abs()));
        require!(
            distinct && in_range && closed,
            Rule::Statement,
            "a variable is unbound, bound twice or out of range"
        );
        Ok(levels)
    }
}
