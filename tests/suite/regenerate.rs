//! `regenerate`, on small parts of the catalogue. `.ci/run` compares the whole of it.

use crate::support::{Scratch, committed, repository};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;

fn contents(scratch: &Scratch, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(scratch.path(folder)).unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

#[test]
fn any_number_of_threads_gives_the_committed_bytes() {
    let scratch = Scratch::new();
    for threads in ["1", "3"] {
        for word in ["draw", "k6-three-rules", "no-rule", "copy1-false", "needed-cover"] {
            let run = scratch.run(&["regenerate", threads, "--only", word, "--threads", threads]);
            assert_eq!(run.code, 0, "{run:?}");
        }
    }
    let mut files = contents(&scratch, "1");
    assert_eq!(files, contents(&scratch, "3"));
    let [ours, whole] = [files.remove("ledger.txt").unwrap(), committed("ledger.txt")]
        .map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(ours.lines().count(), 1 + files.len());
    assert!(ours.lines().all(|line| whole.lines().any(|other| other == line)));
    assert!(files.len() > 10 && files.iter().all(|(name, bytes)| *bytes == committed(name)));
}

#[test]
fn check_names_what_differs_and_writes_nothing() {
    let (scratch, check) =
        (Scratch::new(), ["regenerate", "--only", "lemma2", "--check", "--json"]);
    scratch.run(&check).assert_fails(2, "certificates");
    assert!(!scratch.path("certificates").exists());
    assert_eq!(scratch.run(&check[..3]).code, 0);
    let ledger = String::from_utf8(scratch.read("certificates/ledger.txt")).unwrap();
    scratch.write("certificates/ledger.txt", ledger.replace('\n', "\r\n"));
    assert_eq!(scratch.run(&check).json()["same"].as_array().unwrap().len(), 5);

    scratch.write("certificates/lemma2-bob-first.cert", "damaged");
    scratch.write("certificates/ledger.txt", "avoidcert ledger 2\n");
    scratch.write("certificates/lemma2-mine.cert", "mine");
    fs::remove_file(scratch.path("certificates/lemma2-bob-second.cert")).unwrap();
    let before = contents(&scratch, "certificates");
    let run = scratch.run(&check);
    let found: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(run.code, 1);
    assert_eq!(found["different"], json!(["lemma2-bob-first.cert", "ledger.txt"]));
    assert_eq!(found["missing"], json!(["lemma2-bob-second.cert"]));
    assert_eq!(found["extra"], json!(["lemma2-mine.cert"]));
    assert_eq!(contents(&scratch, "certificates"), before);
}

#[test]
fn it_mends_its_own_files_and_keeps_all_others() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch.write("certificates/lemma2-mine.cert", "mine");
    scratch.write("certificates/notes.txt", "mine too");
    let before = contents(&scratch, "certificates");
    scratch.write("certificates/lemma2-bob-first.cert", "damaged");
    // A second name for the old file shows that it is replaced in one step, and not written over.
    fs::hard_link(scratch.path("certificates/lemma2-bob-first.cert"), scratch.path("old")).unwrap();
    let report = scratch.run(&["regenerate", "--only", "lemma2", "--json"]).json();
    assert_eq!(report["written"], json!(["lemma2-bob-first.cert"]));
    assert_eq!(contents(&scratch, "certificates"), before);
    assert_eq!(scratch.read("old"), b"damaged");
}

#[test]
fn the_ledger_keeps_the_lines_of_the_users_own_certificates() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    for name in ["certificates/mine.cert", "certificates/lost.cert"] {
        scratch.run(&["solve", "sim:4", "-o", name, "--json"]).json();
    }
    scratch.run(&["ledger", "certificates", "--json"]).json();
    fs::remove_file(scratch.path("certificates/lost.cert")).unwrap();
    let before = contents(&scratch, "certificates");
    let report = scratch.run(&["regenerate", "--json"]).json();
    assert_eq!(report["extra"], json!(["lost.cert", "mine.cert"]));
    assert_eq!(contents(&scratch, "certificates"), before);

    let damaged = [&before["ledger.txt"], &b"=======\n"[..]].concat();
    scratch.write("certificates/ledger.txt", &damaged);
    scratch.run(&["regenerate"]).assert_fails(2, "expected a file");
    assert_eq!(scratch.read("certificates/ledger.txt"), damaged);
}

#[test]
fn a_run_that_stops_leaves_the_folder_as_it_was() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    let before = contents(&scratch, "certificates");
    let run = scratch.run(&["regenerate", "--only", "small-strategy", "--timeout", "0"]);
    run.assert_fails(3, "sim-k6-small-strategy.cert: the time limit");
    scratch.run(&["regenerate", "--only", "lemma9"]).assert_fails(2, "no name in the catalogue");
    assert_eq!(contents(&scratch, "certificates"), before);
    scratch.write("ledger.txt", "rent 400\n");
    scratch.run(&["regenerate", "."]).assert_fails(2, "not an avoidcert ledger");
    assert_eq!(scratch.read("ledger.txt"), b"rent 400\n");
}

/// Removes the certificates that came with the minimal checker, but for the first `kept`.
fn remove_replays(scratch: &Scratch, kept: usize) {
    let ledger = String::from_utf8(committed("ledger.txt")).unwrap();
    let name = |line: &str| line.split('\t').next().unwrap().to_owned();
    let replays = ledger.lines().map(name).filter(|name| name.contains("-replay-"));
    let removed: Vec<_> = replays.skip(kept).collect();
    for name in &removed {
        fs::remove_file(scratch.path(&format!("certificates/{name}"))).unwrap();
    }
    let lines = ledger.split_inclusive('\n').filter(|line| !removed.contains(&name(line)));
    scratch.write("certificates/ledger.txt", lines.collect::<String>());
}

#[test]
fn a_folder_from_before_the_minimal_checker_passes_but_one_with_some_of_its_files_fails() {
    let [earlier, partial] = [0, 1].map(|kept| {
        let scratch = Scratch::new();
        scratch.copy_folder("certificates");
        remove_replays(&scratch, kept);
        scratch
    });
    assert_eq!(earlier.run(&["audit", "--json"]).json()["files"].as_array().unwrap().len(), 96);
    let check = ["regenerate", "--check", "--only", "corollary2"];
    assert_eq!(earlier.run(&check).code, 0);
    for command in [&["audit"][..], &check] {
        partial.run(command).assert_fails(1, "corollary2-replay-avoider.cert");
    }
}

/// The folder as release 0.1 wrote it: without the later files, and with its ledger.
#[test]
fn a_folder_with_a_version_1_ledger_still_passes_and_stays_so() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    remove_replays(&scratch, 0);
    let old = fs::read(repository().join("tests/frozen/catalogue-0.1/ledger.txt")).unwrap();
    for end in ["printed", "repaired"] {
        let name = format!("certificates/slip-clause-index-three-rounds-{end}.cert");
        fs::remove_file(scratch.path(&name)).unwrap();
    }
    scratch.run(&["audit"]).assert_fails(1, "three-rounds-printed.cert: missing");

    // A later solver may find other proofs, so the hashes are those of today's files.
    let with_hash = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, _, words] => format!("{name}\t{}\t{words}\n", blake3::hash(&committed(name))),
        _ => format!("{line}\n"),
    };
    let ledger: String = String::from_utf8(old).unwrap().lines().map(with_hash).collect();
    scratch.write("certificates/ledger.txt", &ledger);
    assert_eq!(scratch.run(&["audit", "--json"]).json()["files"].as_array().unwrap().len(), 94);
    for check in [&["--check"][..], &[]] {
        let run = scratch
            .run(&[&["regenerate", "--only", "clause-index-unit", "--json"], check].concat());
        assert_eq!(run.json()["same"].as_array().unwrap().len(), 3);
    }
    assert_eq!(scratch.read("certificates/ledger.txt"), ledger.as_bytes());
}
