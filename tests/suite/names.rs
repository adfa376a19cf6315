//! Names come from notes and from file names, and neither is verified.

use crate::reference::encoding::Encoding;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert_check::Certificate;
use serde_json::json;

/// A certificate `c` for the sets {1 2} and {2 3}, with these names edited into its notes.
fn with_notes(names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("game", "p hs 3 2\n1 2\n2 3\n");
    run(&scratch, "solve game -o c --json").json();
    let notes = json!({"source": names}).to_string().into_bytes();
    scratch.write(
        "c",
        Certificate { notes, ..Certificate::from_bytes(&scratch.read("c")).unwrap() }.to_bytes(),
    );
    scratch
}

#[test]
fn permuted_numbers_are_plain_to_see() {
    let scratch = with_notes(&["2", "1", "3"]);
    for command in ["show c", "show c --dot", "play c"] {
        let caveat = "not verified. The certificate's notes rename its vertices: 1=2 2=1";
        assert!(run(&scratch, command).stdout.contains(caveat), "{command}");
    }
    let shown = run(&scratch, "show c --sets").stdout;
    assert!(shown.contains("\n  {2 3}   in the notes: {1 3}\n"), "{shown}");
    let shown = run(&scratch, "show c --sets --json").json();
    assert_eq!(shown["names_verified"], false);
    assert_eq!(shown["verified_sets"], json!([["1", "2"], ["2", "3"]]));
    run(&scratch, "verify c game").assert_fails(0, "notes give them other names");
    scratch.write("shown", "p hs 3 2\n2 1\n1 3\n");
    run(&scratch, "verify c shown").assert_fails(1, "lacks your set {1 3}");
}

#[test]
fn a_built_in_boards_names_need_no_warning_unless_they_are_edited() {
    let scratch = Scratch::new();
    run(&scratch, "solve mnk:3,3,3 -o c --json").json();
    assert!(!run(&scratch, "show c").stdout.contains("not verified"));
    let original = Certificate::from_bytes(&scratch.read("c")).unwrap();
    let notes = String::from_utf8(original.notes.clone()).unwrap();
    for (old, new) in [(r#""a1","a2""#, r#""a2","a1""#), ("mnk:3,3,3", "mnk:3,3,2")] {
        let notes = notes.replace(old, new).into_bytes();
        scratch.write("c", Certificate { notes, ..original.clone() }.to_bytes());
        assert!(run(&scratch, "show c").stdout.contains("The names are not verified"), "{new}");
    }
    // Here only the pattern's name is true.
    run(&scratch, "solve P9 --pattern P3 --claim vertices -o c --json").json();
    let notes = notes.replacen('{', r#"{"pattern":"P3","#, 1).into_bytes();
    let other = Certificate::from_bytes(&scratch.read("c")).unwrap();
    scratch.write("c", Certificate { notes, ..other }.to_bytes());
    assert!(run(&scratch, "show c").stdout.contains("The names are not verified"));
}

#[test]
fn names_that_could_pass_for_others_give_way_to_numbers() {
    for names in [
        ["1", "2\u{200b}", "2"],
        ["a", "b", "\u{202e}c"],
        ["a", "a\u{fe0f}", "c"],
        ["\u{e9}", "e\u{301}", "c"],
        ["#2", "#1", "c"],
        ["1", "2", "3"],
    ] {
        let scratch = with_notes(&names);
        let shown = run(&scratch, "show c --sets").stdout;
        assert!(shown.contains("\n  {1 2}\n  {2 3}\n") && !shown.contains("notes"), "{shown}");
        assert_eq!(run(&scratch, "show c --json").json()["names_verified"], true);
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_a_line() {
    const NAME: &str = "x\ns VERIFIED\n";
    let scratch = Scratch::new();
    let [input, bad, missing, output, folder] =
        ["in", "bad", "no/", "out", "dir"].map(|end| NAME.to_owned() + end);
    scratch.write(&input, "p hs 2 0\n1\n");
    scratch.write(&bad, "p hs 1 1\n7\n");
    std::fs::create_dir(scratch.path(&folder)).unwrap();
    let inside = format!("{folder}/a.cert");
    for arguments in [
        &["solve", &input, "-o", &inside][..],
        &["solve", &bad],
        &["solve", "sim:3", "-o", &missing],
        &["solve", "sim:3", NAME],
        &["reduce", &input, "--to", "uniform", "-o", &output],
        &["show", &bad],
        &["verify", &bad, "sim:3"],
        &["ledger", &folder],
        &["report", &folder, "-o", &output],
        &["merge", &bad],
        &["sweep", &input, "--reduction", "false"],
        &["sweep", &input, "--reduction", "printf 'x\\ns VERIFIED\\n' >&2; false"],
        &["sweep", &input, "--reduction", r"printf 'p hs 1 1\n1\n'", "-o", &output],
    ] {
        let run = scratch.run(arguments);
        let printed = run.stdout + &run.stderr;
        assert!(printed.contains("s VERIFIED"), "{arguments:?}: {printed}");
        assert!(!printed.lines().any(|line| line == "s VERIFIED"), "{arguments:?}: {printed}");
    }
}
