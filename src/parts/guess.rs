//! A first guess at the winner. It is never reported, and decides only what is tried first.

use super::top::{moves, winner_at_once};
use crate::game::Player;
use crate::game::arena::Arena;
use crate::game::start::from_position;
use crate::runtime::error::{Error, Result};
use crate::runtime::limits::{Limits, Watch};
use crate::solve::{self, Knowledge};
use avoidcert_check::Game;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(1);

/// `None` if the task takes too long, or too much of what `limits` allow the whole command.
fn briefly<T>(limits: Limits, task: impl FnOnce(&Watch) -> Result<T>) -> Result<Option<T>> {
    let timeout = limits.timeout.map_or(TIME, |whole| TIME.min(whole / 5));
    let memory = limits.most_memory().map(|whole| whole / 2);
    match Watch::new(Limits { timeout: Some(timeout), memory }).run(task) {
        Err(Error::Limit(..)) => Ok(None),
        other => other.map(Some),
    }
}

/// The winner of the earliest position that is quick to solve, on the line where both players make their
/// likeliest move. `draw_winner` wins if play runs out.
pub(super) fn winner(
    game: &Game,
    arena: &Arena,
    draw_winner: Player,
    limits: Limits,
) -> Result<Player> {
    if let Some(winner) = arena.setup.winner_at_start() {
        return Ok(winner);
    }
    let mut guess = draw_winner;
    briefly(limits, |watch| {
        let mut line = Vec::new();
        let mut position = arena.setup.start.clone();
        while winner_at_once(arena, &position, draw_winner).is_none() {
            watch.check()?;
            let made = moves(arena, &position, draw_winner)[0];
            line.push(position.clone());
            arena.claim(&mut position, made);
        }
        let known = Knowledge::default();
        for position in line.iter().rev() {
            let rest = from_position(game.clone(), position);
            (guess, _) = solve::prove_contest(&rest, draw_winner, &known, watch)?;
        }
        Ok(())
    })?;
    Ok(guess)
}
