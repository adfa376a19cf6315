//! Avoidance with a clock against brute force, and the effort on long, thin boards.

use crate::game::Setup;
use crate::reference::boards::{Set, hypergraph};
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::runtime::limits::{Limits, Watch};
use crate::runtime::threads::alone;
use crate::solve::prove_by_residual;
use crate::solve::tests::assert_proved;
use avoidcert_check::{Board, Claim, Convention, Game, Outcome};
use itertools::Itertools;

/// The outcome, once the checker has accepted its proofs, and the steps that it took.
fn solved(game: &Game) -> (Outcome, u64) {
    let watch = Watch::new(Limits::default());
    let (outcome, proofs) = prove_by_residual(&Setup::new(game).unwrap(), &watch).unwrap();
    assert_proved(Claim::Game(game.clone(), outcome), proofs);
    (outcome, watch.steps())
}

/// Threads repeat some of each other's work, so only the count of one thread can be compared.
fn solved_alone(game: &Game) -> (Outcome, u64) {
    alone(|| Ok(solved(game))).unwrap()
}

#[test]
fn any_bias_opening_and_deadline() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let order = 5 + dice.below(5);
        let shifts = [0, dice.pick(&[0, order / 2])];
        let mut sets = Vec::new();
        for _ in 0..2 + dice.below(2 * order) {
            let set: Vec<u32> = (0..2 + dice.below(2)).map(|_| dice.below(order)).collect();
            let shifted = |shift| set.iter().map(|v| (v + shift) % order).collect::<Set>();
            sets.extend(shifts.iter().map(shifted));
        }
        let convention = dice.pick(&[
            Convention::AvoiderAvoider,
            Convention::AvoiderAvoider,
            Convention::AvoiderFirst,
            Convention::EnforcerFirst,
        ]);
        let mut game =
            Game { board: Board::Hypergraph(hypergraph(order, sets)), rules: convention.into() };
        let turns = &mut game.rules.turns;
        turns.bias = [(); 2].map(|()| dice.pick(&[1, 1, 1, 2, 3]));
        turns.opening = (0..dice.pick(&[0, 0, 1, 2])).map(|_| 1 + dice.below(2)).collect();
        turns.limit = (!dice.one_in(4)).then(|| 1 + dice.below(order));
        assert_eq!(Some(solved(&game).0), general_outcome(&game), "{game:?}");
    }
    check(1000, property as fn(Seed));
}

/// This many edges of a cycle, whose vertices are numbered out of order.
fn along_a_cycle(order: u32, edges: u32, convention: Convention) -> Game {
    let vertex = |place: u32| place * 37 % order;
    let edges = (0..edges).map(|place| [vertex(place), vertex(place + 1)].into());
    Game { board: Board::Hypergraph(hypergraph(order, edges)), rules: convention.into() }
}

#[test]
fn a_refuge_on_a_path_takes_no_search() {
    let mut game = along_a_cycle(400, 399, Convention::AvoiderFirst);
    game.rules.turns.limit = Some(50);
    let (outcome, steps) = solved_alone(&game);
    assert_eq!(outcome, Outcome::First);
    assert!(steps < 1000, "{steps}");
}

#[test]
fn a_generous_deadline_costs_little_effort() {
    let edge = |a: u32, b: u32| b * (b - 1) / 2 + a;
    let triangles =
        (0..6).tuple_combinations().map(|(a, b, c)| [edge(a, b), edge(a, c), edge(b, c)].into());
    let board = Board::Hypergraph(hypergraph(15, triangles));
    let sim = Game { board, rules: Convention::AvoiderAvoider.into() };
    let cycle = along_a_cycle(40, 40, Convention::AvoiderAvoider);
    for mut game in [sim, cycle] {
        let (outcome, steps) = solved_alone(&game);
        game.rules.turns.limit = Some(100);
        let (timed_outcome, timed_steps) = solved_alone(&game);
        assert_eq!([outcome, timed_outcome], [Outcome::Second; 2]);
        assert!(timed_steps <= steps + steps / 4, "{timed_steps} against {steps}");
    }
}

#[test]
fn the_mirror_of_a_cycle_takes_a_few_steps_for_each_vertex() {
    let (outcome, steps) = solved_alone(&along_a_cycle(1000, 1000, Convention::AvoiderAvoider));
    assert_eq!(outcome, Outcome::Second);
    assert!(steps < 10_000, "{steps}");
}
