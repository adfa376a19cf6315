//! A result that says only what did not happen in time.

use super::convention::Convention;
use super::player::Player;
use super::role::Role;
use avoidcert_check::{Board, Claim, Game, Outcome, deadline_decides};

#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    /// Who completed no set. In a draw that is both players, and neither is named.
    pub(super) timed: Option<Role>,
    convention: Convention,
    /// What the sets are called, with its article.
    a_set: &'static str,
    is_domination: bool,
}

impl Deadline {
    /// If it can end the game before the board is full, and this player holds out until then.
    pub fn outlasted_by(game: &Game, player: Player) -> Option<Deadline> {
        let convention = Convention::of(&game.rules);
        deadline_decides(game, convention.if_run_out()).then(|| Deadline {
            timed: Some(Role::in_game(game)[convention.favoured_by(player.other())]),
            convention,
            a_set: match game.board {
                Board::Domination(_) => "a closed neighbourhood",
                Board::TotalDomination(_) => "an open neighbourhood",
                _ if convention.makes() => "a winning set",
                _ => "a losing set",
            },
            is_domination: Role::has_dominator(game),
        })
    }

    /// If it decides this outcome of the game.
    pub fn deciding(game: &Game, outcome: Outcome) -> Option<Deadline> {
        let deadline = |player| Deadline::outlasted_by(game, player);
        match Player::winner(outcome) {
            _ if !deadline_decides(game, outcome) => None,
            Some(winner) => deadline(winner),
            None => deadline(Player::First).map(|half| Deadline { timed: None, ..half }),
        }
    }

    /// If it decides this claim.
    pub fn of(claim: &Claim) -> Option<Deadline> {
        let Claim::Game(game, outcome) = claim else { return None };
        Deadline::deciding(game, *outcome)
    }

    /// The JSON field `timed`.
    pub fn timed_word(self) -> String {
        self.timed.map_or("both".into(), Role::word)
    }

    /// In a domination game, a win means that Dominator dominates or that he does not. Holding out
    /// until a deadline shows neither.
    pub fn names_no_winner(self) -> bool {
        self.is_domination
    }

    /// What best play cannot bring about.
    pub fn value_in_words(self) -> String {
        match self.timed {
            None => "neither player can force a win in time".into(),
            Some(timed) if self.convention.makes() => format!("{timed} cannot force a win in time"),
            Some(timed) => {
                format!("{timed} cannot be forced to complete {} in time", self.a_set)
            }
        }
    }

    /// What one play has not brought about.
    pub fn ending_in_words(self) -> String {
        let deed = self.deed("completed");
        match self.timed {
            None => format!("neither player has {deed} in time"),
            Some(timed) => format!("{timed} has not {deed} in time"),
        }
    }

    /// Says that the turns left are too few for each set of this player.
    pub fn out_of_reach(self, holder: &str) -> String {
        format!("{holder} can no longer {} in time", self.deed("complete"))
    }

    fn deed(self, complete: &str) -> String {
        if self.convention.hits() {
            "hit every set".into()
        } else {
            format!("{complete} {}", self.a_set)
        }
    }
}
