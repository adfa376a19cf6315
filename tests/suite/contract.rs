//! The command lines of release 0.1 still work. The tables' headers say how to read them.

mod pattern;

use crate::support::{Run, Scratch, repository};
use itertools::Itertools;
use serde_json::Value;

const FOLDER: &str = "tests/frozen/cli-0.1";

/// Runs that `CHANGELOG.md` has changed. This one now reports the folder, as the user's own.
const CHANGED: [&str; 1] = ["avoidcert report v1 --json -o failed.html # exit 1"];

/// The lines of a table, without its comments.
fn table(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(repository().join(FOLDER).join(name)).unwrap();
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map_into().collect()
}

#[test]
fn every_flag_and_value_is_still_accepted() {
    let scratch = Scratch::new();
    // The parser reads from the left, so it refuses a bad word before it reaches `--help`.
    let accepts = |words: &[&str]| scratch.run(&[words, &["--help"]].concat()).code == 0;
    let rows = table("flags.txt");
    assert!(!rows.is_empty());
    for row in rows {
        let (commands, flags, values) = row.split('|').map(str::trim).collect_tuple().unwrap();
        let (values, enumerated) = match values.strip_prefix("one of ") {
            Some(values) => (values, true),
            None => (values, false),
        };
        for (command, flag) in commands.split(' ').cartesian_product(flags.split(' ')) {
            assert!(!accepts(&[command, "--no-such-flag"]), "--help hides a bad flag of {command}");
            if values.is_empty() {
                assert!(accepts(&[command, flag]), "{command} {flag}");
            }
            for value in values.split_whitespace() {
                assert!(accepts(&[command, flag, value]), "{command} {flag} {value}");
            }
            if enumerated {
                let hidden = accepts(&[command, flag, "no-such-value"]);
                assert!(!hidden, "--help hides a bad value of {command} {flag}");
            }
        }
    }
}

#[test]
fn every_run_still_gives_its_exit_code_and_fields() {
    let scratch = Scratch::new();
    for folder in [FOLDER, "tests/frozen/v1", "certificates"] {
        scratch.copy_folder(folder);
    }
    let setup = scratch.shell(&format!("mv {FOLDER}/inputs/* tests/frozen/v1 ."));
    assert_eq!(setup.code, 0, "{setup:?}");

    let lines = table("runs.txt");
    assert!(!lines.is_empty());
    for case in lines.chunk_by(|_, next| !next.starts_with("$ ")) {
        let command = case[0].strip_prefix("$ ").unwrap();
        let run = scratch.shell(command);
        if CHANGED.contains(&command) {
            assert_eq!(run.json()["papers"], false);
            continue;
        }
        let code = command.rsplit_once("# exit ").map_or(0, |(_, code)| code.parse().unwrap());
        assert_eq!(run.code, code, "{command}: {run:?}");
        assert_prints(command, &run, &case[1..]);
    }
}

fn assert_prints(command: &str, run: &Run, expected: &[String]) {
    if !expected.iter().any(|line| line.starts_with('{')) {
        for line in expected {
            assert!(run.stdout.lines().contains(line.as_str()), "{command}: no {line:?}: {run:?}");
        }
        return;
    }
    assert_eq!(run.stdout.lines().count(), expected.len(), "{command}: {run:?}");
    let parse = |line: &str| -> Value {
        serde_json::from_str(line).unwrap_or_else(|cause| panic!("{command}: {cause}: {line}"))
    };
    for (expected, printed) in expected.iter().zip(run.stdout.lines()) {
        if let Err(fault) = pattern::compare(&parse(expected), &parse(printed)) {
            panic!("{command}: {fault}");
        }
    }
}
