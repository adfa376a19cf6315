//! Quantified formulas.

use avoidcert_core::error::{Limit, Result, STATEMENT};
use avoidcert_core::require;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Quantifier {
    ForAll,
    Exists,
}

/// A closed quantified formula, with variables and literals numbered as in QDIMACS.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Formula {
    pub prefix: Vec<(Quantifier, u32)>,
    pub clauses: Vec<Vec<i32>>,
}

/// The place of each variable in the prefix, from 0.
pub(crate) type Levels = BTreeMap<u32, usize>;

impl Formula {
    /// Checks that the formula is well formed, and gives its levels.
    pub(crate) fn levels(&self) -> Result<Levels> {
        Limit::Vertices.admit(self.prefix.len())?;
        Limit::Sets.admit(self.clauses.len())?;
        let levels: Levels = self.prefix.iter().map(|&(_, variable)| variable).zip(0..).collect();
        let distinct = levels.len() == self.prefix.len();
        let in_range = levels.keys().all(|variable| (1..1 << 31).contains(variable));
        let mut literals = self.clauses.iter().flatten();
        let closed = literals.all(|literal| levels.contains_key(&literal.unsigned_abs()));
        require!(
            distinct && in_range && closed,
            STATEMENT,
            "a variable is unbound, bound twice or out of range"
        );
        Ok(levels)
    }
}
