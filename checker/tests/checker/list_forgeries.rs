//! Attempts to have a false statement about hitting or offers accepted. Brute force is the judge.

use crate::judge::assert_true;
use crate::provers::lists::{Cheat, prove, valid};
use crate::reference::boards::hypergraph;
use crate::reference::encoding::Encoding;
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::random_contests;
use crate::reference::random_rules::Setting;
use crate::reference::statements::provers;
use crate::reference::values::WINS;
use crate::support::{accepts, clocked, general, steps_of};
use crate::tamper::{damaged, residual_proof, tampered};
use avoidcert_check::{Board, Certificate, Error, Game, Proof, ResidualStep, verify};
use std::collections::BTreeMap;

type Draw = fn(&mut Dice) -> Game;

const HITTING: Draw = |dice| dice.hitting_game(7);
const OFFERS: Draw = |dice| dice.offers_game(6);

/// Hitting with a deadline, on two small boards side by side. Other games seldom invite a `Split`.
pub fn in_two_parts(dice: &mut Dice) -> Game {
    let (order, cut) = (6 + dice.below(2), 2 + dice.below(2));
    let mut sets = Vec::new();
    for part in [0..cut, cut..order] {
        for _ in 0..=dice.below(3) {
            let size = dice.pick(&[1, 2, 2, 3, 3]);
            sets.push(dice.shuffled(part.clone()).into_iter().take(size).collect());
        }
    }
    let board = Board::Hypergraph(hypergraph(order, sets));
    let mut game = Game { board, rules: dice.pick(&random_contests::HITTING).into() };
    game.rules.turns.limit = Some(2 + dice.below(6));
    for setting in [Setting::Mover, Setting::Bias, Setting::Opening] {
        if dice.one_in(4) {
            dice.vary(&mut game, setting);
        }
    }
    game
}

/// The rule that stops an edit of this certificate, or what else becomes of it.
fn fate_of_a_mutant(original: &Certificate, dice: &mut Dice) -> &'static str {
    let bytes = match dice.one_in(4) {
        true => damaged(original.to_bytes(), dice),
        false => tampered(original, dice).to_bytes(),
    };
    match verify(&bytes) {
        Ok(verified) if *verified.statement() == original.statement => "the same statement",
        Ok(verified) => {
            assert_true(&verified);
            "another true statement"
        }
        Err(Error::Rejected(rule, _)) => rule,
        Err(_) => "past a limit",
    }
}

#[test]
fn true_claims_are_accepted_and_tampering_proves_nothing_false() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        for draw in [HITTING, in_two_parts, OFFERS] {
            let original = valid(&draw(dice), dice);
            assert_true(&verify(&original.to_bytes()).unwrap());
            for _ in 0..12 {
                fate_of_a_mutant(&original, dice);
            }
        }
    }
    check(400, property as fn(Seed));
}

/// Each of the names is found at least five times in the certificates of 1,000 games.
fn assert_common(
    names: &str,
    draw: Draw,
    find: impl Fn(&Certificate, &mut Dice) -> Vec<&'static str>,
) {
    let (dice, mut counts) = (&mut Dice::new(Seed(1)), BTreeMap::<_, u32>::new());
    for _ in 0..1000 {
        for name in find(&valid(&draw(dice), dice), dice) {
            *counts.entry(name).or_default() += 1;
        }
    }
    for name in names.split(", ") {
        assert!(counts.get(name) >= Some(&5), "{name} is rare: {counts:?}");
    }
}

#[test]
fn the_mutants_reach_every_rule() {
    let fates = |original: &Certificate, dice: &mut Dice| {
        Vec::from_iter((0..20).map(|_| fate_of_a_mutant(original, dice)))
    };
    let shared = "another true statement, bytes, statement, proofs, step, spare, free, range, seen, \
                  win, safe, coverage, pairs";
    assert_common(&format!("{shared}, like, apart, sum"), HITTING, fates);
    assert_common(&format!("{shared}, offer, potential"), OFFERS, fates);
}

/// The names of what the step does, if it does enough to count.
fn features(step: &ResidualStep) -> Vec<&'static str> {
    let features = match step {
        ResidualStep::Keep => vec![("keep", true)],
        ResidualStep::Seen(_, swaps) => vec![("seen", true), ("swaps", swaps.len() > 1)],
        ResidualStep::Safe => vec![("safe", true)],
        ResidualStep::Win => vec![("win", true)],
        ResidualStep::Give(_) => vec![("give", true)],
        ResidualStep::Pairs(pairs) => vec![("pairs", pairs.len() > 1)],
        ResidualStep::Move(_) => vec![("move", true)],
        ResidualStep::Cases(cases, likes) => {
            vec![("wide case", cases.iter().any(|c| c.len() > 1)), ("likes", !likes.is_empty())]
        }
        ResidualStep::Apart(sets) => vec![("apart", sets.len() > 1)],
        ResidualStep::Split(_, [s, t]) => vec![("split", *s > 0 && *t > 0)],
        ResidualStep::Offer(offer) => {
            vec![("offer of one", offer.len() == 1), ("wide offer", offer.len() > 2)]
        }
        ResidualStep::Answers(_, kept) => {
            vec![("no answers", kept.is_empty()), ("answers", kept.len() > 3)]
        }
        ResidualStep::Potential => vec![("potential", true)],
        _ => panic!("{step:?} is neither for hitting nor for offers"),
    };
    features.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name).collect()
}

#[test]
fn the_provers_use_every_kind_of_step() {
    let used = |certificate: &Certificate, _: &mut Dice| {
        accepts(certificate);
        let Proof::Residual(script) = &certificate.proofs[0] else { unreachable!() };
        Vec::from_iter(steps_of(script).iter().flat_map(features))
    };
    let shared = "keep, seen, swaps, safe, win, give, pairs";
    assert_common(&format!("{shared}, move, wide case, likes, apart, split"), HITTING, used);
    assert_common(
        &format!("{shared}, offer of one, wide offer, no answers, answers, potential"),
        OFFERS,
        used,
    );
}

/// Each cheat, and the rule that stops it.
const HITTING_CHEATS: &[(Cheat, &str)] = &[
    (Cheat::NeverForces, "step"),
    (Cheat::WinsSecond, "win"),
    (Cheat::SeenIgnoresList(0), "seen"),
    (Cheat::SeenIgnoresList(1), "seen"),
    (Cheat::SeenIgnoresTurn, "seen"),
    (Cheat::SeenIgnoresDeadline, "seen"),
    (Cheat::LikeIgnoresList(0), "like"),
    (Cheat::LikeIgnoresList(1), "like"),
    (Cheat::PairsAgainstAnyClaims, "step"),
    (Cheat::PairsTooLate, "pairs"),
    (Cheat::PairsInARace, "pairs"),
    (Cheat::ApartWithTimeForAll, "apart"),
    (Cheat::ApartWithNoDeadline, "apart"),
    (Cheat::ApartOverlaps, "free"),
];

const SPLIT_CHEATS: &[(Cheat, &str)] = &[
    (Cheat::SplitOffByOne, "sum"),
    (Cheat::SplitCutsSets, "sum"),
    (Cheat::SplitInARace, "sum"),
    (Cheat::SplitAtAnyTurns, "step"),
];

const OFFERS_CHEATS: &[(Cheat, &str)] = &[
    (Cheat::NeverForces, "step"),
    (Cheat::SeenIgnoresList(0), "seen"),
    (Cheat::SeenIgnoresFreeVertices, "seen"),
    (Cheat::MakesShortOffers, "offer"),
    (Cheat::IgnoresShortOffers, "coverage"),
    (Cheat::GivesInARace, "step"),
    (Cheat::AnswersPartOfARace, "coverage"),
    (Cheat::AnswersAfterLosing, "coverage"),
    (Cheat::PotentialOfOne, "potential"),
    (Cheat::BorrowsAnEnding, "step"),
];

/// False claims of a win that the cheat can argue, in so many games.
fn by_cheating(cheat: Cheat, draw: Draw, games: u32) -> impl Iterator<Item = Certificate> {
    let mut dice = Dice::new(Seed(2));
    (0..games).filter_map(move |_| {
        let game = draw(&mut dice);
        let outcome = general_outcome(&game)?;
        let claimed = dice.shuffled(WINS).into_iter().find(|&claimed| claimed != outcome)?;
        let steps = prove(&game, (claimed, provers(claimed)[0]), Some(cheat), &mut dice)?;
        Some(general(&game, claimed, [clocked(&steps)]))
    })
}

/// Each cheat tries so many games.
pub fn by_every_cheat(games: u32) -> impl Iterator<Item = Certificate> {
    [(HITTING_CHEATS, HITTING), (SPLIT_CHEATS, in_two_parts), (OFFERS_CHEATS, OFFERS)]
        .into_iter()
        .flat_map(move |(cheats, draw)| {
            cheats.iter().flat_map(move |&(cheat, _)| by_cheating(cheat, draw, games))
        })
}

/// Each cheat can argue false claims, and its rule stops them.
fn assert_stopped(cheats: &[(Cheat, &str)], draw: Draw) {
    for &(cheat, rule) in cheats {
        let broken =
            by_cheating(cheat, draw, 20_000).map(|forgery| match verify(&forgery.to_bytes()) {
                Err(Error::Rejected(broken, _)) => broken,
                other => panic!("{cheat:?}: {other:?}"),
            });
        assert_eq!(Vec::from_iter(broken.take(3)), [rule; 3], "{cheat:?}");
    }
}

#[test]
fn no_condition_of_hitting_can_be_dropped() {
    assert_stopped(HITTING_CHEATS, HITTING);
    assert_stopped(SPLIT_CHEATS, in_two_parts);
}

#[test]
fn no_condition_of_offers_can_be_dropped() {
    assert_stopped(OFFERS_CHEATS, OFFERS);
}

#[test]
fn the_rules_prove_no_false_claim_and_no_edit_of_a_true_proof_does() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        for game in [HITTING(dice), in_two_parts(dice), OFFERS(dice)] {
            let outcome = general_outcome(&game).unwrap();
            let mut steps = prove(&game, (outcome, provers(outcome)[0]), None, dice).unwrap();
            for claimed in WINS.into_iter().filter(|&claimed| claimed != outcome) {
                assert_eq!(
                    prove(&game, (claimed, provers(claimed)[0]), None, dice),
                    None,
                    "{game:?}"
                );
                for _ in 0..8 {
                    let forged = general(&game, claimed, [clocked(&steps)]);
                    assert!(verify(&forged.to_bytes()).is_err(), "{forged:?}");
                    residual_proof(&mut steps, dice);
                }
            }
        }
    }
    check(300, property as fn(Seed));
}
