//! Attempts to have a false statement of format version 2 accepted. Brute force is the judge.

use crate::forgeries::all_fail;
use crate::judge::assert_true;
use crate::provers::general::{Cheat, proofs_of, prove};
use crate::provers::with_total_domination;
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_rules::{SETTINGS, Setting};
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::support::{accepts, general};
use crate::tamper::tampered;
use avoidcert_check::{Certificate, verify};

#[test]
fn every_true_claim_has_a_proof_that_is_accepted() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = dice.general_game(7);
        let outcome = general_outcome(&game).unwrap();
        let proofs = proofs_of(&game, outcome, dice).unwrap_or_else(|| panic!("{game:?}"));
        accepts(&general(&game, outcome, proofs));
    }
    check(600, property as fn(Seed));
}

#[test]
fn total_domination_is_proved_like_any_board_and_tampering_proves_nothing_false() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let original = with_total_domination(dice);
        accepts(&original);
        let accepted = (0..8).flat_map(|_| verify(&tampered(&original, dice).to_bytes()));
        accepted.for_each(|verified| assert_true(&verified));
    }
    check(200, property as fn(Seed));
}

fn by_cheating(cheat: Cheat, dice: &mut Dice) -> Option<Certificate> {
    let game = dice.general_game(6);
    let claimed = dice.pick(&WINS);
    (general_outcome(&game)? != claimed).then_some(())?;
    Some(general(&game, claimed, [prove(&game, claimed, provers(claimed)[0], Some(cheat))?]))
}

/// A missing step shifts the later ones, so the fault can show under any of these.
const DROPPED_STEP: [&str; 4] = ["coverage", "choice", "lost", "transposition"];

#[test]
fn dropping_an_undominated_move_fails() {
    for cheat in [
        Cheat::OneSidedDominance(0),
        Cheat::OneSidedDominance(1),
        Cheat::NoneOfEquals,
        Cheat::DominanceInAvoidance,
    ] {
        all_fail(&DROPPED_STEP, |dice| by_cheating(cheat, dice));
    }
}

#[test]
fn giving_a_set_up_a_claim_too_soon_fails() {
    all_fail(&DROPPED_STEP, |dice| by_cheating(Cheat::EarlyDeadline, dice));
}

#[test]
fn a_position_at_another_turn_is_no_transposition() {
    all_fail(&["transposition"], |dice| by_cheating(Cheat::Clock, dice));
}

#[test]
fn a_symmetry_of_one_players_sets_fails() {
    all_fail(&["symmetry"], |dice| by_cheating(Cheat::OneFamily, dice));
}

/// A true claim's proofs, offered for a game that differs in one setting and has another outcome.
fn from_a_neighbour(setting: Setting, dice: &mut Dice) -> Option<Certificate> {
    let game = dice.general_game(5);
    let mut varied = game.clone();
    dice.vary(&mut varied, setting);
    let (proved, offered) = if dice.one_in(2) { (game, varied) } else { (varied, game) };
    let claimed = general_outcome(&proved).filter(|outcome| WINS.contains(outcome))?;
    (general_outcome(&offered)? != claimed).then_some(())?;
    Some(general(&offered, claimed, proofs_of(&proved, claimed, dice)?))
}

#[test]
fn no_setting_is_ignored() {
    let any = ["coverage", "choice", "lost", "transposition", "spare", "symmetry", "proofs"];
    let zones = ["reply", "parity", "goal", "needs", "range", "like"];
    for setting in SETTINGS {
        all_fail(&[&any[..], &zones].concat(), |dice| from_a_neighbour(setting, dice));
    }
}
