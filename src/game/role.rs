//! What a player is called in a game, in sentences, in tables and in JSON.

use avoidcert_check::{Claim, Convention, Game};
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
    /// Offers vertices, and gets those that Client does not keep.
    Waiter,
    /// Keeps one vertex of each offer. The sets are his.
    Client,
}

impl Role {
    pub(crate) const ALL: [Role; 14] = [
        Role::First,
        Role::Second,
        Role::Avoider,
        Role::Enforcer,
        Role::Maker,
        Role::Breaker,
        Role::Staller,
        Role::Dominator,
        Role::Black,
        Role::White,
        Role::Falsifier,
        Role::Satisfier,
        Role::Waiter,
        Role::Client,
    ];

    /// Of the first and the second player.
    pub(crate) const IN_FORMULA: [Role; 2] = [Role::Falsifier, Role::Satisfier];

    /// Of the first and the second player, as the checker names them.
    pub(crate) fn in_game(game: &Game) -> [Role; 2] {
        let is_domination = game.board.is_domination();
        match game.rules.convention {
            Convention::AvoiderFirst | Convention::MakerFirst | Convention::HitterSecond
                if is_domination =>
            {
                [Role::Staller, Role::Dominator]
            }
            Convention::EnforcerFirst | Convention::BreakerFirst | Convention::HitterFirst
                if is_domination =>
            {
                [Role::Dominator, Role::Staller]
            }
            Convention::AvoiderFirst => [Role::Avoider, Role::Enforcer],
            Convention::EnforcerFirst => [Role::Enforcer, Role::Avoider],
            Convention::MakerFirst | Convention::HitterSecond => [Role::Maker, Role::Breaker],
            Convention::BreakerFirst | Convention::HitterFirst => [Role::Breaker, Role::Maker],
            Convention::AvoiderAvoider | Convention::MakerMaker | Convention::HitterHitter => {
                [Role::First, Role::Second]
            }
            Convention::Race => [Role::Black, Role::White],
            Convention::WaiterClient | Convention::ClientWaiter => [Role::Waiter, Role::Client],
        }
    }

    /// Whether the players are Staller and Dominator.
    pub(crate) fn has_dominator(game: &Game) -> bool {
        Role::in_game(game).contains(&Role::Dominator)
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
            Role::Waiter => "Waiter",
            Role::Client => "Client",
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
        self.lower_case().into()
    }

    pub(crate) fn lower_case(self) -> &'static str {
        match self {
            Role::First => "first",
            Role::Second => "second",
            Role::Avoider => "avoider",
            Role::Enforcer => "enforcer",
            Role::Maker => "maker",
            Role::Breaker => "breaker",
            Role::Staller => "staller",
            Role::Dominator => "dominator",
            Role::Black => "black",
            Role::White => "white",
            Role::Falsifier => "falsifier",
            Role::Satisfier => "satisfier",
            Role::Waiter => "waiter",
            Role::Client => "client",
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
    use avoidcert_check::{Board, Graph};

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
