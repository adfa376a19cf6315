//! Winners against brute force on up to 14 vertices. Every proof goes through the checker.

use crate::game::{Convention, Player, losing_sets};
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::reference::boards::{Set, clique, graph, hypergraph};
use crate::reference::random::{Dice, RULES, Seed, check};
use crate::reference::values;
use crate::runtime::limits::{Limits, Watch};
use crate::solve::exact::{Question, Solver};
use crate::solve::zones::{self, Request};
use crate::solve::{prove_formula, prove_game};
use avoidcert_check::{Board, Claim, Game, Outcome, Proof, Rules, Statement};

fn watch() -> Watch {
    Watch::new(Limits::default())
}

#[track_caller]
fn assert_proved(claim: Claim, proofs: Vec<Proof>) {
    let checked = Certified::of(Statement::Single(claim.clone()), proofs, &Notes::default());
    checked.unwrap_or_else(|error| panic!("{error}: {claim:?}"));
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

/// The outcome by exact search alone, with its replay proofs.
fn by_exact_search(game: &Game, solver: &Solver) -> (Outcome, Vec<Proof>) {
    let (watch, mut draws) = (watch(), Vec::new());
    let convention = Convention::of(game.rules).unwrap();
    for player in Player::BOTH {
        let answer = solver.answer(Question::new(convention, player), &watch).unwrap();
        let proof = Proof::Replay((answer.proof)().unwrap());
        if convention.if_full() != Outcome::Draw || answer.winner != player {
            return (answer.winner.wins(), vec![proof]);
        }
        draws.push(proof);
    }
    (Outcome::Draw, draws)
}

fn assert_every_solver_is_right(game: Game) {
    let expected = values::outcome(&game).unwrap();
    let sets = losing_sets(&game).unwrap();
    let mut results = vec![
        prove_game(&game, &watch()).unwrap(),
        by_exact_search(&game, &Solver::new(&game.board, &sets, &watch()).unwrap()),
        by_exact_search(&game, &Solver::without_symmetry(&sets)),
    ];
    if let Convention::AvoiderEnforcer { avoider } = Convention::of(game.rules).unwrap() {
        for keep_hits in [false, true] {
            let request = Request { avoider, keep_hits, effort: u64::MAX };
            let (winner, nodes) = zones::solve(&sets, request, &watch()).unwrap().unwrap();
            results.push((winner.wins(), vec![Proof::Zones(nodes)]));
        }
    }
    for (outcome, proofs) in results {
        assert_eq!(outcome, expected, "{game:?}");
        assert_proved(Claim::Game(game.clone(), outcome), proofs);
    }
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
                assert_every_solver_is_right(Game { board: board.clone(), rules });
            }
        }
    }
    check(2, property as fn(Seed));
}

/// These boards are too hard for a short zone search, and have many symmetries.
#[test]
fn avoider_enforcer_falls_back_on_exact_search() {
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
        let (outcome, proofs) = prove_game(&game, &watch()).unwrap();
        assert!(matches!(proofs[..], [Proof::Replay(_)]), "zones solved {game:?}");
        assert_eq!(Some(outcome), values::outcome(&game));
        assert_proved(Claim::Game(game, outcome), proofs);
    }
}

#[test]
fn a_zone_search_gives_up_when_its_effort_is_spent() {
    let sets = Board::Sim(6).losing_sets().unwrap();
    let request = Request { avoider: Player::Second, keep_hits: false, effort: 1000 };
    assert!(zones::solve(&sets, request, &watch()).unwrap().is_none());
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
