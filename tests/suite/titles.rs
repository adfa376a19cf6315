//! Products, hypercubes, Hex and rectangles, and what a certificate's board is called.

use crate::reference::encoding::Encoding;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert::{Input, Options, Problem, RulesName, Solver};
use avoidcert_check::{Board, Certificate};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The board's sets, or its graph's edges, by the names of their vertices.
fn named_sets(name: &str) -> BTreeSet<BTreeSet<String>> {
    let mut options = Options::default();
    options.rules = Some(RulesName::MakerBreaker);
    let read = Solver::default().read(Input::name(name), &options).unwrap();
    let Problem::Game(game) = read.problem() else { panic!("no game") };
    let Board::Hypergraph(sets) = &game.board else { panic!("no sets") };
    let names = read.names().unwrap();
    sets.edges.iter().map(|set| set.iter().map(|v| names[v.index()].clone()).collect()).collect()
}

fn listed(text: &str) -> BTreeSet<BTreeSet<String>> {
    text.split(',').map(|set| set.split_whitespace().map(String::from).collect()).collect()
}

#[test]
fn the_new_names_build_their_boards() {
    assert_eq!(named_sets("P2xP3"), listed("a1 a2, a2 a3, b1 b2, b2 b3, a1 b1, a2 b2, a3 b3"));
    assert_eq!(named_sets("Q2"), listed("00 01, 00 10, 01 11, 10 11"));
    assert_eq!(named_sets("K2□K2×K2").len(), 12);
    assert_eq!(named_sets("hex:2"), listed("a1 a2, b1 b2, b1 a2"));
    assert_eq!(named_sets("polyomino:I3,3,2"), listed("a1 b1 c1, a2 b2 c2"));
    for (line, code, reason) in [
        ("solve P2xP2uK1", 2, "not a mixture"),
        ("solve hex:8", 3, "Hex"),
        ("solve Q17", 3, "vertices"),
    ] {
        run(&Scratch::new(), line).assert_fails(code, reason);
    }
}

/// A full board of Hex has just one winner, which a wrong neighbour or a missing path would spoil.
#[test]
fn hex_has_no_draw() {
    let paths = named_sets("hex:3");
    let cells: Vec<_> = itertools::iproduct!(0..3_u8, 0..3_u8).collect();
    let name = |(column, row): (u8, u8)| format!("{}{}", char::from(b'a' + column), row + 1);
    for black in 0..1 << 9 {
        let of = |is_black: bool| {
            cells.iter().enumerate().filter(move |(i, _)| (black >> i & 1 == 1) == is_black)
        };
        let down: BTreeSet<_> = of(true).map(|(_, &cell)| name(cell)).collect();
        let across: BTreeSet<_> =
            of(false).map(|(_, &(column, row))| name((row, column))).collect();
        let [down, across] =
            [down, across].map(|held| paths.iter().any(|path| path.is_subset(&held)));
        assert_ne!(down, across, "{black:b}");
    }
    assert_eq!(run(&Scratch::new(), "solve hex:3 --json").json()["winner"], "maker");
}

/// What `show`, the ledger and the report say, in lower case.
fn everywhere(scratch: &Scratch) -> [String; 3] {
    assert_eq!(run(scratch, "ledger .").code, 0);
    assert_eq!(run(scratch, "report . -o page.html").code, 0);
    let [ledger, page] =
        ["ledger.txt", "page.html"].map(|file| String::from_utf8(scratch.read(file)).unwrap());
    [run(scratch, "show c.cert").stdout, ledger, page].map(|text| text.to_lowercase())
}

#[test]
fn a_board_is_called_by_its_name() {
    for (game, title) in [
        ("mnk:4,3,3 --rules maker-maker", "3 in a row on a 4x3 grid"),
        ("K5 --pattern C5 --rules maker-breaker", "Hamilton cycles on the edges of K5"),
        ("K2vI3 --pattern P3 --claim vertices", "copies of P3 on the vertices of K2vI3"),
        ("P2xP3 --rules maker-breaker-domination --fewest", "the graph P2xP3"),
        ("polyomino:xx/x,3,2 --rules waiter-client", "the polyomino xx/x on a 3x2 grid"),
    ] {
        let scratch = Scratch::new();
        assert_eq!(run(&scratch, &format!("solve {game} -o c.cert --json")).json()["board"], title);
        assert!(
            everywhere(&scratch).iter().all(|text| text.contains(&title.to_lowercase())),
            "{title}"
        );
        let audit = run(&scratch, "audit . --ledger-only --json").json();
        assert_eq!(audit["files"][0]["ledger_words_differ"], false);
    }
}

#[test]
fn a_forged_name_is_never_shown() {
    for (game, notes, forged) in [
        ("mnk:4,3,3 --rules maker-maker", json!({"board": "mnk:3,4,3"}), "in a row"),
        ("mnk:4,3,3 --rules maker-maker", json!({"board": "mnk:4,3,4"}), "in a row"),
        ("mnk:4,3,3 --rules maker-maker", json!({"board": "mnk:99999,99999,3"}), "in a row"),
        (
            "K5 --pattern P5 --rules maker-breaker",
            json!({"board": "K5", "pattern": "C5"}),
            "hamilton",
        ),
        ("P5 --rules domination", json!({"board": "C5"}), "the graph c5"),
        ("P5 --rules domination", json!({"board": "P5 and Go-Moku"}), "go-moku"),
    ] {
        let scratch = Scratch::new();
        assert_eq!(run(&scratch, &format!("solve {game} -o c.cert")).code, 0);
        let honest = Certificate::from_bytes(&scratch.read("c.cert")).unwrap();
        scratch.write(
            "c.cert",
            Certificate { notes: notes.to_string().into_bytes(), ..honest }.to_bytes(),
        );
        assert!(!everywhere(&scratch).iter().any(|text| text.contains(forged)), "{notes}");
    }
}

#[test]
fn the_name_of_a_file_stays_out_of_the_notes() {
    let scratch = Scratch::new();
    scratch.write("K3", "a b\nb c\n");
    let found = run(&scratch, "solve K3 --pattern K3 -o c --json").json();
    assert_eq!(found["board"], Value::Null);
    assert!(!String::from_utf8_lossy(&scratch.read("c")).contains("K3"));
}

#[test]
fn a_root_in_parts_keeps_its_name() {
    let scratch = Scratch::new();
    let script = "avoidcert split mnk:3,3,3 --rules maker-maker --jobs 3 -o jobs && \
        until avoidcert join jobs; do avoidcert work jobs || break; done";
    assert_eq!(scratch.shell(script).code, 0);
    assert_eq!(
        run(&scratch, "show jobs/root.cert --json").json()["board"],
        "3 in a row on a 3x3 grid"
    );
}
