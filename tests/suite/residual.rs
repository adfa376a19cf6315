//! Games that residual proofs settle, as plain boards with shuffled labels.

use crate::referee::assert_unbeaten_in;
use crate::reference::boards::progressions;
use crate::reference::general::General;
use crate::reference::random::{Dice, Seed};
use crate::structure::shuffled;
use crate::support::Scratch;
use avoidcert::{Limits, Solution};
use avoidcert_check::Convention::{AvoiderAvoider, BreakerFirst, MakerFirst, MakerMaker};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Board, Claim, Convention, Game, Meter, Outcome, Proof};

/// The sets of a named board.
fn named(name: &str) -> Board {
    let scratch = Scratch::new();
    let options = ["--rules", "maker-breaker", "--within", "1", "-o", "c"];
    assert_eq!(scratch.run(&[&["solve", name], &options[..]].concat()).code, 0);
    let verified = avoidcert_check::verify(&scratch.read("c")).unwrap();
    let claims = verified.claims();
    let Claim::Game(game, _) = &claims[0] else { panic!() };
    let sets = game.board.sets(&Meter::default()).unwrap();
    shuffled(sets.vertices, sets.edges.iter().map(|set| set.iter().map(|v| v.0).collect()))
}

/// The solver finds this outcome by residual proofs. On up to 64 vertices they are played too.
#[track_caller]
fn assert_outcome(board: Board, convention: Convention, expected: Outcome) -> Solution {
    let game = Game { board, rules: convention.into() };
    let certified = avoidcert::solve(game.clone(), Limits::default()).unwrap();
    assert_eq!(certified.claims(), [Claim::Game(game.clone(), expected)]);
    let proofs = &certified.verified().certificate().proofs;
    assert!(proofs.iter().all(|proof| matches!(proof, Proof::Residual(_))));
    if game.board.sets(&Meter::default()).unwrap().vertices < 64 {
        let scratch = Scratch::new();
        scratch.write("it.cert", certified.bytes());
        assert_unbeaten_in(
            &scratch,
            &General::new(&game).unwrap(),
            expected,
            &mut Dice::new(Seed(1)),
        );
    }
    certified
}

#[test]
fn a_mirror_wins_where_it_leaves_no_draw() {
    let cycle = shuffled(300, (0..300).map(|v| vec![v, (v + 1) % 300]));
    assert!(assert_outcome(cycle, AvoiderAvoider, Second).bytes().len() < 5000);
    assert_outcome(shuffled(60, progressions(60, 3)), AvoiderAvoider, Second);
    // Golomb and Hales: the centre, and then the opposite cell.
    assert_outcome(named("cube:3,3"), AvoiderAvoider, First);
}

#[test]
fn a_game_of_version_1_keeps_its_statement_under_a_residual_proof() {
    let certified = assert_outcome(Board::Sim(8), AvoiderAvoider, Second);
    assert_eq!((certified.verified().claims().len(), certified.bytes()[9]), (1, 2));
}

#[test]
fn a_long_chain_of_forced_replies_is_proved_for_either_player() {
    // Closed neighbourhoods. Breaker pairs a path of even order, and Maker wins one of odd order.
    let path = |order: u32| {
        shuffled(order, (0..order).map(|v| (v.saturating_sub(1)..order.min(v + 2)).collect()))
    };
    for order in [40, 600] {
        assert_outcome(path(order), MakerFirst, Second);
        assert_outcome(path(order + 1), MakerFirst, First);
    }
}

#[test]
fn pairs_and_potentials_settle_five_in_a_row() {
    assert_outcome(named("mnk:7,6,5"), MakerFirst, Second);
    assert_outcome(named("mnk:6,6,5"), MakerMaker, Draw);
}

#[test]
fn threat_sequences_win_where_both_players_have_sets() {
    assert_outcome(named("mnk:6,6,4"), MakerMaker, First);
}

#[test]
fn a_short_win_is_found_on_a_board_too_large_to_refute_a_poor_move() {
    // The second has more vertices than the attacker's search takes at once.
    for board in ["polyomino:L5,12", "polyomino:Y5,24"] {
        assert!(assert_outcome(named(board), MakerFirst, First).bytes().len() < 100_000);
    }
    assert_outcome(named("polyomino:N5,9"), MakerMaker, First);
}

#[test]
fn a_large_sum_is_won_by_its_one_winning_part() {
    let copies = |count: u32| {
        let shifted = move |place| {
            progressions(12, 4)
                .into_iter()
                .map(move |set| set.iter().map(|v| 12 * place + v).collect())
        };
        (0..count).flat_map(shifted)
    };
    assert_outcome(shuffled(600, copies(50)), MakerFirst, Second);
    assert_outcome(shuffled(600, copies(50)), BreakerFirst, First);
    let winning = progressions(5, 3).into_iter().map(|set| set.iter().map(|v| 600 + v).collect());
    assert_outcome(shuffled(605, copies(50).chain(winning)), MakerFirst, First);
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let scratch = Scratch::new();
    for (board, rules) in [
        ("ap:17,4", "avoider-avoider"),
        ("ap:24,5", "maker-breaker"),
        ("ap:29,5", "maker-breaker"),
        ("polyomino:L5,9", "maker-breaker"),
        ("mnk:5,4,4", "maker-maker"),
    ] {
        let bytes = ["1", "2", "5"].map(|threads| {
            let run =
                scratch.run(&["solve", board, "--rules", rules, "--threads", threads, "-o", "c"]);
            assert_eq!(run.code, 0);
            scratch.read("c")
        });
        assert!(bytes[0] == bytes[1] && bytes[0] == bytes[2], "{board}");
    }
}

#[test]
fn a_budget_is_a_whole_number_that_every_command_takes() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.run(&["solve", "sim:6", "--budget", "3", "--json", "-o", "c"]).json()["budget"],
        3
    );
    assert!(scratch.run(&["solve", "sim:6", "--json"]).json().get("budget").is_none());
    assert_eq!(scratch.run(&["verify", "c", "sim:6", "--budget", "2"]).code, 0);
    scratch.run(&["show", "c", "--budget", "0"]).assert_fails(2, "--budget");
}

#[test]
fn version_1_can_be_asked_for() {
    let scratch = Scratch::new();
    let solve = ["solve", "ap:16,3", "--rules", "avoider-avoider", "-o", "c", "--json"];
    let usual = scratch.run(&solve).json();
    assert_eq!(scratch.read("c")[9], 2);
    let asked = scratch.run(&[&solve[..], &["--version-1"]].concat()).json();
    assert_eq!((scratch.read("c")[9], &asked["digest"]), (1, &usual["digest"]));
    let run = scratch.run(&["solve", "ap:16,3", "--rules", "maker-maker", "--version-1"]);
    run.assert_fails(2, "format version 1 has only");
}
