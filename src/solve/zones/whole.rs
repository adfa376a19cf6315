//! One search of a whole game, which gives plain zone nodes.

use super::race::Race;
use super::search::{Finish, Request};
use super::sub_board::SubBoard;
use crate::game::{Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoidcert_check::ZoneNode;

/// The winner and a proof, unless the effort ran out. The game must be one of plain avoidance, and
/// only the sets of the request's Avoider count.
pub(crate) fn solve(
    setup: &Setup,
    request: Request,
    watch: &Watch,
) -> Result<Option<(Player, Vec<ZoneNode>)>> {
    // The search counts the players from whoever moves next. Doing that twice changes nothing.
    let second_to_move = setup.turns.second_to_move;
    let seat = |player: Player| if second_to_move { player.other() } else { player };
    let from_here = Request { avoider: seat(request.avoider), ..request };
    let finish = if setup.start.claimed == 0 {
        Race::new().advance(&setup.families[0], from_here, watch)?
    } else {
        let board = SubBoard::of_start(setup, request.avoider);
        let finish = Race::new().advance(&board.sets, from_here, watch)?;
        finish.map(|finish| board.on_whole_board(finish))
    };
    Ok(finish.map(|Finish { winner, proof, .. }| (seat(winner), proof)))
}
