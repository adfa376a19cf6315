//! `solve` and `reduce`, from a user's file to the checker's verdict.

use crate::reference::random::{Dice, Seed, check};
use crate::reference::values::outcome;
use crate::spelling::spell;
use crate::support::{BINARY, Run, Scratch};
use avoidcert_check::Meter;
use avoidcert_check::{Claim, Outcome, Proof, Verified, verify};
use serde_json::{Value, json};
use std::process::{Command, Stdio};

fn with_examples() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder("examples");
    scratch
}

pub fn run(scratch: &Scratch, line: &str) -> Run {
    scratch.run(&line.split_whitespace().collect::<Vec<_>>())
}

fn verified(scratch: &Scratch, name: &str) -> Verified {
    verify(&scratch.read(name)).unwrap()
}

fn files(scratch: &Scratch) -> usize {
    std::fs::read_dir(scratch.path("")).unwrap().count()
}

#[test]
fn solve_certifies_the_game_as_given_with_the_brute_force_winner() {
    fn property(seed: Seed) {
        let (scratch, game) = (Scratch::new(), Dice::new(seed).game(7));
        let (arguments, [first, second]) = spell(&scratch, &game);
        let result = run(&scratch, &format!("solve {arguments} --json -o c.cert")).json();
        let expected = outcome(&game).unwrap();
        let winner = match expected {
            Outcome::First => first,
            Outcome::Second => second,
            Outcome::Draw => "draw",
        };
        assert_eq!(result["winner"], winner);
        assert_eq!(result["vertices"], game.board.sets(&Meter::default()).unwrap().vertices);
        assert_eq!(result["bytes"], scratch.read("c.cert").len());
        assert_eq!(verified(&scratch, "c.cert").claims(), [Claim::Game(game, expected)]);
    }
    check(80, property as fn(Seed));
}

#[test]
fn defaults_and_short_names_choose_the_game() {
    let scratch = with_examples();
    let before = files(&scratch);
    for (arguments, words) in [
        ("sim:5", "Sim on K5 is a draw"),
        ("examples/fano.txt", "on a hypergraph (7 vertices, 7 edges) with Avoider starting"),
        ("examples/differ.qdimacs", "Satisfier wins a formula (2 variables, 2 clauses)"),
        ("C5 --rules domination", "on a graph (5 vertices, 5 edges) with Staller starting"),
        ("K2,3 --pattern P3", "the edges of a graph (5 vertices, 6 edges) avoiding a pattern (3"),
        ("K4 --rules h-game --pattern K3", "the vertices of a graph (4 vertices, 6 edges)"),
        ("K8 --rules h-game", "avoiding a pattern (8 vertices, 13 edges)"),
    ] {
        let run = run(&scratch, &format!("solve {arguments}"));
        assert!(run.code == 0 && run.stdout.contains(words) && run.stderr.is_empty(), "{run:?}");
    }
    assert_eq!(files(&scratch), before);
    assert!(run(&scratch, "solve C5").stderr.contains("edges of the graph are the losing sets"));
}

#[test]
fn names_reach_the_certificate_and_warnings_stay_off_standard_output() {
    let scratch = Scratch::new();
    let pairs = "left right\nright top";
    scratch.pipe(&["solve", "-", "--rules", "domination", "--json", "-o", "c"], pairs).json();
    let notes: Value =
        serde_json::from_slice(&verified(&scratch, "c").certificate().notes).unwrap();
    assert_eq!(notes["source"], json!(["left", "right", "top"]));
    let run = scratch.pipe(&["solve", "-", "--json"], "p hs 2 0\n1\n");
    assert_eq!(run.json()["winner"], "avoider");
    assert!(run.stderr.contains("warning: standard input, line 1: the header"), "{run:?}");
}

#[test]
fn a_stream_gives_a_result_and_a_certificate_for_each_line() {
    let scratch = Scratch::new();
    let arguments = ["solve", "-", "--rules", "domination", "--json", "-o", "g.cert"];
    let run = scratch.pipe(&arguments, "@\n\nA?\nBw\n");
    assert_eq!((run.code, run.stdout.lines().count(), files(&scratch)), (0, 3, 3));
    for (result, (line, vertices)) in run.stdout.lines().zip([(1, 1), (3, 2), (4, 3)]) {
        let result: Value = serde_json::from_str(result).unwrap();
        assert_eq!((&result["line"], &result["vertices"]), (&line.into(), &vertices.into()));
        assert_eq!(result["statement"], verified(&scratch, &format!("g-{line}.cert")).to_string());
    }
    let cut = Scratch::new().pipe(&arguments, "A_\nB");
    cut.assert_fails(2, "line 2: the line is cut off");
    assert_eq!(cut.stdout.lines().count(), 2);
}

#[test]
fn a_graph_past_a_limit_does_not_stop_its_stream() {
    let scratch = Scratch::new();
    // K363 has over 65,536 edges.
    let stream = format!("~?Dj{}\nBw\n", "~".repeat((363 * 362 / 2_usize).div_ceil(6)));
    let run = scratch.pipe(&["solve", "-", "--pattern", "K3"], stream);
    run.assert_fails(3, "standard input, line 1: past the limit on vertices");
    run.assert_fails(3, "1 of 2 graphs are unsolved");
    assert!(run.stdout.starts_with("line 2: Avoider wins"), "{run:?}");
}

#[test]
fn an_emitted_target_reads_back_as_the_certified_game() {
    let scratch = Scratch::new();
    scratch.write("true", "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n");
    scratch.write("empty-clause", "p cnf 0 1\n0\n");
    scratch.write("sets", "p hs 6 1\n1 2 3 4 5 6\n");
    for (source, target, rules, winners) in [
        ("true", "avoider-enforcer", "", ["satisfier", "avoider"]),
        ("empty-clause", "avoider-enforcer", "", ["falsifier", "enforcer"]),
        ("sets --first enforcer", "uniform", "--first enforcer", ["avoider", "avoider"]),
        ("sets", "avoider-avoider", "--rules avoider-avoider", ["avoider", "draw"]),
        ("sets", "domination", "--rules domination", ["avoider", "staller"]),
        ("sets", "domination-split", "--rules domination", ["avoider", "staller"]),
        ("sets", "h-game", "--rules h-game", ["avoider", "avoider"]),
        ("sets --k 7 --h0 P3", "h-game", "--rules h-game --pattern P3+I7", ["avoider", "avoider"]),
    ] {
        let reduce = format!("reduce {source} --to {target} -o r.cert --emit target --json");
        let reduced = run(&scratch, &reduce).json();
        assert_eq!([&reduced["source"]["winner"], &reduced["target"]["winner"]], winners);
        assert_eq!(reduced["agrees"], true);
        assert_eq!(reduced["bytes"], scratch.read("r.cert").len());
        let solved = run(&scratch, &format!("solve target {rules} -o s.cert --json")).json();
        assert_eq!(solved["vertices"], reduced["target"]["vertices"]);
        let sets = |name| match verified(&scratch, name).claims().last().unwrap() {
            Claim::Game(game, outcome) => {
                (game.board.sets(&Meter::default()).unwrap(), game.rules.clone(), *outcome)
            }
            Claim::Formula(..) => panic!("the target is a game"),
        };
        assert_eq!(sets("r.cert"), sets("s.cert"), "{reduce}");
    }
}

#[test]
fn a_graph_target_emits_its_losing_sets_under_the_extension_hgr() {
    let scratch = Scratch::new();
    scratch.write("sets", "p hs 2 1\n1 2\n");
    run(&scratch, "reduce sets --to domination --emit cycle.hgr --json").json();
    assert_eq!(scratch.read("cycle.hgr"), b"p hs 4 4\n1 2 3\n1 2 4\n1 3 4\n2 3 4\n");
}

#[test]
fn replay_leaves_no_zone_proof() {
    let scratch = with_examples();
    for (flag, zones) in [("", true), ("--replay", false)] {
        let reduce = "reduce examples/differ.qdimacs --to avoider-enforcer -o c --json";
        run(&scratch, &format!("{reduce} {flag}")).json();
        let verified = verified(&scratch, "c");
        assert_eq!(matches!(verified.certificate().proofs[1], Proof::Zones(_)), zones);
    }
}

#[test]
fn refusals_name_the_cause_and_write_nothing() {
    let scratch = with_examples();
    scratch.write("empty-set", "{}");
    let before = files(&scratch);
    for (arguments, code, cause) in [
        ("solve missing", 2, "missing: no file, board or graph has this name"),
        ("solve examples", 2, "examples: cannot read"),
        ("solve sim:x", 2, "expected a number of points"),
        ("solve sim:99999999999", 3, "limit on vertices"),
        ("solve sim:12 --timeout 0.05", 3, "time limit"),
        ("solve sim:12 --memory 1K", 3, "memory limit"),
        ("solve sim:4 --pattern P3", 2, "for other games use K4"),
        ("solve sim:4 --first enforcer", 2, "leave out --first"),
        ("solve C5 --first staller", 2, "--first is avoider or enforcer"),
        ("solve C5 --rules domination --first avoider", 2, "--first is staller or dominator"),
        ("solve C5 --rules domination --pattern K2", 2, "takes no --pattern"),
        ("solve C5 --rules h-game --claim edges", 2, "played on vertices"),
        ("solve C5 --claim edges", 2, "--claim needs --pattern"),
        ("solve C5 --pattern I257", 3, "vertices of a pattern"),
        ("solve C5 --pattern examples/connected-4.g6", 2, "line 2: a second graph"),
        ("solve empty-set --rules avoider-avoider", 2, "empty"),
        ("solve examples/fano.txt --rules domination", 2, "not a graph: edge 1 has size 3"),
        ("solve examples/fano.txt --format qdimacs", 2, "line 2: expected the header"),
        ("solve examples/differ.qdimacs --rules domination", 2, "a formula takes no --rules"),
        ("reduce examples/fano.txt --to avoider-enforcer", 2, "Theorem 1 needs a formula"),
        ("reduce examples/fano.txt --to avoider-avoider", 2, "even order"),
        ("reduce examples/fano.txt --to h-game --k 5", 2, "k >= 6"),
        ("reduce examples/fano.txt --to uniform --emit x.gr", 2, "name the file .hgr"),
        ("reduce examples/fano.txt --to uniform --k 7", 2, "only with --to h-game"),
        ("reduce examples/fano.txt --to uniform --emit ./out", 2, "different files"),
        ("reduce examples/differ.qdimacs --to uniform --first enforcer", 2, "Avoider starts"),
        ("export examples/differ.qdimacs", 2, "a formula already"),
        ("export examples/connected-4.g6", 2, "expected one graph, found 6"),
        ("export empty-set --rules avoider-avoider", 2, "empty"),
        ("export sim:4 --winner staller", 2, "the players are first and second"),
        ("export P513 --rules domination", 3, "vertices to export"),
    ] {
        run(&scratch, &format!("{arguments} -o out")).assert_fails(code, cause);
    }
    run(&scratch, "solve sim:12 -o missing/out").assert_fails(2, "its folder does not exist");
    run(&scratch, "solve sim:12 -o examples").assert_fails(2, "this is a folder");
    assert_eq!(files(&scratch), before);
}

#[test]
fn no_output_overwrites_an_input() {
    let scratch = Scratch::new();
    scratch.write("in", "a -- b");
    for arguments in [
        "solve in -o ./in",
        "solve K3 --pattern in -o in",
        "export in -o in",
        "reduce in --to uniform -o in",
        "reduce in --to uniform --emit in",
    ] {
        run(&scratch, arguments).assert_fails(2, "this is an input");
    }
    assert_eq!(scratch.read("in"), b"a -- b");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_closed_pipe_is_a_clean_error() {
    let scratch = with_examples();
    for arguments in ["solve sim:4", "export sim:4", "reduce examples/triples.hgr --to uniform"] {
        run(&scratch, &format!("{arguments} -o /dev/full")).assert_fails(2, "No space left");
        let (closed, full) = (std::io::pipe().unwrap().1, std::fs::File::create("/dev/full"));
        for stdout in [Stdio::from(closed), full.unwrap().into()] {
            let mut command = Command::new(BINARY);
            command.args(arguments.split(' ')).current_dir(scratch.path("")).stdout(stdout);
            let output = command.output().unwrap();
            let stderr = String::from_utf8(output.stderr).unwrap();
            assert!(stderr.contains("cannot write to standard output"), "{stderr}");
            assert_eq!(output.status.code(), Some(2));
        }
    }
}
