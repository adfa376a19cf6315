//! `--last`: who must start on a board, for a given player to claim its last vertex.

use super::rules::{RulesName, Starter, TurnOptions};
use crate::game::{Clock, Player, words};
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Game, Rules, Turns};

#[derive(Clone, Debug)]
pub(super) struct LastMover {
    /// The rules under which this player is the first, and the second.
    rules_as: [Rules; 2],
}

impl LastMover {
    pub fn new(player: Starter, name: RulesName, turns: TurnOptions) -> Result<LastMover> {
        let rules = |first| name.rules(Some(first), "--last", turns);
        let Some(opponent) = player.opponent() else {
            return usage("--last takes a player's role, such as avoider or enforcer");
        };
        let rules_as = [rules(player)?, rules(opponent)?];
        if turns.monotone {
            return usage("in monotone play the players decide who moves last, so give --first");
        }
        Ok(LastMover { rules_as })
    }

    /// Sets who starts. Held vertices use no turn, and `--moves` take theirs like any others.
    pub fn arrange(&self, game: &mut Game, held: usize) -> Result<()> {
        let order = words::claimable(&game.board);
        let place = match order {
            // No move is made, so the choice changes nothing. It is that of any even board.
            0 => Player::Second,
            _ => self.place(order.saturating_sub(held))?,
        };
        game.rules.convention = self.rules_as[place].convention;
        game.rules.turns = self.rules_as[place].turns.clone();
        Ok(())
    }

    /// Whether the player must be the first or the second.
    fn place(&self, free: usize) -> Result<Player> {
        let last = Player::BOTH.map(|place| last_to_claim(free, &self.rules_as[place].turns));
        let cause = match last {
            _ if free == 0 => "no vertex is free".into(),
            [Some(Player::First), Some(Player::Second)] => {
                format!("with this bias, that player claims the last of {free} whoever starts")
            }
            [Some(Player::First), _] => return Ok(Player::First),
            [_, Some(Player::Second)] => return Ok(Player::Second),
            [Some(_), Some(_)] => {
                format!("with this bias, the opponent claims the last of {free} whoever starts")
            }
            _ => "--within stops play before the board is full".into(),
        };
        usage(&format!("--last does not settle who starts: {cause}; give --first"))
    }
}

/// Nobody, if the turns run out earlier.
fn last_to_claim(free: usize, turns: &Turns) -> Option<Player> {
    let clock = (1..free).fold(Clock::start(turns), |clock, _| clock.after(turns, false));
    (!clock.has_run_out()).then_some(clock.mover)
}
