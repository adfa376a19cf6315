//! Limits end a command cleanly. `benches/run.py limits` measures how closely they hold.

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
    let hopeless = "--rules h-game --pattern I200";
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
