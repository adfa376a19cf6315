//! Certificates with random residual proofs.

use crate::reference::general::general_outcome;
use crate::reference::random::Dice;
use crate::reference::residual_proofs::{prove, some_game};
use crate::reference::statements::provers;
use crate::support::{general, script_of_kind};
use avoidcert_check::Certificate;

/// A certificate for the true outcome of some game.
pub fn valid(dice: &mut Dice) -> Certificate {
    let is_clocked = dice.one_in(2);
    let game = some_game(dice, 8, is_clocked);
    let outcome = general_outcome(&game).unwrap();
    let proof = |prover| {
        let steps = prove(&game, (outcome, prover), is_clocked, None, dice);
        script_of_kind(&steps.unwrap_or_else(|| panic!("{game:?}")), is_clocked)
    };
    general(&game, outcome, Vec::from_iter(provers(outcome).into_iter().map(proof)))
}
