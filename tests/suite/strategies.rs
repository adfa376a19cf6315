//! A certificate's strategy wins the real game: against random opponents, and once expanded.

use crate::referee::assert_unbeaten;
use crate::reference::boards::clique;
use crate::reference::random::{Dice, Seed, check};
use crate::support::{Scratch, repository};
use avoidcert::{Error, Limits, Problem, Solution, Solver};
use avoidcert_check::{Construction, Formula, Proof, Quantifier, verify};

/// Each existential variable copies the universal before it. One more clause makes that false.
pub fn copy_formula(rounds: i32, truth: bool) -> Formula {
    let quantifiers = [Quantifier::ForAll, Quantifier::Exists].into_iter().cycle();
    let copies = (1..=rounds).flat_map(|i| [vec![1 - 2 * i, 2 * i], vec![2 * i - 1, -2 * i]]);
    let clauses = copies.chain((!truth).then(|| vec![2, 2 * rounds])).collect();
    Formula { prefix: quantifiers.zip(1..=2 * rounds as u32).collect(), clauses }
}

pub fn reduced(formula: Formula, construction: Construction) -> Solution {
    Solver::default().reduce(formula, construction).unwrap().target
}

fn assert_expands(certified: &Solution) -> Vec<u8> {
    let scratch = Scratch::new();
    scratch.write("zones.cert", certified.bytes());
    let printed = scratch.run(&["expand", "zones.cert", "-o", "replay.cert", "--json"]).json();
    let bytes = scratch.read("replay.cert");
    let expanded = verify(&bytes).unwrap();
    assert_eq!(expanded.statement(), certified.verified().statement());
    let has_zones = |proof: &Proof| matches!(proof, Proof::Zones(_));
    assert!(!expanded.certificate().proofs.iter().any(has_zones));
    assert_eq!(printed["bytes"], bytes.len());
    bytes
}

#[test]
fn a_solved_game_is_won_in_play_and_expands() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let certified = avoidcert::solve(dice.game(11), Limits::default()).unwrap();
        assert_unbeaten(certified.bytes(), 4, dice);
        assert_unbeaten(&assert_expands(&certified), 2, dice);
    }
    check(60, property as fn(Seed));
}

#[test]
fn a_random_reduction_is_won_in_play() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let construction = dice.construction();
        let source = match dice.one_in(2) || construction == Construction::AvoiderEnforcer {
            true => Problem::Formula(dice.formula(3)),
            false => Problem::Game(dice.source(6)),
        };
        match Solver::default().reduce(source, construction).map(|it| it.target) {
            Ok(certified) => assert_unbeaten(certified.bytes(), 4, dice),
            Err(error) => {
                assert!(
                    matches!(&error, Error::Input(detail) if detail.cause.contains("needs")),
                    "{error}"
                )
            }
        }
    }
    check(40, property as fn(Seed));
}

#[test]
fn every_construction_is_won_in_play_beyond_brute_force() {
    let dice = &mut Dice::new(Seed(1));
    for (construction, rounds, games) in [
        (Construction::AvoiderEnforcer, 20, 30),
        (Construction::Lemma7, 4, 8),
        (Construction::Uniform, 4, 8),
        (Construction::AvoiderAvoider, 4, 8),
        (Construction::Domination, 4, 8),
        (Construction::DominationSplit, 4, 8),
        (Construction::HGame(6, clique(2)), 1, 2),
    ] {
        for truth in [true, false] {
            let certified = reduced(copy_formula(rounds, truth), construction.clone());
            assert_unbeaten(certified.bytes(), games, dice);
        }
    }
}

#[test]
fn a_round_of_theorem_1_expands() {
    for truth in [true, false] {
        for construction in [Construction::AvoiderEnforcer, Construction::Lemma7] {
            assert_expands(&reduced(copy_formula(1, truth), construction));
        }
    }
}

#[test]
fn a_large_proof_is_not_expanded_and_the_old_file_stays() {
    let scratch = Scratch::new();
    let certified = reduced(copy_formula(20, true), Construction::AvoiderEnforcer);
    scratch.write("zones.cert", certified.bytes());
    scratch.write("replay.cert", "old");
    scratch
        .run(&["expand", "zones.cert", "-o", "replay.cert"])
        .assert_fails(3, "too large to expand");
    assert_eq!(scratch.read("replay.cert"), b"old");
}

#[test]
fn every_committed_certificate_is_won_in_play() {
    let (dice, mut played) = (&mut Dice::new(Seed(1)), 0);
    for entry in std::fs::read_dir(repository().join("certificates")).unwrap() {
        let path = entry.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        if path.extension().is_some_and(|extension| extension == "cert") {
            let is_sim = path.file_name().unwrap().to_str().unwrap().starts_with("sim");
            assert_unbeaten(&bytes, if is_sim { 100 } else { 1 }, dice);
            played += 1;
        }
    }
    assert!(played > 50);
}
