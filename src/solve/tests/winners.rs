//! Winners against brute force on up to 14 vertices. Every proof goes through the checker.

use super::assert_proved;
use crate::game::{Convention, Player, Setup};
use crate::reference::boards::{Set, clique, graph, hypergraph};
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, RULES, Seed, check};
use crate::reference::random_rules::{CONVENTIONS, SETTINGS};
use crate::reference::values;
use crate::runtime::limits::{Limits, Watch};
use crate::solve::canonical::Symmetries;
use crate::solve::choice::{Wanted, outcome};
use crate::solve::zones::{self, Request};
use crate::solve::{ProofKinds, prove_by_residual, prove_formula, prove_game, replay};
use avoidcert_check::{Board, Claim, Game, Outcome, Proof, Rules};

fn watch() -> Watch {
    Watch::new(Limits::default())
}

/// Random sets and all their rotations by some step, so that most boards have symmetries.
fn board(dice: &mut Dice, order: u32) -> Board {
    let step = dice.pick(&[1, 2, order / 2, order]);
    let mut sets = Vec::new();
    for _ in 0..step + dice.below(step + 2) {
        let set: Vec<u32> = (0..2 + dice.below(3)).map(|_| dice.below(order)).collect();
        let rotated = |turns: u32| set.iter().map(|v| (v + turns * step) % order).collect::<Set>();
        sets.extend((0..order).map(rotated));
    }
    Board::Hypergraph(hypergraph(order, sets))
}

/// The result of every solver that takes this game, with and without symmetry.
fn results(game: &Game) -> Vec<(Outcome, Vec<Proof>)> {
    let (watch, setup) = (&watch(), &Setup::new(game).unwrap());
    let mut results = Vec::from(
        [ProofKinds::Any, ProofKinds::Replay].map(|kinds| prove_game(game, kinds, watch).unwrap()),
    );
    assert!(results[1].1.iter().all(|proof| matches!(proof, Proof::Replay(_))));
    if setup.winner_at_start().is_some() {
        return results;
    }
    for symmetries in &[Symmetries::of(&game.board, setup, watch).unwrap(), Symmetries::default()] {
        let by_replay = |question| replay::answer(setup, symmetries, question, watch);
        results.push(outcome(setup.convention, Wanted::Outcome, by_replay).unwrap());
    }
    results.extend(prove_by_residual(setup, watch));
    if let Convention::AvoiderEnforcer { avoider } = setup.convention
        && setup.is_plain_avoidance()
    {
        for keep_hits in [false, true] {
            let request = Request { avoider, keep_hits, effort: u64::MAX };
            let (winner, nodes) = zones::solve(setup, request, watch).unwrap().unwrap();
            results.push((winner.wins(), vec![Proof::Zones(nodes)]));
        }
    }
    results
}

fn assert_every_solver_is_right(game: Game) {
    assert_every_solver_finds(&game, values::outcome(&game).unwrap());
}

fn assert_every_solver_finds(game: &Game, expected: Outcome) {
    for (outcome, proofs) in results(game) {
        assert_eq!(outcome, expected, "{game:?}");
        assert_proved(Claim::Game(game.clone(), outcome), proofs);
    }
}

#[test]
fn small_games_under_every_rule() {
    fn property(seed: Seed) {
        let game = Dice::new(seed).general_game(8);
        assert_every_solver_finds(&game, general_outcome(&game).unwrap());
    }
    check(1500, property as fn(Seed));
}

#[test]
fn symmetric_boards_under_every_rule() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let order = 6 + dice.below(5);
        let rules = dice.pick(&CONVENTIONS).into();
        let mut game = Game { board: board(&mut dice, order), rules };
        for setting in [(); 3].map(|()| dice.pick(&SETTINGS)) {
            let mut varied = game.clone();
            dice.vary(&mut varied, setting);
            if let Some(expected) = general_outcome(&varied) {
                assert_every_solver_finds(&varied, expected);
                game = varied;
            }
        }
    }
    check(100, property as fn(Seed));
}

#[test]
fn every_kind_of_small_game() {
    fn property(seed: Seed) {
        assert_every_solver_is_right(Dice::new(seed).game(8));
    }
    check(300, property as fn(Seed));
}

#[test]
fn hypergraphs_of_10_to_14_vertices_under_each_convention() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        for order in 10..=14 {
            let board = board(&mut dice, order);
            for rules in RULES {
                assert_every_solver_is_right(Game { board: board.clone(), rules: rules.into() });
            }
        }
    }
    check(2, property as fn(Seed));
}

/// These boards are too hard for a short zone search, and have many symmetries.
#[test]
fn avoider_enforcer_falls_back_on_replay_search() {
    let pairs = || clique(14).edges.into_iter().map(|(a, b)| (a.0, b.0));
    let bipartite = graph(14, pairs().filter(|&(a, b)| a < 7 && b >= 7));
    let k34 = graph(7, (0..3).flat_map(|a| (3..7).map(move |b| (a, b))));
    let cocktail_party = graph(14, pairs().filter(|(a, b)| a / 2 != b / 2));
    for (board, rules) in [
        (Board::HGame(bipartite, k34), Rules::AvoiderFirst),
        (Board::HGame(cocktail_party.clone(), clique(6)), Rules::AvoiderFirst),
        (Board::HGame(cocktail_party, clique(5)), Rules::EnforcerFirst),
    ] {
        let game = Game { board, rules };
        let (outcome, proofs) = prove_game(&game, ProofKinds::Any, &watch()).unwrap();
        assert!(matches!(proofs[..], [Proof::Replay(_)]), "zones solved {game:?}");
        assert_eq!(Some(outcome), values::outcome(&game));
        assert_proved(Claim::Game(game, outcome), proofs);
    }
}

#[test]
fn a_zone_search_gives_up_when_its_effort_is_spent() {
    let setup = Setup::new(&Game { board: Board::Sim(6), rules: Rules::EnforcerFirst }).unwrap();
    let request = Request { avoider: Player::Second, keep_hits: false, effort: 1000 };
    assert!(zones::solve(&setup, request, &watch()).unwrap().is_none());
}

#[test]
fn formulas_of_up_to_14_variables() {
    fn property(seed: Seed) {
        let formula = Dice::new(seed).formula(14);
        let (truth, nodes) = prove_formula(&formula, &watch()).unwrap();
        assert_eq!(Some(truth), values::truth(&formula), "{formula:?}");
        assert_proved(Claim::Formula(formula, truth), vec![Proof::Formula(nodes)]);
    }
    check(200, property as fn(Seed));
}
