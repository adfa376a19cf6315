//! What the report says. `tests/browser` checks how it behaves.

use crate::solving::run;
use crate::support::{Run, Scratch, committed};
use base64::prelude::{BASE64_STANDARD, Engine};

/// Without the scripts that end it.
fn page(scratch: &Scratch) -> String {
    let page = String::from_utf8(scratch.read("report.html")).unwrap();
    page.split_once("<script").unwrap().0.into()
}

#[test]
fn the_page_has_every_claim_file_and_hash_and_needs_no_other_file() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    assert_eq!(scratch.run(&["report", "-o", "report.html", "--json"]).json()["verified"], true);
    let (page, audit) = (page(&scratch), scratch.run(&["audit", "--json"]).json());
    for claim in audit["claims"].as_array().unwrap() {
        for field in ["claim", "proved", "verdict"] {
            assert!(page.contains(claim[field].as_str().unwrap()), "{claim}");
        }
    }
    for file in audit["files"].as_array().unwrap() {
        let name = file["file"].as_str().unwrap();
        let bytes = scratch.read(&format!("certificates/{name}"));
        let (_, entry) = page.split_once(&format!("id=\"file-{name}\"")).unwrap();
        let (entry, _) = entry.split_once("<details").unwrap();
        assert!(entry.contains(&format!("base64,{}\"", BASE64_STANDARD.encode(&bytes))), "{name}");
        let (size, hash) = (format!(">{} bytes", bytes.len()), blake3::hash(&bytes).to_string());
        assert!(entry.contains(&size) && entry.contains(&hash), "{entry}");
        assert!(entry.contains(&file["statement"].as_str().unwrap()[1..]), "{entry}");
    }
    for absent in ["FAILED", "did not pass", "http:", "https:", "src="] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn a_failed_audit_still_gets_its_page() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch.write("certificates/slip-padding-printed.cert", "damaged");
    scratch.write("certificates/a&lt;b.cert", "");
    let run = scratch.run(&["report", "certificates", "-o", "report.html"]);
    run.assert_fails(1, "FAILED slip-padding-printed.cert: rejected");
    for expected in
        ["✗ Not verified", "slip-padding-printed.cert did not pass", "a&amp;lt;b.cert: extra"]
    {
        assert!(page(&scratch).contains(expected), "{expected}");
    }
    scratch.run(&["report", "nowhere", "-o", "other.html"]).assert_fails(2, "nowhere");
    assert!(!scratch.path("other.html").exists());
}

#[test]
fn every_link_has_its_target_and_every_counterexample_its_card() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    assert_eq!(scratch.run(&["report", "-o", "report.html"]).code, 0);
    let (page, audit) = (page(&scratch), scratch.run(&["audit", "--json"]).json());
    for link in page.split("href=\"#").skip(1) {
        let (id, _) = link.split_once('"').unwrap();
        assert_eq!(page.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
    }
    let refutes = ["fails as printed", "a reading fails", "hypothesis needed"];
    let claims = audit["claims"].as_array().unwrap().iter();
    for claim in claims.filter(|claim| refutes.contains(&claim["verdict"].as_str().unwrap())) {
        for name in claim["files"].as_array().unwrap() {
            let stem = name.as_str().unwrap().trim_end_matches(".cert");
            assert!(page.contains(&format!("id=\"card-{stem}\"")), "{stem}");
        }
    }
}

/// The expected words are those of `docs/slips.md`.
#[test]
fn the_cards_mark_what_differs_and_name_the_winners() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    assert_eq!(scratch.run(&["report", "-o", "report.html"]).code, 0);
    let page = page(&scratch).replace('\u{a0}', " ");
    for (stem, expected) in [
        ("slip-clause-index-three-rounds-printed", ["(+): {x2, u13},", "(−): {x2, u7},"]),
        ("slip-clause-index-unit-printed", ["Avoider, since the formula is true", "Then Avoider"]),
        ("slip-missing-u-odd-printed", ["Filled: u7, u8, u9,", "Then Enforcer wins"]),
        ("slip-roles-dominator-avoids-first-printed", ["Dominator, since Avoider", "a, b, C1.1;"]),
        ("slip-padding-printed", ["C1.5, C1.6; the padding", "<strong>Enforcer</strong>, with"]),
        ("needed-even-order", ["The second player, since Enforcer", "it is a draw"]),
        ("needed-cover-deleted", ["Dashed: b, C2.1, C2.2", "Then Staller wins"]),
        ("needed-cover-kept", ["<dt>No repair", "Staller holds the losing set {b}"]),
        ("slip-roles-dominator-avoids-first-printed", ["{a b} {C1.1 C1.2}", "<dt>Right reading"]),
    ] {
        let (_, card) = page.split_once(&format!("id=\"card-{stem}\"")).unwrap();
        let (card, _) = card.split_once("</figure>").unwrap();
        assert!(expected.iter().all(|words| card.contains(words)), "{expected:?} in {card}");
    }
}

#[test]
fn the_count_of_repairs_is_the_same_in_the_summary_and_on_the_cards() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    assert_eq!(scratch.run(&["report", "-o", "report.html"]).code, 0);
    let page = page(&scratch);
    let groups = page.split("<h3 class=\"finding\">").skip(1);
    let repaired: Vec<_> = groups.filter(|group| group.contains("<dt>Repair")).collect();
    assert!(repaired.len() == 1 && repaired[0].contains("fails as printed"));
    assert!(page.contains("fails as printed: 1<") && page.contains("holds as repaired: 1<"));
}

#[test]
fn the_rules_and_the_aim_follow_the_game() {
    for (game, expected) in [
        (
            "mnk:3,3,3 --rules maker-breaker --bias 1:2",
            ["Maker claims 1 vertex and Breaker claims 2", "You are Maker: try to complete"],
        ),
        ("sim:6", ["a whole losing set loses. If nobody does", "Click an edge"]),
        (
            "P5 --rules domination --within 1",
            ["stops after 2 turns", "shows that Staller cannot be forced"],
        ),
        ("K4 --pattern K3 --rules waiter-client", ["offers 2 free edges", "make Client complete"]),
        (
            "C8 --rules maker-maker-domination",
            ["some vertex of every set wins", "hit every set first"],
        ),
    ] {
        let scratch = Scratch::new();
        run(&scratch, &format!("solve {game} -o it.cert --json")).json();
        run(&scratch, "ledger . --json").json();
        assert_eq!(report(&scratch, ".").code, 0);
        let page = page(&scratch);
        assert!(expected.iter().all(|words| page.contains(words)), "{game}: {page}");
        assert!(!page.contains("does not check the names"), "{game}");
    }
}

#[test]
fn each_kind_of_damage_is_put_in_words() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    let put = |name: &str, bytes: &[u8]| scratch.write(&format!("certificates/{name}"), bytes);
    let draw = committed("sim-k3-draw.cert");
    put("sim-k3-draw.cert", &draw[..draw.len() - 2]);
    put("sim-k4-draw.cert", b"");
    put("sim-k5-draw.cert", b"avoidcert\x01\x63");
    for gone in ["sim-k7-winner.cert", "ledger.txt"] {
        std::fs::remove_file(scratch.path(&format!("certificates/{gone}"))).unwrap();
    }
    let report = scratch.run(&["report", "-o", "report.html"]).stderr;
    for text in [report, scratch.run(&["audit"]).stdout, page(&scratch).replace(['“', '”'], "`")]
    {
        for fault in [
            "cut short or damaged: the file ends before its contents do",
            "sim-k4-draw.cert: rejected by rule `bytes`: the file is empty",
            "cut short or damaged: the file holds a value that the format does not have",
            "sim-k7-winner.cert: missing",
            "ledger.txt: missing",
        ] {
            assert!(text.contains(fault), "{fault} in {text}");
        }
        for absent in ["UnexpectedEnd", "OtherString", "os error", " 0 B"] {
            assert!(!text.contains(absent), "{absent}");
        }
    }
    assert!(page(&scratch).contains("failed, and the folder or its ledger has a problem."));
}

fn with_own_folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder("examples");
    let made = scratch.shell(
        "mkdir own && avoidcert solve examples/fano.txt -o own/fano.cert &&
         avoidcert solve sim:5 -o own/sim.cert && avoidcert ledger own",
    );
    assert_eq!(made.code, 0, "{made:?}");
    scratch
}

fn report(scratch: &Scratch, options: &str) -> Run {
    run(scratch, &format!("report {options} -o report.html"))
}

#[test]
fn an_own_folder_gets_its_statements_digests_boards_and_games() {
    let scratch = with_own_folder();
    let result = report(&scratch, "own --json").json();
    assert_eq!([&result["verified"], &result["papers"]], [true, false]);
    let (page, audit) = (page(&scratch), run(&scratch, "audit own --ledger-only --json").json());
    for file in audit["files"].as_array().unwrap() {
        for field in ["file", "statement", "digest", "blake3"] {
            assert!(page.contains(file[field].as_str().unwrap()), "{file}");
        }
    }
    // A draw has a strategy for each player.
    for each in ["aria-label=\"The board\"", "The rules.", "Your aim."] {
        assert_eq!(page.matches(each).count(), 3, "{each}");
    }
    assert_eq!(page.matches("does not check the names").count(), 1);
    for absent in ["FAILED", "`", "Gledel", "http:", "https:", "src="] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn a_fault_in_an_own_folder_fails_and_is_not_drawn() {
    let scratch = with_own_folder();
    run(&scratch, "solve sim:4 -o own/sim.cert --json").json();
    report(&scratch, "own").assert_fails(1, "FAILED sim.cert: altered");
    assert!(page(&scratch).contains("✗ Not verified"));
    assert!(page(&scratch).contains("claimed in the ledger: <q>Sim on K5 is a draw</q>"));
    for only_fanos in ["aria-label=\"The board\"", ">Download<"] {
        assert_eq!(page(&scratch).matches(only_fanos).count(), 1, "{only_fanos}");
    }
    std::fs::remove_file(scratch.path("own/ledger.txt")).unwrap();
    report(&scratch, "own").assert_fails(1, "`avoidcert ledger DIR` writes");
    std::fs::create_dir(scratch.path("empty")).unwrap();
    report(&scratch, "empty").assert_fails(1, "there is no certificate to verify");
}

#[test]
fn what_remains_of_the_papers_folder_is_not_taken_for_an_own_one() {
    let scratch = with_own_folder();
    scratch.write("own/sim-k6-three-rules.cert", committed("sim-k6-three-rules.cert"));
    run(&scratch, "ledger own --json").json();
    report(&scratch, "own").assert_fails(1, "since it has sim-k6-three-rules.cert");
    assert_eq!(report(&scratch, "own --ledger-only --json").json()["verified"], true);
    std::fs::remove_file(scratch.path("own/sim-k6-three-rules.cert")).unwrap();
    report(&scratch, "own").assert_fails(1, "audited as the papers' folder");
}

#[test]
fn every_frozen_kind_of_certificate_has_a_page() {
    let scratch = Scratch::new();
    let kinds =
        [("v1", "Theorem"), ("v2", "Maker"), ("v2-parts", "id=\"parts\""), ("v3", "Waiter")];
    for (folder, more) in kinds {
        scratch.copy_folder(&format!("tests/frozen/{folder}"));
        report(&scratch, &format!("tests/frozen/{folder} --ledger-only --json")).json();
        let page = page(&scratch);
        assert!(page.contains(more) && !page.contains("cannot be shown"), "{folder}");
    }
}
