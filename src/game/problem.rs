//! What a user asks to have solved.

use avoidcert_check::{Board, Claim, Formula, Game, Rules};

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

impl Problem {
    /// Whether it is a formula, or plain avoidance from the empty board.
    pub(crate) fn is_of_the_papers(&self) -> bool {
        match self {
            Problem::Formula(_) => true,
            Problem::Game(game) => {
                let is_total = matches!(game.board, Board::TotalDomination(_));
                Rules::OF_THE_PAPERS.contains(&game.rules) && !is_total
            }
        }
    }
}
