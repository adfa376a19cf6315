//! Limits end a command cleanly. `benches/run.py limits` measures how closely they hold.

use crate::reference::encoding::Encoding;
use crate::solving::run;
use crate::support::Scratch;

/// X1 holds, each variable implies the next, and the last literal holds.
fn implication_chain(length: i32, last: i32) -> String {
    let links: String = (1..length).map(|v| format!("-{v} {} 0\n", v + 1)).collect();
    format!("p cnf {length} {}\n1 0\n{links}{last} 0\n", length + 1)
}

#[test]
fn a_long_chain_needs_little_memory() {
    let scratch = Scratch::new();
    for (last, winner) in [(60_000, "satisfier"), (-60_000, "falsifier")] {
        scratch.write("chain", implication_chain(60_000, last));
        let run = scratch.shell("ulimit -v 2000000 && avoidcert solve chain --json");
        assert_eq!(run.json()["winner"], winner);
    }
}

#[test]
fn a_cap_from_ulimit_is_a_limit_and_no_abort() {
    let scratch = Scratch::new();
    let large = "K180 --pattern K3";
    for (cap, game) in [("-v 350000", large), ("-d 200000", large), ("-v 400000", "K5700")] {
        let run = scratch.shell(&format!("ulimit {cap} && avoidcert solve {game} -o c"));
        run.assert_fails(3, "limit");
        assert!(!scratch.path("c").exists());
    }
    let small = scratch.shell("ulimit -d 200000 && avoidcert solve sim:6 --json");
    assert_eq!(small.json()["winner"], "second");
}

/// Unstopped, the search for these copies ends at the checker's own limit on steps.
#[test]
fn building_a_board_stops_at_the_users_limits() {
    let scratch = Scratch::new();
    // The budget keeps the limit on steps from ending the search before the clock does.
    let hopeless = "--rules h-game --pattern I200 --budget 1000";
    run(&scratch, &format!("solve I8000 {hopeless} --timeout 0.02")).assert_fails(3, "time limit");
    run(&scratch, "solve K180 --pattern K3 --memory 60M").assert_fails(3, "memory limit of 60 MiB");
    // In a stream nothing may end the process. The first graph has 8,000 vertices and no edge.
    scratch.write("stream", ":~@|?\n:A\n");
    let stream = run(&scratch, &format!("solve stream {hopeless} --timeout 0.2"));
    stream.assert_fails(3, "stream, line 1: the time limit");
    assert!(stream.stdout.starts_with("line 2: Avoider wins"), "{stream:?}");
}

#[test]
fn waiting_for_input_takes_none_of_the_time() {
    let script = r"{ sleep 2.5; printf 'p hs 1 0\n'; } | avoidcert solve - --timeout 1.5 --json";
    assert_eq!(Scratch::new().shell(script).json()["winner"], "avoider");
}

#[test]
fn waiting_for_a_move_takes_none_of_the_time() {
    let scratch = Scratch::new();
    run(&scratch, "solve sim:4 -o it.cert --json").json();
    let played = scratch.shell("{ sleep 2.5; echo auto; } | avoidcert play it.cert --timeout 1.5");
    assert_eq!((played.code, played.stderr.as_str()), (0, ""));
}

/// The positions of so many nodes would take 12 GiB.
#[test]
fn a_limit_is_named_with_the_figure_in_force() {
    use avoidcert_check::{Board, Certificate, Claim, Game, Hypergraph, Outcome, Rules, Statement};
    use avoidcert_check::{Form, MoveId, Proof, Replay, Step};
    let board = Board::Hypergraph(Hypergraph { vertices: 65_536, edges: Vec::new() });
    let claim = Claim::Game(Game { board, rules: Rules::AvoiderFirst }, Outcome::First);
    let proof = Replay { symmetries: Vec::new(), steps: vec![Step::New(MoveId(0)); 200_000] };
    let (statement, proofs) = (Statement::Single(claim), vec![Proof::Replay(proof)]);
    let certificate = Certificate { statement, form: Form::Short, proofs, notes: Vec::new() };
    let scratch = Scratch::new();
    scratch.write("it.cert", certificate.to_bytes());
    for program in ["avoidcert-check", "avoidcert show"] {
        let checked = |options| scratch.shell(&format!("{program} {options} it.cert"));
        checked("").assert_fails(3, "memory (1.5 GiB); --budget N allows N times that");
        checked("--budget 4").assert_fails(3, "memory (6 GiB); a --budget over 4 allows more");
    }
}
