//! Avoidance with a clock against brute force, and the effort on long, thin boards.

use crate::game::Setup;
use crate::proof::certified::Certified;
use crate::proof::notes::Notes;
use crate::reference::boards::{Set, hypergraph};
use crate::reference::general::general_outcome;
use crate::reference::random::{Dice, Seed, check};
use crate::runtime::limits::{Limits, Watch};
use crate::solve::prove_by_residual;
use avoidcert_check::{Board, Claim, Convention, Game, Outcome, Statement};

/// The outcome, once the checker has accepted its proofs, and the steps that it took.
fn solved(game: &Game) -> (Outcome, u64) {
    let watch = Watch::new(Limits::default());
    let (outcome, proofs) = prove_by_residual(&Setup::new(game).unwrap(), &watch).unwrap();
    let statement = Statement::Single(Claim::Game(game.clone(), outcome));
    let checked = Certified::of(statement, proofs, &Notes::default());
    checked.unwrap_or_else(|error| panic!("{error}: {game:?}"));
    (outcome, watch.steps())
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
    let (outcome, steps) = solved(&game);
    assert_eq!(outcome, Outcome::First);
    assert!(steps < 1000, "{steps}");
}

#[test]
fn the_mirror_of_a_cycle_takes_a_few_steps_for_each_vertex() {
    let (outcome, steps) = solved(&along_a_cycle(1000, 1000, Convention::AvoiderAvoider));
    assert_eq!(outcome, Outcome::Second);
    assert!(steps < 10_000, "{steps}");
}
