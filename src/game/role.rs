//! What a player is called in a game, in sentences, in tables and in JSON.

use avoidcert_check::{Board, Claim, Convention, Game};
use serde::{Serialize, Serializer};
use std::fmt;

/// What a player is called. It prints as the name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Who starts, where both players have the same aim.
    First,
    /// The other player there.
    Second,
    /// Loses by holding a set.
    Avoider,
    /// Wins if Avoider holds a set.
    Enforcer,
    /// Wins by holding a set.
    Maker,
    /// Wins unless Maker holds a set.
    Breaker,
    /// In a domination game, the player whose sets are the closed neighbourhoods.
    Staller,
    /// The other player there.
    Dominator,
    /// The first player of a race, as in a `.pg` file.
    Black,
    /// The other player there.
    White,
    /// Sets the universal variables of a formula, and wins if it is false.
    Falsifier,
    /// Sets the existential variables, and wins if it is true.
    Satisfier,
}

impl Role {
    /// Of the first and the second player.
    pub(crate) const IN_FORMULA: [Role; 2] = [Role::Falsifier, Role::Satisfier];

    /// Of the first and the second player, as the checker names them.
    pub(crate) fn in_game(game: &Game) -> [Role; 2] {
        let is_domination = matches!(game.board, Board::Domination(_));
        match game.rules.convention {
            Convention::AvoiderFirst | Convention::MakerFirst if is_domination => {
                [Role::Staller, Role::Dominator]
            }
            Convention::EnforcerFirst | Convention::BreakerFirst if is_domination => {
                [Role::Dominator, Role::Staller]
            }
            Convention::AvoiderFirst => [Role::Avoider, Role::Enforcer],
            Convention::EnforcerFirst => [Role::Enforcer, Role::Avoider],
            Convention::MakerFirst => [Role::Maker, Role::Breaker],
            Convention::BreakerFirst => [Role::Breaker, Role::Maker],
            Convention::AvoiderAvoider | Convention::MakerMaker => [Role::First, Role::Second],
            Convention::Race => [Role::Black, Role::White],
        }
    }

    pub(crate) fn in_claim(claim: &Claim) -> [Role; 2] {
        match claim {
            Claim::Game(game, _) => Role::in_game(game),
            Claim::Formula(..) => Role::IN_FORMULA,
        }
    }

    /// In a sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Role::First => "the first player",
            Role::Second => "the second player",
            Role::Avoider => "Avoider",
            Role::Enforcer => "Enforcer",
            Role::Maker => "Maker",
            Role::Breaker => "Breaker",
            Role::Staller => "Staller",
            Role::Dominator => "Dominator",
            Role::Black => "Black",
            Role::White => "White",
            Role::Falsifier => "Falsifier",
            Role::Satisfier => "Satisfier",
        }
    }

    /// In front of a move.
    pub(crate) fn short_name(self) -> &'static str {
        match self {
            Role::First => "P1",
            Role::Second => "P2",
            named => named.name(),
        }
    }

    /// In lower case, as the command line's options and JSON have it.
    pub fn word(self) -> String {
        match self {
            Role::First => "first".into(),
            Role::Second => "second".into(),
            named => named.name().to_lowercase(),
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.word())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::random_rules::CONVENTIONS;
    use avoidcert_check::Graph;

    #[test]
    fn the_names_are_the_checkers() {
        for board in [Board::Sim(3), Board::Domination(Graph::complete(3))] {
            for convention in CONVENTIONS {
                let game = Game { board: board.clone(), rules: convention.into() };
                assert_eq!(Role::in_game(&game).map(Role::name), avoidcert_check::players(&game));
            }
        }
    }
}
