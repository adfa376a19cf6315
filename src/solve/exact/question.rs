//! What exact search is asked: who wins a game that has no draw.

use crate::game::{Convention, Player, Restriction};

#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub convention: Convention,
    /// Who wins if the board fills. This player is bound.
    pub content: Player,
    pub restriction: Option<Restriction>,
}

impl Question {
    /// A draw, if the convention has one, counts as a win for `draw_goes_to`.
    pub fn new(convention: Convention, draw_goes_to: Player) -> Question {
        let content = Player::winner(convention.if_full()).unwrap_or(draw_goes_to);
        Question { convention, content, restriction: None }
    }

    pub fn under(self, restriction: Restriction) -> Question {
        Question { restriction: Some(restriction), ..self }
    }
}
