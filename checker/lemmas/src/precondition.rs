//! The games that the kernels are sound for. Only the tests here can make these types. They name
//! every convention and every field of the rules, so that a new one cannot reach a kernel unnoticed.

use avoidcert_core::convention::Convention::{AvoiderAvoider, AvoiderFirst, BreakerFirst};
use avoidcert_core::convention::Convention::{ClientWaiter, WaiterClient};
use avoidcert_core::convention::Convention::{EnforcerFirst, MakerFirst, MakerMaker, Race};
use avoidcert_core::convention::Convention::{HitterFirst, HitterHitter, HitterSecond};
use avoidcert_core::game::Rules;
use avoidcert_core::setup::Setup;
use avoidcert_core::turns::Turns;

/// Each turn takes exactly its quota, and no set is complete yet.
pub struct Alternating<'a>(&'a Setup<'a>);

/// The players alternate single moves until the board is full, and one family is to be avoided.
pub struct PlainAvoidance<'a>(&'a Setup<'a>);

/// Each turn takes exactly its quota, and a player wins by hitting every set.
pub struct Hitting<'a>(&'a Setup<'a>);

/// Waiter offers, and Client keeps one vertex.
pub struct Offering<'a>(&'a Setup<'a>);

fn alternate_single_moves(turns: &Turns) -> bool {
    let Turns { second_to_move: _, opening, bias, monotone, limit } = turns;
    opening.is_empty() && *bias == [1, 1] && !monotone && limit.is_none()
}

impl<'a> Alternating<'a> {
    /// A proof that is not clocked serves only single moves until the board is full.
    pub fn of(setup: &'a Setup, is_clocked: bool) -> Option<Alternating<'a>> {
        let Rules { convention, second_sets: _, first_holds: _, second_holds: _, turns } =
            setup.rules;
        let fits = match convention {
            AvoiderFirst | EnforcerFirst | AvoiderAvoider | MakerFirst | BreakerFirst
            | MakerMaker | Race => alternate_single_moves(turns) || (is_clocked && !turns.monotone),
            HitterFirst | HitterSecond | HitterHitter | WaiterClient | ClientWaiter => false,
        };
        (fits && setup.winner_at_start().is_none()).then_some(Alternating(setup))
    }

    pub(crate) fn setup(&self) -> &'a Setup<'a> {
        self.0
    }
}

impl<'a> PlainAvoidance<'a> {
    pub fn of(setup: &'a Setup) -> Option<PlainAvoidance<'a>> {
        let Rules { convention, second_sets, first_holds: _, second_holds: _, turns } = setup.rules;
        let fits = match convention {
            AvoiderFirst | EnforcerFirst | AvoiderAvoider => alternate_single_moves(turns),
            MakerFirst | BreakerFirst | MakerMaker | Race => false,
            HitterFirst | HitterSecond | HitterHitter | WaiterClient | ClientWaiter => false,
        };
        (fits && second_sets.is_none()).then_some(PlainAvoidance(setup))
    }

    pub(crate) fn setup(&self) -> &'a Setup<'a> {
        self.0
    }
}

impl<'a> Hitting<'a> {
    /// A well-formed game with such a convention has no option that the kernel does not know.
    pub fn of(setup: &'a Setup, is_clocked: bool) -> Option<Hitting<'a>> {
        let Rules { convention, second_sets: _, first_holds: _, second_holds: _, turns: _ } =
            setup.rules;
        (is_clocked && matches!(convention, HitterFirst | HitterSecond | HitterHitter))
            .then_some(Hitting(setup))
    }

    pub(crate) fn setup(&self) -> &'a Setup<'a> {
        self.0
    }
}

impl<'a> Offering<'a> {
    /// A well-formed game with such a convention has no option that the kernel does not know.
    pub fn of(setup: &'a Setup, is_clocked: bool) -> Option<Offering<'a>> {
        let Rules { convention, second_sets: _, first_holds: _, second_holds: _, turns: _ } =
            setup.rules;
        (is_clocked && matches!(convention, WaiterClient | ClientWaiter)).then_some(Offering(setup))
    }

    pub(crate) fn setup(&self) -> &'a Setup<'a> {
        self.0
    }
}
