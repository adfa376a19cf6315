//! A game's proof, as its search leaves it.

use super::draft::Solved;
use avoidcert_check::Script;

pub(super) enum Proved {
    /// By a depth-first search, for either player. It is still to be stitched.
    Searched(Solved),
    /// By the attacker's search, in a making game.
    Attacked(Script),
}
