//! What a user asks to have solved.

use avoidcert_check::{Claim, Formula, Game};

/// A formula or a game whose winner is not yet known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A closed quantified formula.
    Formula(Formula),
    /// A board and its rules.
    Game(Game),
}

impl From<Claim> for Problem {
    fn from(claim: Claim) -> Problem {
        match claim {
            Claim::Formula(formula, _) => Problem::Formula(formula),
            Claim::Game(game, _) => Problem::Game(game),
        }
    }
}
