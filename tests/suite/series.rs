//! The numbered certificates of one `-o` all come from one input.

use crate::solving::run;
use crate::support::{BINARY, Run, Scratch};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const FIRST: &str = "A_\nBw\nCF\n";

fn solve(scratch: &Scratch, options: &str, stream: &str) -> Run {
    let line = format!("solve - -o g.cert {options}");
    scratch.pipe(&Vec::from_iter(line.split_whitespace()), stream)
}

fn contents(scratch: &Scratch) -> BTreeMap<String, Vec<u8>> {
    let files = std::fs::read_dir(scratch.path("")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), scratch.read(&name))).collect()
}

#[track_caller]
fn assert_refused(scratch: &Scratch, names: &str, attempt: impl FnOnce() -> Run) {
    let before = contents(scratch);
    let refused = attempt();
    refused.assert_fails(2, &format!("error: {names}: not from this input"));
    assert_eq!((refused.stdout.as_str(), contents(scratch)), ("", before));
}

#[test]
fn another_stream_names_the_old_files_and_changes_nothing() {
    let scratch = Scratch::new();
    assert_eq!(solve(&scratch, "", FIRST).code, 0);
    let all = "g-1.cert, g-2.cert, g-3.cert";
    for (options, stream, names) in [
        ("", "A_\nBw\n", "g-3.cert"),
        ("--json", "A_\nBW\nCF\n", "g-2.cert"),
        ("", "A_\nBw\nC~\nCF\nDhc\n", "g-3.cert"),
        ("", "A_\n\nCF\nBw\n", "g-2.cert"),
        ("", "A_\nB\nCF\n", "g-2.cert"),
        ("--rules domination", FIRST, all),
        ("", "C~\n", all),
        ("--json", "C~\n", all),
        ("", "", all),
    ] {
        assert_refused(&scratch, names, || solve(&scratch, options, stream));
    }
}

#[test]
fn the_same_stream_may_be_run_again_continued_and_extended() {
    let scratch = Scratch::new();
    for name in ["g-01.cert", "g-1-2.cert", "g-x.cert", "gg-9.cert", "g-9.cert.unchecked"] {
        scratch.write(name, "of no series");
    }
    assert_eq!(solve(&scratch, "", FIRST).code, 0);
    let whole = contents(&scratch);
    solve(&scratch, "--timeout 0", FIRST).assert_fails(3, "3 of 3");
    std::fs::remove_file(scratch.path("g-2.cert")).unwrap();
    assert_eq!(solve(&scratch, "--json", FIRST).code, 0);
    assert_eq!(contents(&scratch), whole);
    assert_eq!(solve(&scratch, "", &format!("{FIRST}Dhc\n")).code, 0);
    assert_eq!(contents(&scratch).len(), whole.len() + 1);
}

#[test]
fn a_lone_input_replaces_its_file_which_no_other_stream_may_leave_standing() {
    let scratch = Scratch::new();
    for lone in ["A_\n", "Bw\n"] {
        assert_eq!(solve(&scratch, "", lone).code, 0);
        assert_eq!(scratch.pipe(&["verify", "g.cert", "-"], lone).code, 0);
    }
    for stream in [FIRST, ""] {
        assert_refused(&scratch, "g.cert", || solve(&scratch, "", stream));
    }
}

#[test]
fn a_file_that_is_no_certificate_is_kept() {
    let scratch = Scratch::new();
    scratch.write("g-2.cert", "mine");
    assert_refused(&scratch, "g-2.cert", || solve(&scratch, "", FIRST));
    assert_eq!(run(&scratch, "solve sim:4 -o g.cert").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_takes_any_stream_after_any_other() {
    let scratch = Scratch::new();
    scratch.write("stream", FIRST);
    scratch.write("log", "before");
    assert_eq!(scratch.shell("avoidcert solve stream -o /dev/fd/3 3>> log").code, 0);
    assert!(scratch.read("log").starts_with(b"beforeavoidcert"));
}

#[test]
fn a_file_that_another_run_makes_meanwhile_is_kept() {
    let scratch = Scratch::new();
    let mut command = Command::new(BINARY);
    command.args(["solve", "-", "--json", "-o", "g.cert"]).current_dir(scratch.path(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"A_\nBw\n").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    scratch.write("g-3.cert", "the other run's");
    child.stdin.take().unwrap().write_all(b"CF\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("g-3.cert: another run"));
    assert_eq!(scratch.read("g-3.cert"), b"the other run's");
}

#[test]
fn the_moves_of_another_game_or_position_are_refused() {
    let scratch = Scratch::new();
    for options in ["", " --all-moves", " --all-moves"] {
        assert_eq!(run(&scratch, &format!("solve K3 -o g.cert{options}")).code, 0);
    }
    for game in ["K2", "P3", "K4", "K3 --first enforcer"] {
        let other = || run(&scratch, &format!("solve {game} -o g.cert --all-moves"));
        assert_refused(&scratch, "g-1.cert, g-2.cert, g-3.cert", other);
    }
}
