//! The text of `export --lean`, and what it refuses. `.ci/export` builds such files with Lean.

use crate::solving::run;
use crate::support::{Scratch, committed, repository};
use itertools::Itertools;
use std::fs::{File, create_dir_all};

fn exported(scratch: &Scratch, game: &str) -> String {
    run(scratch, &format!("solve {game} -o it.cert --json")).json();
    run(scratch, "export it.cert --lean -o It.lean --json").json();
    String::from_utf8(scratch.read("It.lean")).unwrap()
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted} is not in {text}");
}

/// The string that follows this text, as Lean reads it.
fn string_after(text: &str, before: &str) -> String {
    let string = text.split_once(&format!("{before} \"")).unwrap().1.split_once('"').unwrap().0;
    string.replace("\\\n    ", "")
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).join("")
}

fn with_parts() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder("tests/frozen/v2-parts");
    std::fs::rename(scratch.path("tests/frozen/v2-parts"), scratch.path("parts")).unwrap();
    scratch
}

const PART: &str = "part-079a9b2f681335e1.cert";

#[test]
fn the_file_states_the_game_and_holds_the_certificate() {
    let scratch = Scratch::new();
    scratch.write("sets.hgr", "p hs 3 2\n1 2\n1 3\n");
    let text = exported(&scratch, "sets.hgr --rules maker-breaker");
    assert_has(
        &text,
        "def board : Hypergraph where\n  vertices := 3\n  edges := [[0, 1], [0, 2]]\n\n",
    );
    assert_has(&text, "Game where\n  board := .hypergraph board\n  convention := .makerFirst\n\n");
    assert_has(&text, "`.first` is Maker");
    assert_has(&text, "\ntheorem outcome : game.Has (.win .first) :=\n");
    assert_has(&text, "`outcome._native.native_decide.ax_1_1`");
    assert!(!text.contains("NOT VERIFIED") && !text.contains("readRows"), "{text}");
    assert_eq!(string_after(&text, "root :="), hexadecimal(&scratch.read("it.cert")));

    let told = run(&scratch, "export it.cert --lean -o It.lean --json").json();
    let verified = run(&scratch, "verify it.cert sets.hgr --rules maker-breaker --json").json();
    assert_eq!(told["theorem"], "It.outcome");
    assert_eq!(
        (&told["statement"], &told["digest"]),
        (&verified["statement"], &verified["digest"])
    );
}

#[test]
fn only_the_options_that_are_set_are_written() {
    let scratch = Scratch::new();
    for (game, definition) in [
        ("sim:4 --monotone", "Turns where\n  monotone := true\n\n"),
        ("sim:4 --bias 1:2", "Turns where\n  secondBias := 2\n\n"),
        ("sim:4 --within 2", "Turns where\n  limit := some 4\n\n"),
        ("sim:4 --moves 02", "Turns where\n  mover := .second\n\n"),
        ("sim:4 --second-holds 12", "  convention := .avoiderAvoider\n  secondHolds := [3]\n\n"),
        ("K4 --pattern P3", "def host : Graph := complete 4\n\n"),
    ] {
        assert_has(&exported(&scratch, game), definition);
    }
}

#[test]
fn every_frozen_certificate_is_exported() {
    let scratch = Scratch::new();
    for folder in ["v1", "v2", "v2-deadlines", "v2-parts", "v3"] {
        for entry in std::fs::read_dir(repository().join("tests/frozen").join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension() == Some("cert".as_ref()) {
                let run = scratch.run(&["export", path.to_str().unwrap(), "--lean"]);
                assert_eq!(run.code, 0, "{run:?}");
                let bytes = std::fs::read(path).unwrap();
                assert_eq!(string_after(&run.stdout, "root :="), hexadecimal(&bytes));
            }
        }
    }
}

#[test]
fn a_long_list_is_a_string() {
    let scratch = Scratch::new();
    let edges = (0..1000).map(|low| format!("{low} {}", low + 1)).join(", ");
    let text = exported(&scratch, "P1001 --rules domination");
    assert_eq!(string_after(&text, "edges := readEdges"), edges);
    assert!(text.lines().all(|line| line.len() <= 120), "{text}");
}

#[test]
fn a_root_brings_its_parts_and_none_is_overwritten() {
    let scratch = with_parts();
    let part = scratch.read(&format!("parts/{PART}"));
    let text = run(&scratch, "export parts/root.cert --lean").stdout;
    assert_has(&string_after(&text, "parts :="), &format!("{PART}:{};", hexadecimal(&part)));
    for input in ["root.cert", PART] {
        run(&scratch, &format!("export parts/root.cert --lean -o parts/{input}"))
            .assert_fails(2, "this is an input");
    }
    std::fs::remove_file(scratch.path(&format!("parts/{PART}"))).unwrap();
    run(&scratch, "export parts/root.cert --lean").assert_fails(1, "rejected by rule `part`");
}

#[test]
fn nothing_is_written_for_a_false_statement() {
    let scratch = Scratch::new();
    let mut bytes = committed("sim-k7-winner.cert");
    let outcome = b"avoidcert".len() + 6;
    assert_eq!(std::mem::replace(&mut bytes[outcome], 0), 1);
    scratch.write("false.cert", bytes);
    let refused = run(&scratch, "export false.cert --lean -o False.lean");
    refused.assert_fails(1, "false.cert: rejected by rule");
    assert!(refused.stdout.is_empty() && !scratch.path("False.lean").exists());
}

#[test]
fn the_limit_counts_the_parts_and_comes_before_the_check() {
    for file in ["root.cert", PART] {
        let scratch = with_parts();
        File::create(scratch.path(&format!("parts/{file}"))).unwrap().set_len(65 << 20).unwrap();
        run(&scratch, "export parts/root.cert --lean").assert_fails(3, "with its parts (64 MiB)");
    }
}

#[test]
fn bad_usage_is_explained() {
    let scratch = Scratch::new();
    scratch.write("it.cert", committed("sim-k3-draw.cert"));
    scratch.write("sets.txt", "a b\n");
    for (arguments, code, reason) in [
        ("it.cert", 2, "a certificate needs --lean"),
        ("sim:6 --lean", 2, "--lean takes a certificate"),
        ("sets.txt --lean", 1, "--lean takes a certificate"),
        ("it.cert --lean --json", 2, "the Lean file needs -o"),
        ("it.cert --lean --winner first", 2, "cannot be used with"),
        ("it.cert --lean --monotone", 2, "cannot be used with"),
        ("it.cert --lean --titles", 2, "cannot be used with"),
    ] {
        run(&scratch, &format!("export {arguments}")).assert_fails(code, reason);
    }
}

#[test]
fn names_stay_in_line_comments_that_say_they_are_unverified() {
    let scratch = Scratch::new();
    scratch.write("sets.hgr", "p hs 2 1\n1 2\n");
    let plain = exported(&scratch, "sets.hgr");
    let mut unnamed = scratch.read("it.cert");
    assert_eq!(unnamed.pop(), Some(0), "the length of the notes");
    for (name, is_shown) in
        [("-/\"/-\\", true), ("x\ndef y := 1", false), ("x\rdef", false), ("x\u{202e}", false)]
    {
        let notes = serde_json::json!({"source": ["a", name]}).to_string();
        scratch.write("it.cert", [&unnamed[..], &[notes.len() as u8], notes.as_bytes()].concat());
        run(&scratch, "export it.cert --lean -o It.lean --json").json();
        let text = String::from_utf8(scratch.read("It.lean")).unwrap();
        assert_eq!(text.contains("-- NOT VERIFIED: the names"), is_shown, "{text}");
        assert_eq!(text.contains(r#"-- 0="a" 1="-/\"/-\\""#), is_shown, "{text}");
        assert_eq!(code_lines(&text), code_lines(&plain));
    }
}

/// Without line comments, blank lines, and the indented digits of the certificate.
fn code_lines(text: &str) -> Vec<&str> {
    let is_digits = |line: &str| {
        line.trim_matches([' ', '\\', '"']).chars().all(|letter| letter.is_ascii_hexdigit())
    };
    text.lines().filter(|line| !line.starts_with("-- ") && !is_digits(line)).collect()
}

#[cfg(unix)]
#[test]
fn the_namespace_is_the_name_of_the_module() {
    let scratch = Scratch::new();
    scratch.write("it.cert", committed("sim-k3-draw.cert"));
    create_dir_all(scratch.path("project/Results")).unwrap();
    scratch.write("project/lakefile.toml", "");
    create_dir_all(scratch.path("Early")).unwrap();
    let export = |file| scratch.run(&["export", "it.cert", "--lean", "--json", "-o", file]);
    for (file, namespace) in [
        ("Sim_3.lean", "Sim_3"),
        ("Early/Sim.lean", "Early.Sim"),
        ("project/Results/Sim.lean", "Results.Sim"),
        ("project/Results/sim-3.1.lean", "Results.«sim-3.1»"),
        ("Type.lean", "«Type»"),
        ("end.lean", "«end»"),
        ("A def x := 1.lean", "«A def x := 1»"),
    ] {
        assert_eq!(export(file).json()["theorem"], format!("{namespace}.outcome"));
        let text = String::from_utf8(scratch.read(file)).unwrap();
        assert_has(&text, &format!("\nnamespace {namespace}\n"));
    }
    for file in ["a» def x := 1.lean", "a\nb.lean", "a\u{202e}.lean"] {
        export(file).assert_fails(2, "becomes a Lean namespace");
        assert!(!scratch.path(file).exists());
    }
    assert_has(&run(&scratch, "export it.cert --lean").stdout, "\nnamespace Result_");
}
