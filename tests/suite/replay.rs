//! Certificates for the minimal checker: `solve --replay`, and those of the papers.

use crate::reference::random::{Dice, Seed, check};
use crate::solving::run;
use crate::spelling::Spelled;
use crate::support::{Scratch, committed};
use avoidcert_check::{Claim, Construction, Layer, Outcome, Statement, verify};
use itertools::Itertools;
use serde_json::Value;

fn needs_lemmas(bytes: &[u8]) -> bool {
    verify(bytes).unwrap().layers().contains(&Layer::Lemmas)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn replay_changes_the_kind_of_proof_and_not_the_statement() {
    fn property(seed: Seed) {
        let scratch = Scratch::new();
        let mut game = Spelled::draw(&scratch, &mut Dice::new(seed), 8);
        let (outcome, arguments) = (game.outcome(), &game.arguments);
        let usual = run(&scratch, &format!("solve {arguments} --json")).json();
        let replayed = run(&scratch, &format!("solve {arguments} --replay -o c --json")).json();
        assert_eq!(replayed["winner"], game.winner(game.reference.start, outcome), "{arguments}");
        assert_eq!(replayed["digest"], usual["digest"], "{arguments}");
        assert!(!needs_lemmas(&scratch.read("c")), "{arguments}");
    }
    check(100, property as fn(Seed));
}

#[test]
fn replay_holds_for_every_file_of_a_stream_and_of_all_moves() {
    let scratch = Scratch::new();
    scratch.write("graphs.g6", "Bw\nCF\n");
    for (game, count) in
        [("graphs.g6 --rules domination", 2), ("mnk:3,3,3 --rules maker-maker --all-moves", 9)]
    {
        for (option, stem, with_lemmas) in [("", "usual", true), ("--replay", "replay", false)] {
            let solved = run(&scratch, &format!("solve {game} {option} -o {stem}{count}.cert"));
            assert_eq!(solved.code, 0, "{solved:?}");
            let mut files = (1..=count).map(|n| scratch.read(&format!("{stem}{count}-{n}.cert")));
            assert_eq!(files.any(|bytes| needs_lemmas(&bytes)), with_lemmas, "{game} {option}");
        }
    }
}

#[test]
fn the_audit_marks_exactly_the_rows_that_need_no_lemma() {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    let audit = scratch.run(&["audit", "--json"]).json();
    let mut marked = 0;
    for row in list(&audit["claims"]) {
        let files = list(&row["files"]);
        let expected = match files.iter().any(|it| needs_lemmas(&committed(it.as_str().unwrap()))) {
            _ if files.is_empty() => Value::Null,
            true => "full".into(),
            false => "minimal".into(),
        };
        assert_eq!(row["checker"], expected, "{row}");
        marked += usize::from(expected == "minimal");
    }
    let table = scratch.run(&["audit"]).stdout;
    let is_marked = |line: &&str| line.trim_end_matches(" *").ends_with(" +");
    assert_eq!(table.lines().filter(is_marked).count(), marked);

    scratch.write("certificates/sim-k6-three-rules.cert", "");
    let damaged = scratch.run(&["audit", "--json"]);
    let damaged: Value = serde_json::from_str(&damaged.stdout).unwrap();
    assert_eq!(damaged["claims"][0]["checker"], Value::Null);
}

#[test]
fn each_construction_has_a_small_replay_for_each_winner_but_enforcer_in_theorem_3() {
    let ledger = String::from_utf8(committed("ledger.txt")).unwrap();
    let files = ledger.lines().skip(1).map(|line| committed(line.split('\t').next().unwrap()));
    let replayed = files.filter(|bytes| bytes.len() <= 1_000_000 && !needs_lemmas(bytes));
    let case = |bytes: Vec<u8>| match verify(&bytes).unwrap().statement() {
        Statement::Reduction(source, construction) => {
            let avoider_wins =
                matches!(source, Claim::Formula(_, true) | Claim::Game(_, Outcome::First));
            Some((construction.clone(), avoider_wins))
        }
        _ => None,
    };
    let cases = replayed.filter_map(case).collect_vec();
    for construction in [
        Construction::AvoiderEnforcer,
        Construction::Lemma7,
        Construction::Uniform,
        Construction::AvoiderAvoider,
        Construction::Domination,
        Construction::DominationSplit,
    ] {
        for avoider_wins in [true, false] {
            let case = (construction.clone(), avoider_wins);
            assert!(cases.contains(&case), "{case:?}");
        }
    }
    assert!(cases.iter().any(|case| matches!(case, (Construction::HGame(..), true))));
}
