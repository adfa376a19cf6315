//! Which claim, and which player, each proof of a certificate is about.

use crate::game::{Player, Role, words};
use avoidcert_check::{Board, Claim, Game, Outcome, Rules, Statement, Verified};
use itertools::Itertools;

/// For each proof in order, the number of its claim and its prover.
pub(crate) fn provers(verified: &Verified) -> Vec<(usize, Player)> {
    match verified.statement() {
        Statement::SimPolicy(..) => return vec![(0, Player::Second)],
        Statement::Unbeaten(_, player) => return vec![(0, Player::from(*player))],
        _ => {}
    }
    let mut provers = Vec::new();
    for (number, claim) in verified.claims().iter().enumerate() {
        provers.extend(Player::provers(words::outcome(claim)).map(|prover| (number, prover)));
    }
    provers
}

/// The indices of the proofs of the claim with this number, or of every claim.
pub(crate) fn proofs_about(verified: &Verified, number: Option<usize>) -> Vec<usize> {
    let is_about_it = |&(claim, _): &(usize, Player)| number.is_none_or(|number| number == claim);
    provers(verified).iter().positions(is_about_it).collect()
}

/// For each proof in order, what its prover is called.
pub(crate) fn roles(verified: &Verified) -> Vec<Role> {
    let role = |(number, prover): (usize, Player)| Role::in_claim(&claim(verified, number))[prover];
    provers(verified).into_iter().map(role).collect()
}

/// The claim with this number. A statement about a policy, or that a player cannot lose, has none. Its
/// game then stands in, with the outcome that the proof aims at.
pub(crate) fn claim(verified: &Verified, number: usize) -> Claim {
    match *verified.statement() {
        Statement::SimPolicy(points, ..) => {
            let game = Game { board: Board::Sim(points), rules: Rules::AvoiderAvoider };
            Claim::Game(game, Outcome::Second)
        }
        Statement::Unbeaten(ref game, _) => Claim::Game(game.clone(), Outcome::Draw),
        _ => verified.claims()[number].clone(),
    }
}
