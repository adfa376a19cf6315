//! Which claim, and which player, each proof of a certificate is about.

use crate::game::{Player, words};
use avoidcert_check::{Board, Claim, Game, Outcome, Rules, Statement, Verified};
use std::borrow::Cow;

/// For each proof in order, the number of its claim and its prover.
pub(super) fn provers(verified: &Verified) -> Vec<(usize, Player)> {
    if let Statement::SimPolicy(..) = verified.certificate().statement {
        return vec![(0, Player::Second)];
    }
    let mut provers = Vec::new();
    for (number, claim) in verified.claims().iter().enumerate() {
        provers.extend(Player::provers(words::outcome(claim)).map(|prover| (number, prover)));
    }
    provers
}

/// The claim with this number. A statement about a policy has none, so its game stands in.
pub(crate) fn claim(verified: &Verified, number: usize) -> Cow<'_, Claim> {
    match verified.certificate().statement {
        Statement::SimPolicy(points, ..) => {
            let game = Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider };
            Cow::Owned(Claim::Game(game, Outcome::Second))
        }
        _ => Cow::Borrowed(&verified.claims()[number]),
    }
}
