//! What a search is asked: who wins a game that has no draw.

use crate::game::{Convention, Player, Restriction};
use crate::runtime::error::Result;
use avoidcert_check::Proof;

/// The winner, and a way to write the proof if it is wanted.
pub(super) struct Answer<'a> {
    pub winner: Player,
    pub proof: Box<dyn FnOnce() -> Result<Proof> + Send + 'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Question {
    pub convention: Convention,
    /// Who wins if play runs out.
    pub draw_winner: Player,
    pub restriction: Option<Restriction>,
}

impl Question {
    /// A draw, if the convention has one, counts as a win for `draw_goes_to`.
    pub fn new(convention: Convention, draw_goes_to: Player) -> Question {
        let draw_winner = Player::winner(convention.if_run_out()).unwrap_or(draw_goes_to);
        Question { convention, draw_winner, restriction: None }
    }

    pub fn under(self, restriction: Restriction) -> Question {
        Question { restriction: Some(restriction), ..self }
    }
}

/// Who wins if play runs out, in each question that the outcome may take. Where there are draws, each
/// player in turn is asked whether they can avoid losing.
pub(crate) fn draw_winners(convention: Convention) -> impl Iterator<Item = Player> {
    // The first player is the likelier to make a set, and to be forced into one.
    let favourite = if convention.makes() { Player::First } else { Player::Second };
    let may_win_if_run_out =
        move |player: &Player| convention.if_run_out() != player.other().wins();
    [favourite.other(), favourite].into_iter().filter(may_win_if_run_out)
}
