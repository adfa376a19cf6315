//! Random games with every option, from the command line, against brute force.

use crate::referee::assert_unbeaten_in;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::WINS;
use crate::solving::run;
use crate::spelling::Spelled;
use crate::support::Scratch;
use serde_json::Value;

#[test]
fn the_winner_is_right_the_certificate_is_tied_to_the_game_and_its_strategy_wins() {
    fn property(seed: Seed) {
        let (scratch, dice) = (Scratch::new(), &mut Dice::new(seed));
        let mut game = Spelled::draw(&scratch, dice, 8);
        let (outcome, arguments) = (game.outcome(), &game.arguments);
        for command in ["solve -o it.cert", "verify it.cert"] {
            let found = run(&scratch, &format!("{command} {arguments} --json")).json();
            assert_eq!(found["winner"], game.winner(game.reference.start, outcome), "{arguments}");
        }
        assert_unbeaten_in(&scratch, &game.reference, outcome, dice);
        let expanded = run(&scratch, "expand it.cert -o replay.cert --json");
        assert_eq!(expanded.code, 0, "{expanded:?}");
        assert_eq!(scratch.shell("avoidcert-check --replay-only replay.cert").code, 0);
    }
    check(200, property as fn(Seed));
}

#[test]
fn all_moves_gives_the_value_of_each_legal_move() {
    fn property(seed: Seed) {
        let scratch = Scratch::new();
        let mut game = Spelled::draw(&scratch, &mut Dice::new(seed), 7);
        let table = run(&scratch, &format!("solve {} --all-moves --json", game.arguments));
        let start = game.reference.start;
        let (mover, legal) = (game.reference.mover(start.turn), game.reference.moves(start));
        assert_eq!((table.code, table.stdout.lines().count()), (0, legal.len()), "{table:?}");
        for (line, number) in table.stdout.lines().zip(legal) {
            let row: Value = serde_json::from_str(line).unwrap();
            let next = game.reference.after(start, number);
            let outcome = game.reference.value(next);
            let winner = game.winner(next, outcome);
            let value = match WINS.iter().position(|&win| win == outcome) {
                Some(lasting) if winner.is_null() && lasting == mover => "no loss",
                Some(_) if winner.is_null() => "no win",
                Some(winner) if winner == mover => "win",
                Some(_) => "loss",
                None => "draw",
            };
            assert_eq!([&row["player"], &row["value"]], [game.players[mover], value], "{line}");
            assert_eq!(row["winner"], winner, "{line}");
        }
    }
    check(150, property as fn(Seed));
}

#[test]
fn the_papers_games_keep_format_version_1() {
    let scratch = Scratch::new();
    for (options, version) in [("", 1), ("--bias 1:1", 1), ("--bias 2:1", 3), ("--moves 01", 2)] {
        run(&scratch, &format!("solve sim:4 {options} -o c --json")).json();
        assert_eq!(scratch.read("c")[9], version, "{options}");
    }
}

#[test]
fn options_that_make_no_game_are_refused() {
    let scratch = Scratch::new();
    scratch.write("mine", "edges:\na b\nb c\n");
    scratch.write("theirs", "edges:\na d\n");
    scratch.write("formula", "p cnf 1 1\n1 0\n");
    for (arguments, cause) in [
        ("mine --rules maker-breaker --monotone", "--monotone is for the avoidance conventions"),
        ("mine --rules maker-breaker --first avoider", "--first is maker or breaker"),
        ("mine --rules maker-maker --first maker", "leave out --first"),
        ("mine --second-sets mine", "has sets only under avoider-avoider and maker-maker"),
        ("mine --rules maker-maker --second-pattern K3", "give --second-pattern with --pattern"),
        (
            "mine --rules maker-maker --second-sets theirs",
            "theirs has the vertex `d`, which is not",
        ),
        ("mine --bias 0:1", "two numbers from 1 up"),
        ("mine --within 0", "0 is not in 1.."),
        ("formula --bias 1:2", "a formula takes no"),
        ("formula --all-moves", "--all-moves is for a game"),
    ] {
        run(&scratch, &format!("solve {arguments}")).assert_fails(2, cause);
    }
}

#[test]
fn the_second_players_sets_go_by_name() {
    let scratch = Scratch::new();
    scratch.write("mine", "vertices: a b c\nb c\n");
    scratch.write("theirs", "vertices: c a\na\n");
    let found = run(&scratch, "solve mine --rules maker-maker --second-sets theirs --json -o c");
    assert_eq!(found.json()["winner"], "draw");
    let text = scratch.shell("avoidcert-check --statement c").stdout;
    assert!(text.contains("set 2 3\nsecond-sets listed\nset 1\n"), "{text}");
}
