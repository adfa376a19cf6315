//! How the winner of a counterexample's target wins: the idea of the proof, and one play of it.

use crate::game::Player;
use crate::play::{Names, Play, Strategy, subject};
use crate::proof::certified::Certified;
use crate::report::strategy::idea;
use crate::runtime::error::Result;
use crate::runtime::text::capitalised;
use itertools::Itertools;
use maud::{Markup, html};

/// Of the player who spoils the reduction, with these names for the target's vertices.
pub(super) fn how(certified: &Certified, spoiler: Player, names: Vec<String>) -> Result<Markup> {
    let index = subject::provers(certified.verified()).iter().position(|&it| it == (1, spoiler));
    let mut strategy = Strategy::new(certified, index.expect("that player has a proof"))?;
    strategy.names = Names::given(names);
    let (mut play, mut turns) = Play::start(&strategy)?;
    let idea = idea(&play, &turns);
    while play.ending().is_none() {
        turns.extend(play.answer(play.first_move())?);
    }
    let starter = strategy.arena.player(Player::First);
    Ok(html! {
        (idea)
        p {
            "One play, with " (starter) " first: " code { (turns.iter().map(|turn| turn.name()).join(" ")) } ". "
            (capitalised(&play.result().unwrap_or_default())) "."
        }
    })
}
