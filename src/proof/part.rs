//! What a part of a proof states, as in `spec/parts.md`.

use crate::game::start::from_position;
use crate::game::{Convention, Goal, Position};
use avoidcert_check::{Claim, Game, Statement};

/// That the prover reaches the goal from this position of the game. A part has it in full.
pub(crate) fn statement(
    game: &Game,
    convention: Convention,
    position: &Position,
    goal: Goal,
) -> Statement {
    let game = from_position(game.clone(), position);
    if convention.has_draws() && !goal.forces {
        return Statement::Unbeaten(game, avoidcert_check::Player::BOTH[goal.prover]);
    }
    Statement::Single(Claim::Game(game, goal.prover.wins()))
}
