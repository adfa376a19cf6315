//! `verify`, and the digest that names a statement.

use crate::reference::boards::losing_sets;
use crate::reference::random::{Dice, Seed, check};
use crate::solving::run;
use crate::spelling::spell;
use crate::support::{Run, Scratch};
use serde_json::Value;

#[track_caller]
fn assert_matches(run: Run) {
    assert_eq!((run.code, run.stdout.lines().last()), (0, Some("s VERIFIED")), "{run:?}");
}

#[track_caller]
fn assert_differs(run: Run, difference: &str) {
    run.assert_fails(1, difference);
    assert_eq!(run.stdout.lines().last(), Some("s NOT VERIFIED"));
}

fn digest(scratch: &Scratch, game: &str) -> Value {
    run(scratch, &format!("solve {game} -o c --json")).json()["digest"].clone()
}

#[test]
fn the_digest_is_the_hash_of_the_checkers_text_wherever_it_is_shown() {
    let scratch = Scratch::new();
    let solved = run(&scratch, "solve K4 --pattern P3 -o a.cert --json").json();
    let text = scratch.shell("avoidcert-check --statement a.cert").stdout;
    let digest = blake3::hash(text.as_bytes()).to_string();
    assert_eq!(solved["digest"], digest);
    for command in ["show a.cert", "verify a.cert K4 --pattern P3"] {
        assert_eq!(run(&scratch, &format!("{command} --json")).json()["digest"], digest);
        assert!(run(&scratch, command).stdout.contains(&digest));
    }
    run(&scratch, "ledger .");
    assert!(String::from_utf8(scratch.read("ledger.txt")).unwrap().contains(&digest));
    assert_eq!(run(&scratch, "audit . --ledger-only --json").json()["files"][0]["digest"], digest);
}

#[test]
fn games_with_the_same_words_are_told_apart() {
    let scratch = Scratch::new();
    assert_ne!(digest(&scratch, "K6 --pattern K1,3"), digest(&scratch, "K6 --pattern P4"));
    assert_matches(run(&scratch, "verify c K6 --pattern P4"));
    for (game, difference) in [
        ("K6 --pattern K1,3", "the patterns differ"),
        ("K6 --pattern P4 --first enforcer", "Avoider against Enforcer, in that order, and your"),
        ("K6 --pattern P4 --rules avoider-avoider", "your game has Avoider against Avoider"),
        ("K6 --pattern P4 --claim vertices", "your game has a pattern on vertices"),
        ("K5 --pattern P4", "has 6 vertices, and your game has 5"),
        ("K3,3 --pattern P4", "has 15 edges, and your game has 9"),
        ("sim:4000000000 --rules avoider-enforcer", "has 6 vertices"),
    ] {
        assert_differs(run(&scratch, &format!("verify c {game}")), difference);
    }
}

#[test]
fn the_same_game_in_another_spelling_is_the_same() {
    let scratch = Scratch::new();
    scratch.write("one", "edges:\nb c d\na b\nd a\n");
    scratch.write("reordered", "edges:\na d\nb a\nd c b\na b\n");
    scratch.write("numbered", "p hs 4 3\n4 1\n2 1\n2 3 4\n");
    scratch.write("listed", "vertices: c a d b\nb c d\na b\nd a\n");
    scratch.write("path", "3 -- 1 -- 4 -- 2\n");
    let digests = ["numbered", "reordered", "one"].map(|game| digest(&scratch, game));
    assert!(digests.iter().all(|digest| *digest == digests[0]), "{digests:?}");
    for game in ["one", "reordered", "listed", "numbered"] {
        let found = run(&scratch, &format!("verify c {game} --json")).json();
        assert_eq!(found["names_agree"], game != "numbered", "{found}");
    }
    assert_eq!(
        digest(&scratch, "sim:5"),
        digest(&scratch, "K5 --pattern K3 --rules avoider-avoider")
    );
    assert_matches(run(&scratch, "verify c sim:5"));
    digest(&scratch, "K4 --pattern P4");
    assert_matches(run(&scratch, "verify c K4 --pattern path"));
}

#[test]
fn a_difference_is_named_in_the_users_words() {
    let scratch = Scratch::new();
    let verify = |text: &str| scratch.pipe(&["verify", "c", "-"], text);
    scratch.write("game", "vertices: a b c\na b\nb c\n");
    digest(&scratch, "game");
    assert_differs(verify("vertices: c b a\na b\na c\n"), "lacks your set {a c}");
    assert_differs(verify("vertices: a b c\na b\n"), "has the set {b c}, which you do not");
    assert_differs(verify("vertices: a b c spare\na b\nb c\n"), "has 3 vertices");
    assert_differs(verify("p cnf 1 1\n1 0\n"), "a game, not a formula");
    scratch.write("formula", "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n");
    digest(&scratch, "formula");
    assert_matches(verify("p cnf 2 2\na 1 0\ne 2 0\n-2 -1 0\n2 1 2 0\n"));
    assert_differs(verify("p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 2 0\n"), "lacks your clause {-1 2}");
    assert_differs(verify("p cnf 2 2\ne 2 0\na 1 0\n1 2 0\n-1 -2 0\n"), "another order");
}

#[test]
fn either_side_of_a_reduction_counts_but_no_restricted_game_or_losing_line() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch.write("copy", "p cnf 2 2\na 1 0\ne 2 0\n1 -2 0\n-1 2 0\n");
    run(&scratch, "reduce copy --to avoider-enforcer -o r --emit target --json").json();
    for (game, side, winner) in [("copy", "source", "satisfier"), ("target", "target", "avoider")] {
        let found = run(&scratch, &format!("verify r {game} --json")).json();
        assert_eq!([&found["side"], &found["winner"]], [side, winner]);
    }
    let committed = |name, game| run(&scratch, &format!("verify certificates/{name}.cert {game}"));
    assert_matches(committed("lemma4-copy1-true", "copy"));
    assert_differs(committed("lemma4-copy1-true", "target"), "a formula, not a game");
    assert_matches(committed("sim-k6-three-rules", "sim:6"));
    assert_differs(committed("sim-k6-no-rule2", "sim:6"), "settles no game");
}

#[test]
fn a_damaged_or_missing_file_never_matches() {
    let scratch = Scratch::new();
    digest(&scratch, "sim:4");
    scratch.write("cut", &scratch.read("c")[..20]);
    run(&scratch, "verify cut sim:4").assert_fails(1, "rejected by rule `bytes`");
    run(&scratch, "verify none sim:4").assert_fails(2, "none");
    run(&scratch, "verify c none").assert_fails(2, "none: no file, board or graph has this name");
    scratch.pipe(&["verify", "c", "-"], "C~\nC~\n").assert_fails(2, "expected one graph, found 2");
}

#[test]
fn a_certificate_matches_its_own_game_and_none_with_other_sets_or_rules() {
    fn property(seed: Seed) {
        let (scratch, mut dice) = (Scratch::new(), Dice::new(seed));
        let game = dice.game(3);
        let (arguments, _) = spell(&scratch, &game);
        digest(&scratch, &arguments);
        assert_matches(run(&scratch, &format!("verify c {arguments}")));
        for other in (0..5).map(|_| dice.game(3)) {
            let (arguments, _) = spell(&scratch, &other);
            if other.rules != game.rules || losing_sets(&other.board) != losing_sets(&game.board) {
                assert_differs(run(&scratch, &format!("verify c {arguments}")), "NOT your game");
            }
        }
    }
    check(40, property as fn(Seed));
}

#[test]
fn each_option_of_a_general_game_is_compared() {
    let scratch = Scratch::new();
    let ours = "K4 --pattern P3 --rules avoider-avoider --second-pattern K3 --bias 1:2 --monotone \
                --within 2 --first-holds #1 --second-holds #2 --moves #6";
    digest(&scratch, ours);
    assert_matches(run(&scratch, &format!("verify c {ours}")));
    for (option, other, difference) in [
        ("--second-pattern K3", "--second-pattern P4", "the second player's patterns differ"),
        ("--second-pattern K3", "", "only the certificate gives the second player other sets"),
        ("1:2", "1:3", "your game has bias 1 for the first player to 3"),
        ("--monotone", "", "your game has exact quotas"),
        ("--within 2", "--within 3", "has 3 turns in all, and your game has 5"),
        ("--within 2", "", "your game has no limit on turns"),
        ("#1", "#5", "for the first player, the certificate lacks your starting stone"),
        ("#2", "#4", "for the second player, the certificate lacks your starting stone"),
        ("--moves #6", "--moves #6+", "your game has the first player to move"),
    ] {
        let theirs = ours.replace(option, other);
        assert_differs(run(&scratch, &format!("verify c {theirs}")), difference);
    }
}
