//! Proofs for hitting and for offers, by trying the steps of their pages in a random order.

mod hitting;
mod offers;
mod rest;
mod search;

use crate::reference::general::general_outcome;
use crate::reference::offers::has_offers;
use crate::reference::random::Dice;
use crate::reference::statements::provers;
use crate::support::{certificate, clocked, general, unbeaten};
use avoidcert_check::{Certificate, Game, Outcome, ResidualStep};

/// A condition that the prover does not keep to. In hitting, list 0 is ours and list 1 is theirs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    SeenIgnoresList(usize),
    SeenIgnoresDeadline,
    SeenIgnoresTurn,
    SeenIgnoresFreeVertices,
    /// A prover who must force is content with `Safe`.
    NeverForces,
    /// `Win`, though the opponent has hit every set already.
    WinsSecond,
    LikeIgnoresList(usize),
    PairsAgainstAnyClaims,
    PairsTooLate,
    PairsInARace,
    ApartWithTimeForAll,
    ApartWithNoDeadline,
    ApartOverlaps,
    SplitOffByOne,
    SplitCutsSets,
    SplitInARace,
    SplitAtAnyTurns,
    MakesShortOffers,
    IgnoresShortOffers,
    GivesInARace,
    AnswersPartOfARace,
    /// `Answers` with no offer, though Client has lost.
    AnswersAfterLosing,
    PotentialOfOne,
    /// `Potential` in Client-Waiter, or `Pairs` in Waiter-Client.
    BorrowsAnEnding,
}

/// The first player is 0.
pub fn prove(
    game: &Game,
    (outcome, prover): (Outcome, usize),
    cheat: Option<Cheat>,
    dice: &mut Dice,
) -> Option<Vec<ResidualStep>> {
    match has_offers(game) {
        true => search::prove(&offers::Prover::new(game, prover, cheat)?, dice),
        false => search::prove(&hitting::Prover::new(game, (outcome, prover), cheat)?, dice),
    }
}

/// A certificate for the true outcome.
pub fn proved(game: &Game, dice: &mut Dice) -> Certificate {
    let outcome = general_outcome(game).unwrap();
    let proof = |prover| {
        clocked(&prove(game, (outcome, prover), None, dice).unwrap_or_else(|| panic!("{game:?}")))
    };
    general(game, outcome, Vec::from_iter(provers(outcome).into_iter().map(proof)))
}

/// The same, or now and then one half of a draw.
pub fn valid(game: &Game, dice: &mut Dice) -> Certificate {
    let mut whole = proved(game, dice);
    if whole.proofs.len() == 2 && dice.one_in(2) {
        let player = dice.below(2) as usize;
        return certificate(unbeaten(game, player), [whole.proofs.remove(player)]);
    }
    whole
}
