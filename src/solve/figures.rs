//! Finds a figure, and proves the games on each side of it. Their searches share what they learn.

use super::choice::{Wanted, prove};
use super::proof_kinds::ProofKinds;
use super::residual::Knowledge;
use crate::game::figure::{at_bias, breaker, greatest_bias, other_start, racer, within};
use crate::game::{Asked, Player, words};
use crate::runtime::error::{Result, usage};
use crate::runtime::limits::Watch;
use avoidcert_check::{Game, Outcome, Proof};

/// A game with its outcome and the proofs of that.
pub(super) struct Settled {
    pub game: Game,
    pub outcome: Outcome,
    pub proofs: Vec<Proof>,
}

struct Seeker<'a> {
    kinds: ProofKinds,
    known: Knowledge,
    watch: &'a Watch,
}

/// The one or two games that show a figure, in the order that `game::figure` reads.
pub(super) fn settle(
    game: &Game,
    asked: Asked,
    kinds: ProofKinds,
    watch: &Watch,
) -> Result<Vec<Settled>> {
    let seeker = Seeker { kinds, known: Knowledge::default(), watch };
    match (asked, breaker(game), other_start(game)) {
        (Asked::Fewest, ..) => seeker.fewest(game),
        (Asked::Threshold, Some(breaker), _) => {
            seeker.least(1, greatest_bias(game), breaker, |quota| at_bias(game, breaker, quota))
        }
        (Asked::BothStarts, _, Some(other)) => {
            Ok(vec![seeker.settle(game.clone())?, seeker.settle(other)?])
        }
        _ => usage(&format!("these rules do not have {}", asked.in_words())),
    }
}

impl Seeker<'_> {
    fn settle(&self, game: Game) -> Result<Settled> {
        let (outcome, proofs) = prove(&game, Wanted::Outcome, self.kinds, &self.known, self.watch)?;
        Ok(Settled { game, outcome, proofs })
    }

    fn fewest(&self, game: &Game) -> Result<Vec<Settled>> {
        let untimed = self.settle(game.clone())?;
        let Some(winner) = racer(game, untimed.outcome) else { return Ok(vec![untimed]) };
        drop(untimed);
        // Each turn claims a vertex.
        let most_turns = words::claimable(&game.board) as u32;
        self.least(0, most_turns, winner, |turns| within(game, winner, turns))
    }

    /// Among the games numbered from `lowest` to `highest`, the last that this player does not win, and
    /// the first that they do. The numbers are doubled and then halved, so few games are tried.
    fn least(
        &self,
        lowest: u32,
        highest: u32,
        winner: Player,
        game: impl Fn(u32) -> Game,
    ) -> Result<Vec<Settled>> {
        let (mut lost, mut won) = (None, None);
        // The least number that is won lies in this range, or is its end.
        let mut open = lowest..highest + 1;
        while !open.is_empty() {
            let number = match won {
                None => (2 * open.start).clamp(open.start + 1, open.end) - 1,
                Some(_) => open.start.midpoint(open.end - 1),
            };
            let settled = self.settle(game(number))?;
            if settled.outcome == winner.wins() {
                open.end = number;
                won = Some(settled);
            } else {
                open.start = number + 1;
                lost = Some(settled);
            }
        }
        Ok(lost.into_iter().chain(won).collect())
    }
}
