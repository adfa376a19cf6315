//! `audit` and `ledger`, on the committed certificates and on damaged copies of them.

use crate::reference::encoding::Encoding;
use crate::reference::statements::holds;
use crate::support::{Run, Scratch, committed, repository};
use avoidcert_check::{Certificate, Claim, Meter, Statement, claim_words, verify};
use serde_json::{Value, json};
use std::fs;

const LEDGER: &str = "certificates/ledger.txt";

fn copy() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch
}

/// A folder `mine` of two certificates, one of them in a subfolder, with its ledger.
fn own_folder() -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.path("mine/more")).unwrap();
    scratch.write("mine/a b.cert", committed("sim-k3-draw.cert"));
    scratch.write("mine/more/c.cert", committed("sim-k4-draw.cert"));
    assert_eq!(scratch.run(&["ledger", "mine", "--json"]).json()["certificates"], 2);
    scratch
}

fn edit(scratch: &Scratch, name: &str, change: impl Fn(&str) -> String) {
    scratch.write(name, change(&String::from_utf8(scratch.read(name)).unwrap()));
}

/// Exactly these faults are named, each by the start of its line.
#[track_caller]
fn assert_faults(run: &Run, faults: &[&str]) {
    let named: Vec<_> =
        run.stdout.lines().filter_map(|line| line.strip_prefix("FAILED ")).collect();
    assert_eq!((run.code, run.stdout.lines().last()), (1, Some("s NOT VERIFIED")), "{run:?}");
    assert_eq!(named.len(), faults.len(), "{named:#?}");
    for fault in faults {
        assert!(named.iter().any(|line| line.starts_with(fault)), "{fault} in {named:#?}");
    }
}

#[test]
fn the_committed_certificates_pass_in_a_table_of_100_columns() {
    let run = Scratch::new().run(&["audit", repository().join("certificates").to_str().unwrap()]);
    assert_eq!((run.code, run.stdout.lines().last()), (0, Some("s VERIFIED")), "{run:?}");
    assert!(run.stdout.lines().all(|line| line.len() <= 100), "{}", run.stdout);
    let numbered = [("Lemma", 7), ("Corollary", 2), ("Theorem", 3)];
    for claim in
        numbered.iter().flat_map(|&(kind, count)| (1..=count).map(move |n| format!("{kind} {n} ")))
    {
        assert!(run.stdout.lines().any(|line| line.starts_with(&claim)), "{claim}");
    }
}

/// The verdicts of the table are words of the catalogue, so they are checked against the statements.
#[test]
fn each_verdict_fits_what_its_certificates_prove() {
    let scratch = copy();
    edit(&scratch, LEDGER, |ledger| ledger.replace('\n', "\r\n"));
    let audit = scratch.run(&["audit", "--json"]).json();
    assert_eq!((&audit["verified"], &audit["problems"]), (&json!(true), &json!([])));
    let list = |value: &Value| value.as_array().unwrap().clone();
    let bytes: u64 = list(&audit["files"]).iter().map(|file| file["bytes"].as_u64().unwrap()).sum();
    assert!(bytes < 5_000_000);
    for row in list(&audit["claims"]) {
        assert_eq!(list(&row["files"]).is_empty(), row["verdict"] == "not certified");
        let verdict = row["verdict"].as_str().unwrap();
        let refutes =
            ["fails as printed", "a reading fails", "hypothesis needed"].contains(&verdict);
        for name in list(&row["files"]).iter().map(|name| name.as_str().unwrap()) {
            let statement = Certificate::from_bytes(&committed(name)).unwrap().statement;
            let Statement::Pair([source, target]) = statement else {
                assert!(!refutes, "{name}");
                continue;
            };
            let agree = avoider_wins(&source, name) == avoider_wins(&target, name);
            assert_eq!(agree, !refutes, "{name}");
        }
    }
}

#[test]
fn one_row_fails_as_printed_and_every_reading_is_marked() {
    let scratch = copy();
    let audit = scratch.run(&["audit", "--json"]).json();
    let places = |field: &str, value: &str| -> Vec<&str> {
        let rows = audit["claims"].as_array().unwrap().iter().filter(|row| row[field] == value);
        rows.map(|row| row["claim"].as_str().unwrap()).collect()
    };
    assert_eq!(places("verdict", "fails as printed"), ["Section 3.1"]);
    assert_eq!(places("verdict", "a reading fails"), ["Section 3.1", "Theorem 2", "Theorem 3"]);
    let readings = places("rests_on", "reading");
    assert_eq!(readings[..3], ["Lemma 2", "Lemma 5", "Lemma 6"]);
    let table = scratch.run(&["audit"]).stdout;
    assert_eq!(table.lines().filter(|line| line.ends_with(" *")).count(), readings.len());
}

#[test]
fn with_three_rounds_the_printed_clause_edge_is_on_the_board() {
    let name = "certificates/slip-clause-index-three-rounds-printed.cert";
    let shown = copy().run(&["show", name, "--sets", "--json", "--depth", "0"]).json();
    assert!(shown["sets"].as_array().unwrap().contains(&json!(["x2", "u13"])), "{shown}");
    let statement = shown["statement"].as_str().unwrap();
    assert!(
        statement.starts_with("Satisfier wins a formula (6 variables, 1 clause), and Enforcer")
    );
}

/// Whether the side that stands for Avoider succeeds, in the reading that the file is named for.
fn avoider_wins(claim: &Claim, name: &str) -> bool {
    let avoider = if name.contains("dominator-avoids") { "Dominator" } else { "Staller" };
    let words = claim_words(claim);
    ["Satisfier wins", "Avoider wins", avoider].iter().any(|side| words.starts_with(side))
        || words.ends_with("draw")
}

#[test]
fn brute_force_confirms_the_small_statements() {
    let mut confirmed = 0;
    for file in fs::read_dir(repository().join("certificates")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        let Some(verified) = (bytes.len() < 20_000).then(|| verify(&bytes).ok()).flatten() else {
            continue;
        };
        let small = |claim: &Claim| match claim {
            Claim::Formula(formula, _) => formula.prefix.len() <= 6,
            Claim::Game(game, _) => game.board.sets(&Meter::default()).unwrap().vertices <= 12,
        };
        if !verified.claims().is_empty() && verified.claims().iter().all(small) {
            assert!(holds(verified.statement()), "{verified}");
            confirmed += 1;
        }
    }
    assert!(confirmed >= 30, "{confirmed}");
}

#[test]
fn every_fault_is_named_even_if_the_ledger_is_rewritten_to_match() {
    let scratch = copy();
    let put = |name: &str, bytes: Vec<u8>| scratch.write(&format!("certificates/{name}"), bytes);
    fs::remove_file(scratch.path("certificates/sim-k5-draw.cert")).unwrap();
    put("stray.CERT", committed("sim-k3-draw.cert"));
    put("sim-k3-draw.cert", committed("sim-k4-draw.cert"));
    put("sim-k4-draw.cert", committed("sim-k3-draw.cert"));
    let mut renamed = Certificate::from_bytes(&committed("needed-even-order.cert")).unwrap();
    renamed.notes = br#"{"source":["z"]}"#.to_vec();
    put("needed-even-order.cert", renamed.to_bytes());
    // The target's claim alone: true, with the same proof, and not what the catalogue states.
    let mut weaker =
        Certificate::from_bytes(&committed("slip-missing-u-odd-printed.cert")).unwrap();
    let Statement::Pair([_, target]) = weaker.statement else { panic!("not a pair") };
    weaker.statement = Statement::Single(target);
    weaker.proofs.remove(0);
    put("slip-missing-u-odd-printed.cert", weaker.to_bytes());
    scratch.write("copy1.qdimacs", "p cnf 2 2\na 1 0\ne 2 0\n1 -2 0\n-1 2 0\n");
    let by_zones = [
        "reduce",
        "copy1.qdimacs",
        "--to",
        "avoider-enforcer",
        "-o",
        "certificates/theorem1-copy1-true.cert",
    ];
    assert_eq!(scratch.run(&by_zones).code, 0);

    assert_eq!(scratch.run(&["ledger", "certificates"]).code, 0);
    let run = scratch.run(&["audit"]);
    assert_faults(
        &run,
        &[
            "sim-k5-draw.cert: missing",
            "stray.CERT: extra",
            "sim-k3-draw.cert: swapped: it proves the statement of sim-k4-draw.cert",
            "sim-k4-draw.cert: swapped: it proves the statement of sim-k3-draw.cert",
            "needed-even-order.cert: altered: its names",
            "slip-missing-u-odd-printed.cert: altered: the catalogue has another statement",
            "theorem1-copy1-true.cert: altered: a proof is no replay proof",
        ],
    );
    assert!(run.stdout.lines().any(|line| line.contains("are draws") && line.ends_with("FAILED")));
}

#[test]
fn damage_to_a_file_or_to_its_line_of_the_ledger_is_named() {
    let scratch = copy();
    let rules = committed("sim-k6-three-rules.cert");
    scratch.write("certificates/sim-k6-three-rules.cert", &rules[..rules.len() - 1]);
    edit(&scratch, LEDGER, |ledger| {
        ledger.replace("sim-k4-draw.cert\t", "sim-k4-draw.cert\t0").replace("sim-k5-draw", "gone")
    });
    assert_faults(
        &scratch.run(&["audit"]),
        &[
            "sim-k6-three-rules.cert: rejected by rule `bytes`",
            "sim-k4-draw.cert: altered: its BLAKE3 is not the ledger's",
            "sim-k5-draw.cert: not in the ledger",
            "gone.cert: extra: it is in the ledger",
        ],
    );
}

#[test]
fn a_ledgers_own_words_are_never_shown_and_are_noted_as_not_verified() {
    let forged = "the first player wins Sim on K3";
    for (scratch, folder, name, only) in [
        (own_folder(), "mine", "a b.cert", &["--ledger-only"][..]),
        (copy(), "certificates", "sim-k3-draw.cert", &[]),
    ] {
        let run = |words: &[&str]| scratch.run(&[words, &[folder], only].concat());
        assert!(!run(&["audit"]).stdout.contains("NOTE"));
        let ledger = format!("{folder}/ledger.txt");
        edit(&scratch, &ledger, |text| text.replace("Sim on K3 is a draw", forged));

        let (text, object) = (run(&["audit"]), run(&["audit", "--json"]).json());
        let notes: Vec<_> = text.stdout.lines().filter(|line| line.starts_with("NOTE")).collect();
        let note = format!(
            "NOTE {name}: the ledger has other words, which are not verified. \
             It proves: Sim on K3 is a draw"
        );
        assert_eq!((text.code, notes), (0, vec![&*note]));
        let files = object["files"].as_array().unwrap().iter();
        let noted: Vec<_> = files.filter(|file| file["ledger_words_differ"] == true).collect();
        assert_eq!((noted.len(), &noted[0]["file"]), (1, &json!(name)));

        assert_eq!(run(&["report", "-o", "page.html"]).code, 0);
        let page = String::from_utf8(scratch.read("page.html")).unwrap();
        assert_eq!(page.matches("The ledger has other words for this").count(), 1);
        for shown in [text.stdout, object.to_string(), page] {
            assert!(!shown.contains(&forged[1..]));
        }
    }
}

#[test]
fn a_ledger_lists_each_file_with_its_hash_and_its_statement() {
    let scratch = own_folder();
    let [k3, k4] = [3, 4].map(|points| {
        let bytes = committed(&format!("sim-k{points}-draw.cert"));
        let text = verify(&bytes).unwrap().canonical_text().to_string();
        let [file, digest] = [&bytes, text.as_bytes()].map(blake3::hash);
        format!("{file}\t{digest}\tSim on K{points} is a draw")
    });
    let wanted = format!("avoidcert ledger 2\na b.cert\t{k3}\nmore/c.cert\t{k4}\n");
    assert_eq!(scratch.read("mine/ledger.txt"), wanted.as_bytes());
    let audit = scratch.run(&["audit", "mine", "--ledger-only", "--json"]).json();
    assert_eq!(audit["files"][1]["statement"], "Sim on K4 is a draw");
    scratch.run(&["audit", "mine"]).assert_fails(1, "a b.cert: extra");
}

#[test]
fn a_fault_of_the_ledger_alone_is_not_summed_up_as_all_verified() {
    let scratch = own_folder();
    let audit = || scratch.run(&["audit", "mine", "--ledger-only"]);
    assert!(audit().stdout.contains("Certificates verified: 2 of 2"));
    fs::remove_file(scratch.path("mine/ledger.txt")).unwrap();
    let run = audit();
    run.assert_fails(1, "The ledger or the folder has 1 fault, beside 2 valid certificates");
    assert!(!run.stdout.contains("Certificates verified"), "{run:?}");
}

#[test]
fn a_folder_is_held_to_its_ledger() {
    let scratch = own_folder();
    scratch.write("mine/a b.cert", committed("sim-k5-draw.cert"));
    fs::rename(scratch.path("mine/more/c.cert"), scratch.path("mine/d.cert")).unwrap();
    scratch.write("outside.cert", committed("sim-k4-draw.cert"));
    edit(&scratch, "mine/ledger.txt", |ledger| {
        format!("{ledger}{}\n", ledger.lines().last().unwrap().replace("more/c", "../outside"))
    });
    assert_faults(
        &scratch.run(&["audit", "mine", "--ledger-only"]),
        &[
            "a b.cert: altered",
            "more/c.cert: missing",
            "d.cert: not in the ledger",
            "../outside.cert: missing",
        ],
    );
}

#[test]
fn a_new_proof_is_told_from_a_new_instance() {
    let scratch = Scratch::new();
    let audit = || scratch.run(&["audit", ".", "--ledger-only"]);
    let solve = |pattern| {
        scratch.run(&["solve", "K4", "--pattern", pattern, "-o", "a.cert", "--json"]).json()
    };
    let digest = solve("P4")["digest"].as_str().unwrap().to_owned();
    scratch.run(&["ledger", "."]);
    scratch.run(&["expand", "a.cert", "-o", "replay"]);
    scratch.write("a.cert", scratch.read("replay"));
    assert_faults(
        &audit(),
        &["a.cert: altered: its BLAKE3 is not the ledger's, though its statement is"],
    );
    solve("K1,3");
    assert_faults(
        &audit(),
        &["a.cert: altered: its BLAKE3 is not the ledger's, and nor is its statement"],
    );
    solve("P4");
    edit(&scratch, "ledger.txt", |ledger| ledger.replace(&digest, &"0".repeat(64)));
    assert_faults(&audit(), &["a.cert: the ledger misstates its digest"]);
}

#[test]
fn a_faulty_ledger_fails_with_its_line() {
    let scratch = own_folder();
    let good = String::from_utf8(scratch.read("mine/ledger.txt")).unwrap();
    for (text, fault) in [
        (String::new(), "ledger.txt:1: expected the line `avoidcert ledger 1`"),
        (good.replace("ledger 2", "ledger 3"), "ledger.txt:1: expected the line"),
        (good.replace("ledger 2", "ledger 1"), "ledger.txt:2: expected a file"),
        (good.replace("c.cert\t", "c.cert "), "ledger.txt:3: expected a file"),
        (good.replace("more/c", "a b"), "ledger.txt:3: a b.cert is listed twice"),
    ] {
        scratch.write("mine/ledger.txt", text);
        scratch.run(&["audit", "mine", "--ledger-only"]).assert_fails(1, fault);
    }
    fs::remove_file(scratch.path("mine/ledger.txt")).unwrap();
    scratch.run(&["audit", "mine", "--ledger-only"]).assert_fails(1, "ledger.txt");
}

#[test]
fn nothing_to_verify_is_no_success() {
    let scratch = Scratch::new();
    scratch.run(&["audit"]).assert_fails(2, "certificates: no such folder");
    scratch.run(&["ledger", "."]).assert_fails(2, "no .cert file");
    scratch.write("ledger.txt", "avoidcert ledger 1\n");
    scratch.run(&["audit", ".", "--ledger-only"]).assert_fails(1, "no certificate to verify");
}

#[test]
fn ledger_keeps_the_old_file_if_a_certificate_fails_or_the_file_is_not_a_ledger() {
    let scratch = own_folder();
    let old = scratch.read("mine/ledger.txt");
    scratch.write("mine/bad.cert", "nonsense");
    scratch.run(&["ledger", "mine"]).assert_fails(1, "bad.cert: rejected by rule `bytes`");
    assert_eq!(scratch.read("mine/ledger.txt"), old);
    scratch.write("mine/ledger.txt", "rent 400\n");
    scratch.run(&["ledger", "mine"]).assert_fails(2, "not an avoidcert ledger");
    assert_eq!(scratch.read("mine/ledger.txt"), b"rent 400\n");
}

#[cfg(unix)]
#[test]
fn odd_files_are_named_and_cannot_forge_the_verdict() {
    let scratch = own_folder();
    scratch.write("mine/x\ns VERIFIED\n\x1b.cert", committed("sim-k3-draw.cert"));
    fs::create_dir(scratch.path("mine/folder.cert")).unwrap();
    let run = scratch.run(&["audit", "mine", "--ledger-only"]);
    assert_faults(
        &run,
        &["x\u{fffd}s VERIFIED\u{fffd}\u{fffd}.cert: unreadable", "folder.cert: unreadable"],
    );
}
