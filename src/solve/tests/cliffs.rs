//! A game that is made easier for its winner must not take much more counted effort.

use super::effort::solve_counting;
use crate::game::Problem;
use crate::reference::boards::{Set, hypergraph, progressions};
use crate::reference::random::{Dice, Seed, check};
use avoidcert_check::Convention::{ClientWaiter, MakerFirst, MakerMaker, WaiterClient};
use avoidcert_check::{Board, Convention, Game, Outcome};
use itertools::iproduct;

/// An easier game may take this many times the steps, and a few hundredths of a second more.
const MULTIPLE: u64 = 4;
const SLACK: u64 = 50_000;

type Shape = [(i32, i32); 5];

/// The pentominoes L, Y and N, which Maker builds within 7 turns on a 6x6 board.
const WINNERS: [Shape; 3] = [
    [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1)],
    [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1)],
];

fn shuffled(dice: &mut Dice, order: u32, sets: Vec<Vec<u32>>, convention: Convention) -> Game {
    let labels = dice.shuffled(0..order);
    let relabel = |set: &Vec<u32>| set.iter().map(|&v| labels[v as usize]).collect::<Set>();
    let board = Board::Hypergraph(hypergraph(order, sets.iter().map(relabel)));
    Game { board, rules: convention.into() }
}

fn placings(shape: Shape, side: i32) -> Vec<Vec<u32>> {
    let placed =
        iproduct!([1, -1], [1, -1], [false, true], 0..side, 0..side).map(|(a, b, turn, x, y)| {
            let cells = shape
                .map(|(i, j)| if turn { (x + b * j, y + a * i) } else { (x + a * i, y + b * j) });
            let number = |(x, y)| {
                ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (x * side + y) as u32)
            };
            cells.into_iter().map(number).collect::<Option<_>>()
        });
    placed.flatten().collect()
}

#[track_caller]
fn assert_no_cliff(game: Game, easier: impl IntoIterator<Item = Game>, outcome: Outcome) {
    let steps = |game: &Game| {
        let (certified, steps) = solve_counting(Problem::Game(game.clone()));
        assert!(
            matches!(certified.claims(), [avoidcert_check::Claim::Game(_, found)] if *found == outcome)
        );
        steps
    };
    let most = MULTIPLE * steps(&game) + SLACK;
    for game in easier {
        let counted = steps(&game);
        assert!(counted <= most, "{counted} steps, and not {most}, with {:?}", game.rules.turns);
    }
}

fn with_turns(game: &Game, bias: [u32; 2], limit: Option<u32>) -> Game {
    let mut game = game.clone();
    (game.rules.turns.bias, game.rules.turns.limit) = (bias, limit);
    game
}

#[test]
fn a_larger_board_a_longer_deadline_or_a_kinder_bias_costs_maker_little() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let shape = dice.pick(&WINNERS);
        let [small, large] = [6, 7 + dice.below(12) as i32]
            .map(|side| shuffled(dice, (side * side) as u32, placings(shape, side), MakerFirst));
        let easier = [
            with_turns(&large, [1, 1], Some(13)),
            with_turns(&small, [1, 1], Some(14 + dice.below(20))),
            with_turns(&large, [2 + dice.below(2), 1], None),
            large,
        ];
        assert_no_cliff(with_turns(&small, [1, 1], Some(13)), easier, Outcome::First);
    }
    check(6, property as fn(Seed));
}

#[test]
fn a_larger_board_costs_little_with_offers() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        for (convention, outcome) in
            [(WaiterClient, Outcome::First), (ClientWaiter, Outcome::Second)]
        {
            let [small, large] = [9, 20 + dice.below(60)]
                .map(|order| shuffled(dice, order, progressions(order, 3), convention));
            assert_no_cliff(small, [large], outcome);
        }
    }
    check(6, property as fn(Seed));
}

#[test]
fn a_deadline_or_a_kinder_bias_costs_the_defender_little() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed);
        let order = 20 + dice.below(5);
        let sets = progressions(order, 5);
        let weak = shuffled(dice, order, sets.clone(), MakerFirst);
        let limit = Some(9 + dice.below(order));
        let easier =
            [with_turns(&weak, [1, 1], limit), with_turns(&weak, [1, 2 + dice.below(3)], None)];
        assert_no_cliff(weak, easier, Outcome::Second);
        let strong = shuffled(dice, order, sets, MakerMaker);
        assert_no_cliff(strong.clone(), [with_turns(&strong, [1, 1], limit)], Outcome::Draw);
    }
    check(6, property as fn(Seed));
}
