//! Large Avoider-Enforcer games that their structure settles, with shuffled labels.

use crate::referee::assert_unbeaten;
use crate::reference::boards::{Set, graph, hypergraph};
use crate::reference::random::{Dice, Seed};
use crate::support::Scratch;
use avoidcert::{Limits, Solution};
use avoidcert_check::Convention::{AvoiderFirst, EnforcerFirst};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::{Board, Claim, Convention, Game, Outcome, board_file};

const FANO: [&[u32]; 7] =
    [&[0, 1, 3], &[1, 2, 4], &[2, 3, 5], &[3, 4, 6], &[4, 5, 0], &[5, 6, 1], &[6, 0, 2]];
/// Avoider wins these 8 vertices moving second, though not by a pairing.
const NO_PAIRING: [&[u32]; 8] = [
    &[2, 5, 7],
    &[2, 4, 5, 6],
    &[4, 5, 7],
    &[1, 3, 4, 5],
    &[0, 2, 4, 5],
    &[1, 2, 5, 6],
    &[3, 5, 7],
    &[1, 4, 7],
];

pub fn shuffled(order: u32, sets: impl IntoIterator<Item = Vec<u32>>) -> Board {
    let labels = Dice::new(Seed(1)).shuffled(0..order);
    let relabel = |set: Vec<u32>| set.iter().map(|&v| labels[v as usize]).collect::<Set>();
    Board::Hypergraph(hypergraph(order, sets.into_iter().map(relabel)))
}

/// The boards of 8 vertices or fewer side by side, each on 8.
fn side_by_side(boards: &[&[&[u32]]]) -> Board {
    let moved = boards.iter().zip(0..).flat_map(|(sets, place)| {
        sets.iter().map(move |set| set.iter().map(|v| 8 * place + v).collect())
    });
    shuffled(8 * boards.len() as u32, moved)
}

/// The solver finds this outcome, and its strategy achieves it in play.
#[track_caller]
fn assert_won(board: &Board, rules: Convention, expected: Outcome) -> Solution {
    let certified =
        avoidcert::solve(Game { board: board.clone(), rules: rules.into() }, Limits::default())
            .unwrap();
    assert!(matches!(certified.verified().claims(), [Claim::Game(_, found)] if *found == expected));
    assert_unbeaten(certified.bytes(), 1, &mut Dice::new(Seed(1)));
    certified
}

#[test]
fn avoider_wins_a_sum_of_boards_that_she_wins() {
    let board = side_by_side(&[&NO_PAIRING[..]; 20]);
    assert_won(&board, AvoiderFirst, First);
    assert_won(&board, EnforcerFirst, Second);
}

#[test]
fn enforcer_needs_one_odd_zone_if_avoider_moves_last_and_two_if_not() {
    let mut boards = vec![&NO_PAIRING[..]; 20];
    boards.push(&FANO);
    assert_won(&side_by_side(&boards), EnforcerFirst, First);
    boards.push(&FANO);
    assert_won(&side_by_side(&boards), AvoiderFirst, Second);
}

#[test]
fn avoider_can_afford_one_odd_zone_if_enforcer_moves_last() {
    let mut boards = vec![&NO_PAIRING[..]; 20];
    boards.push(&[&[0, 1], &[1, 2]]);
    assert_won(&side_by_side(&boards), AvoiderFirst, First);
    assert_won(&side_by_side(&boards), EnforcerFirst, First);
}

#[test]
fn a_connected_board_has_small_zones() {
    let path = shuffled(4000, (1..4000).map(|v| vec![v - 1, v]));
    for board in [path, Board::Sim(12)] {
        assert_won(&board, AvoiderFirst, Second);
        assert_won(&board, EnforcerFirst, First);
    }
}

#[test]
fn lus_criterion_settles_a_board_of_large_sets() {
    let dice = &mut Dice::new(Seed(1));
    let board = shuffled(60, (0..400).map(|_| dice.shuffled(0..60)[..10].to_vec()));
    for (rules, outcome) in [(AvoiderFirst, First), (EnforcerFirst, Second)] {
        let scratch = Scratch::new();
        scratch.write("it.cert", assert_won(&board, rules, outcome).bytes());
        let shown = scratch.run(&["show", "it.cert", "--depth", "1"]).stdout;
        assert!(shown.contains("adds least to the potential"), "{shown}");
    }
}

#[test]
fn a_long_cycle_is_paired_or_has_a_small_zone_after_each_first_move() {
    let cycle = |order| Board::Domination(graph(order, (0..order).map(|v| (v, (v + 1) % order))));
    assert!(assert_won(&cycle(101), AvoiderFirst, Second).bytes().len() < 5000);
    let neighbourhoods = (0..1500).map(|v| vec![v, (v + 1) % 1500, (v + 2) % 1500]);
    assert_won(&shuffled(1500, neighbourhoods), EnforcerFirst, Second);
}

#[test]
fn a_sum_has_the_same_bytes_on_any_number_of_threads() {
    let scratch = Scratch::new();
    scratch.write("sum.hgr", board_file(&side_by_side(&[&NO_PAIRING[..]; 20])));
    let [one, five] = ["1", "5"].map(|threads| {
        scratch.run(&["solve", "sum.hgr", "--threads", threads, "-o", "it.cert", "--json"]).json();
        scratch.read("it.cert")
    });
    assert!(one == five && one.starts_with(b"avoidcert\x02"));
}
