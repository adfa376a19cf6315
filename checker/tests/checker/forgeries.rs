//! Attempts to have a false statement accepted. Brute force is the judge.

use crate::judge::assert_true;
use crate::provers::replay::{Walk, demanded, swaps};
use crate::provers::zones::{self, Cheat};
use crate::provers::{formula, valid};
use crate::reference::encoding::Encoding;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::statements::provers;
use crate::reference::values::{Solver, WINS, is_free, mover, outcome, truth};
use crate::support::{accepts, certificate, single};
use crate::tamper::tampered;
use avoidcert_check::{Certificate, Claim, Error, Formula, Game, Outcome, Proof, Quantifier};
use avoidcert_check::{Replay, Rules, Statement, Step, SymmetryId, ZoneNode, verify};
use std::collections::BTreeSet;

#[test]
fn valid_certificates_are_accepted_and_tampering_proves_nothing_false() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let original = valid(&mut dice);
        accepts(&original);
        for _ in 0..12 {
            match verify(&tampered(&original, &mut dice).to_bytes()) {
                Ok(forged) if *forged.statement() != original.statement => assert_true(&forged),
                Ok(_) | Err(_) => {}
            }
        }
    }
    check(220, property as fn(Seed));
}

/// Every forgery must fall to one of these rules, and some forgery to the first.
#[track_caller]
pub fn all_fail(rules: &[&str], mut forge: impl FnMut(&mut Dice) -> Option<Certificate>) {
    let (mut dice, mut broken) = (Dice::new(Seed(1)), BTreeSet::new());
    let forgeries = (0..20_000).filter_map(|_| forge(&mut dice));
    for forgery in forgeries.take(12) {
        match verify(&forgery.to_bytes()) {
            Err(Error::Rejected(rule, _)) if rules.contains(&rule) => broken.insert(rule),
            other => panic!("{other:?}: {forgery:?}"),
        };
    }
    assert!(broken.contains(rules[0]), "{broken:?}");
}

/// A claim that is better for one player than the truth, with that player's proof forged.
fn overclaim(
    dice: &mut Dice,
    prove: impl Fn(&Game, Outcome, usize) -> Option<Proof>,
) -> Option<Certificate> {
    let game = dice.game(6);
    let claimed = dice.pick(&WINS);
    let proof =
        (outcome(&game)? != claimed).then(|| prove(&game, claimed, provers(claimed)[0]))??;
    Some(single(&Claim::Game(game, claimed), proof))
}

#[track_caller]
fn zone_cheat_fails(cheat: Cheat, rules: &[&str]) {
    let prove = |game: &Game, claimed, prover| {
        zones::prove(game, claimed, prover, Solver::new(game)?.vertices, Some(cheat))
    };
    all_fail(rules, |dice| overclaim(dice, prove));
}

#[test]
fn breaking_parity_fails() {
    zone_cheat_fails(Cheat::Parity, &["parity"]);
}

#[test]
fn treating_unlike_vertices_alike_fails() {
    zone_cheat_fails(Cheat::Like, &["like", "goal"]);
}

#[test]
fn overlapping_pairs_fail() {
    zone_cheat_fails(Cheat::OverlappingPairs, &["pair", "split"]);
}

#[test]
fn reusing_a_taken_vertex_fails() {
    zone_cheat_fails(Cheat::TakenVertex, &["reply", "parity", "pair"]);
}

#[test]
fn leaving_a_need_undischarged_fails() {
    zone_cheat_fails(Cheat::Need, &["goal", "needs"]);
}

#[test]
fn splitting_a_pair_that_is_never_played_fails() {
    zone_cheat_fails(Cheat::UnplayedPair, &["goal", "needs"]);
}

/// A replay that beats only an opponent who always claims the lowest free vertex. With every swap as a
/// symmetry, the other moves seem to be answered too.
fn against_one_line(
    game: &Game,
    claimed: Outcome,
    prover: usize,
    every_move: bool,
) -> Option<Replay> {
    let solver = Solver::new(game)?;
    let lowest = move |at, v| mover(at) == prover || (0..v).all(|u| !is_free(at, u));
    let mut guide = Solver::restricted(game, lowest)?;
    (guide.value([0, 0]) == claimed).then(|| {
        let moves = |at| {
            let moves = demanded(&solver, &mut guide, (game.rules.convention, claimed, prover), at);
            moves.into_iter().take(if every_move { usize::MAX } else { 1 }).collect()
        };
        Walk::new(if every_move { swaps(solver.vertices) } else { Vec::new() }, moves).replay()
    })
}

#[test]
fn dropping_lines_fails() {
    let prove = |game: &Game, claimed, prover| {
        against_one_line(game, claimed, prover, false).map(Proof::Replay)
    };
    all_fail(&["coverage", "choice", "lost"], |dice| overclaim(dice, prove));
}

#[test]
fn false_symmetries_fail() {
    let prove = |game: &Game, claimed, prover| {
        against_one_line(game, claimed, prover, true).map(Proof::Replay)
    };
    all_fail(&["symmetry"], |dice| overclaim(dice, prove));
}

#[test]
fn false_transpositions_fail() {
    let prove = |game: &Game, claimed, prover| {
        let mut steps = against_one_line(game, claimed, prover, true)?.steps;
        for step in &mut steps {
            if let Step::Seen(.., symmetry) = step {
                *symmetry = SymmetryId(0);
            }
        }
        Some(Proof::Replay(Replay { symmetries: Vec::new(), steps }))
    };
    all_fail(&["transposition"], |dice| overclaim(dice, prove));
}

#[test]
fn a_draw_needs_both_players_strategies() {
    all_fail(&["goal"], |dice| {
        let game = dice.game(5);
        let winner = WINS.iter().position(|&win| Some(win) == outcome(&game))?;
        let order = Solver::new(&game).filter(|_| game.rules == Rules::AvoiderAvoider)?.vertices;
        let mut proofs = vec![Proof::Zones(vec![ZoneNode::Stop]); 2];
        proofs[winner] = zones::prove(&game, Outcome::Draw, winner, order, None)?;
        Some(certificate(Statement::Single(Claim::Game(game, Outcome::Draw)), proofs))
    });
}

/// The strategy for an easier formula, offered for one that the prover loses.
fn easier(dice: &mut Dice, ease: impl Fn(&mut Formula, Quantifier)) -> Option<Certificate> {
    let given = dice.formula(4);
    let (claimed, mut eased) = (!truth(&given)?, given.clone());
    ease(&mut eased, if claimed { Quantifier::Exists } else { Quantifier::ForAll });
    let proof = (truth(&eased)? == claimed).then(|| formula::prove(&eased, claimed))?;
    Some(single(&Claim::Formula(given, claimed), proof))
}

#[test]
fn setting_the_opponents_variables_fails() {
    let seize =
        |formula: &mut Formula, own| formula.prefix.iter_mut().for_each(|bound| bound.0 = own);
    all_fail(&["quantifier"], |dice| easier(dice, seize));
}

#[test]
fn waiting_to_see_later_variables_fails() {
    let wait = |formula: &mut Formula, own| formula.prefix.sort_by_key(|bound| bound.0 == own);
    all_fail(&["level"], |dice| easier(dice, wait));
}
