//! Attempts to have a false statement accepted by a residual proof. Brute force is the judge.

use crate::judge::assert_true;
use crate::provers::residual::valid;
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::residual_proofs::{Cheat, prove, some_game};
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::support::{accepts, general, script_of_kind, steps_of};
use crate::tamper::{damaged, residual_proof, tampered};
use avoidcert_check::{Certificate, Error, Proof, ResidualStep, verify};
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
    check(1000, property as fn(Seed));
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
        ResidualStep::Pairs(pairs) => {
            let paired = BTreeSet::from_iter(pairs.iter().flat_map(|&(a, b)| [a, b]));
            vec![("pairs", true), ("pairs that overlap", paired.len() < 2 * pairs.len())]
        }
        ResidualStep::Sum(_) => vec![("sum", true)],
        ResidualStep::Potential => vec![("potential", true)],
        ResidualStep::Win => vec![("win", true)],
        ResidualStep::Refuge(refuge) => vec![("refuge", !refuge.is_empty())],
        ResidualStep::Lemma(held, _, turns) => vec![
            ("lemma that holds", !held.is_empty()),
            ("timed lemma", turns.is_some()),
            ("untimed lemma", turns.is_none()),
        ],
        _ => panic!("{step:?} is for hitting or for offers"),
    }
}

#[test]
fn the_prover_uses_every_kind_of_step() {
    let (dice, mut used) = (&mut Dice::new(Seed(1)), BTreeSet::new());
    for certificate in (0..3000).map(|_| valid(dice)) {
        accepts(&certificate);
        for proof in &certificate.proofs {
            let Proof::Residual(script) = proof else { unreachable!() };
            let present = steps_of(script).iter().flat_map(features).collect::<Vec<_>>();
            used.extend(present.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name));
        }
    }
    assert_eq!(used.len(), 20, "{used:?}");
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

/// The same, for cheats that need a clocked proof.
const CLOCKED_CHEATS: [(Cheat, &str); 14] = [
    (Cheat::SeenIgnoresQuota, "seen"),
    (Cheat::SeenIgnoresOpening, "seen"),
    (Cheat::ThreatsAlwaysCount, "coverage"),
    (Cheat::AnyClaimsOwed, "step"),
    (Cheat::AnyOpening, "step"),
    (Cheat::AnyBiasOfTheirs, "step"),
    (Cheat::OutlastsAtAnyBias, "step"),
    (Cheat::OutlastsTooLate, "outlast"),
    (Cheat::PairsBeyondBias, "free"),
    (Cheat::PotentialBeyondBias, "potential"),
    (Cheat::WinsWithoutThreat, "win"),
    (Cheat::ShortRefuge, "refuge"),
    (Cheat::UnsafeRefuge, "refuge"),
    (Cheat::LemmaIsNotCompared, "seen"),
];

pub fn every_cheat() -> impl Iterator<Item = Cheat> + Clone {
    // Small games seldom let the first of these argue anything false, and the second breaks any rule.
    let others = [Cheat::SeenIgnoresDeadline, Cheat::DropsTooSoon];
    CHEATS.into_iter().chain(CLOCKED_CHEATS).map(|(cheat, _)| cheat).chain(others)
}

/// A false claim of a win, if the cheat can argue it.
pub fn by_cheating(cheat: Cheat, is_clocked: bool, dice: &mut Dice) -> Option<Certificate> {
    let (game, claimed) = (some_game(dice, 7, is_clocked), dice.pick(&WINS));
    (general_outcome(&game)? != claimed).then_some(())?;
    let steps = prove(&game, (claimed, provers(claimed)[0]), is_clocked, Some(cheat), dice)?;
    Some(general(&game, claimed, [script_of_kind(&steps, is_clocked)]))
}

/// Each cheat can argue false claims, and its rule stops them.
fn assert_stopped(cheats: &[(Cheat, &str)], is_clocked: bool) {
    for &(cheat, rule) in cheats {
        let dice = &mut Dice::new(Seed(2));
        let forgeries = (0..40_000).filter_map(|_| by_cheating(cheat, is_clocked, dice));
        let broken = forgeries.map(|forgery| match verify(&forgery.to_bytes()) {
            Err(Error::Rejected(broken, _)) => broken,
            other => panic!("{cheat:?}: {other:?}"),
        });
        assert_eq!(Vec::from_iter(broken.take(2)), [rule; 2], "{cheat:?}");
    }
}

#[test]
fn no_condition_can_be_dropped() {
    assert_stopped(&CHEATS, false);
}

#[test]
fn no_condition_on_the_clock_can_be_dropped() {
    assert_stopped(&CLOCKED_CHEATS, true);
}

#[test]
fn no_cheat_proves_a_false_claim_under_any_clock() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        for cheat in every_cheat() {
            if let Some(forged) = by_cheating(cheat, true, dice) {
                assert!(verify(&forged.to_bytes()).is_err(), "{cheat:?}: {forged:?}");
            }
        }
    }
    check(200, property as fn(Seed));
}

#[test]
fn a_proof_of_the_true_outcome_cannot_be_edited_into_one_of_another() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let is_clocked = dice.one_in(2);
        let game = some_game(dice, 6, is_clocked);
        let outcome = general_outcome(&game).unwrap();
        let mut steps =
            prove(&game, (outcome, provers(outcome)[0]), is_clocked, None, dice).unwrap();
        for _ in 0..8 {
            for claimed in WINS.into_iter().filter(|&claimed| claimed != outcome) {
                let forged = general(&game, claimed, [script_of_kind(&steps, is_clocked)]);
                assert!(verify(&forged.to_bytes()).is_err(), "{forged:?}");
            }
            residual_proof(&mut steps, dice);
        }
    }
    check(800, property as fn(Seed));
}
