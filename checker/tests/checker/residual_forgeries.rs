//! Attempts to have a false statement accepted by a residual proof. Brute force is the judge.

use crate::judge::assert_true;
use crate::provers::residual::{Cheat, prove, some_game, valid};
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::support::{accepts, general, rejects, script, steps_of};
use crate::tamper::{damaged, residual_proof, tampered};
use avoidcert_check::{Certificate, Proof, ResidualStep, verify};
use std::collections::BTreeSet;

#[test]
fn true_claims_are_accepted_and_tampering_proves_nothing_false() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let original = valid(dice);
        accepts(&original);
        for _ in 0..6 {
            let forged = [tampered(&original, dice).to_bytes(), damaged(original.to_bytes(), dice)];
            for verified in forged.iter().flat_map(|bytes| verify(bytes)) {
                if *verified.statement() != original.statement {
                    assert_true(&verified);
                }
            }
        }
    }
    check(600, property as fn(Seed));
}

fn features(step: &ResidualStep) -> Vec<(&'static str, bool)> {
    match step {
        ResidualStep::Keep => vec![("keep", true)],
        ResidualStep::Seen(_, swaps) => vec![("seen", true), ("swaps", swaps.len() > 1)],
        ResidualStep::Safe => vec![("safe", true)],
        ResidualStep::Move(_) => vec![("move", true)],
        ResidualStep::Cases(cases, likes) => {
            vec![("wide case", cases.iter().any(|c| c.len() > 1)), ("likes", !likes.is_empty())]
        }
        ResidualStep::Outlast(plan) => vec![
            ("reserve and pairs", !plan.reserve.is_empty() && !plan.pairs.is_empty()),
            ("groups", !plan.groups.is_empty()),
            ("splits", plan.splits.len() > 1),
        ],
        ResidualStep::Give(_) => vec![("give", true)],
        ResidualStep::Pairs(_) => vec![("pairs", true)],
        ResidualStep::Sum(_) => vec![("sum", true)],
        ResidualStep::Potential => vec![("potential", true)],
        ResidualStep::Win => vec![("win", true)],
        ResidualStep::Refuge(_) => vec![("refuge", true)],
        ResidualStep::Lemma(..) => vec![("lemma", true)],
    }
}

#[test]
fn the_prover_uses_every_kind_of_step() {
    let (dice, mut used) = (&mut Dice::new(Seed(1)), BTreeSet::new());
    for certificate in (0..1500).map(|_| valid(dice)) {
        accepts(&certificate);
        for proof in &certificate.proofs {
            let Proof::Residual(script) = proof else { unreachable!() };
            let present = steps_of(script).iter().flat_map(features).collect::<Vec<_>>();
            used.extend(present.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name));
        }
    }
    assert_eq!(used.len(), 14, "{used:?}");
}

/// Each cheat, and the rule that stops it.
pub const CHEATS: [(Cheat, &str); 18] = [
    (Cheat::NeverForces, "step"),
    (Cheat::SeenIgnoresFamily(0), "seen"),
    (Cheat::SeenIgnoresFamily(1), "seen"),
    (Cheat::SeenIgnoresTurn, "seen"),
    (Cheat::SeenIgnoresFilling, "seen"),
    (Cheat::LikeIgnoresFamily(0), "like"),
    (Cheat::LikeIgnoresFamily(1), "like"),
    (Cheat::LikeBackwards, "like"),
    (Cheat::IgnoresThreat, "coverage"),
    (Cheat::FullBoardWins, "coverage"),
    (Cheat::PotentialOfOneHalf, "potential"),
    (Cheat::SumCutsSets, "sum"),
    (Cheat::HalfPairs, "complete"),
    (Cheat::PublicReserve, "outlast"),
    (Cheat::ShortReserve, "outlast"),
    (Cheat::LooseGroups, "outlast"),
    (Cheat::NoMirror, "mirror"),
    (Cheat::NoSplits, "split"),
];

/// A false claim of a win, if the cheat can argue it.
pub fn by_cheating(cheat: Cheat, dice: &mut Dice) -> Option<Certificate> {
    let (game, claimed) = (some_game(dice, 7), dice.pick(&WINS));
    (general_outcome(&game)? != claimed).then_some(())?;
    let steps = prove(&game, (claimed, provers(claimed)[0]), Some(cheat), dice)?;
    Some(general(&game, claimed, [script(&steps)]))
}

#[test]
fn no_condition_can_be_dropped() {
    for (cheat, rule) in CHEATS {
        let dice = &mut Dice::new(Seed(2));
        let forgeries = (0..20_000).filter_map(|_| by_cheating(cheat, dice));
        assert_eq!(
            forgeries.take(2).inspect(|forgery| drop(rejects(rule, forgery))).count(),
            2,
            "{cheat:?}"
        );
    }
}

#[test]
fn a_proof_of_the_true_outcome_cannot_be_edited_into_one_of_another() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let game = some_game(dice, 6);
        let outcome = general_outcome(&game).unwrap();
        let mut steps = prove(&game, (outcome, provers(outcome)[0]), None, dice).unwrap();
        for _ in 0..8 {
            for claimed in WINS.into_iter().filter(|&claimed| claimed != outcome) {
                let forged = general(&game, claimed, [script(&steps)]);
                assert!(verify(&forged.to_bytes()).is_err(), "{forged:?}");
            }
            residual_proof(&mut steps, dice);
        }
    }
    check(400, property as fn(Seed));
}
