//! Where a deadline decides, every command says who was timed, and what did not happen in time.

use crate::solving::run;
use crate::support::{Run, Scratch};
use serde_json::{Value, json};

/// Dominator needs three vertices to dominate this path, and has one turn.
const PATH: &str = "P6 --rules maker-breaker-domination --first dominator --within 1";
const TOO_LATE: &str = "Staller cannot force a win within 1 turn in the Maker-Breaker domination";

fn rows(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn winner_and_timed(found: &Value) -> Value {
    json!([found.get("winner").unwrap(), found["timed"]])
}

#[test]
fn only_a_deadline_that_decides_is_named_and_it_leaves_domination_with_no_winner() {
    let scratch = Scratch::new();
    for (arguments, expected, opening) in [
        (PATH, json!([null, "staller"]), TOO_LATE),
        ("P5 --rules domination --within 1", json!([null, "staller"]), "Staller cannot be forced"),
        ("P5 --rules domination --within 3", json!(["dominator", null]), "Dominator wins"),
        ("P6 --rules maker-breaker-domination --within 3", json!(["dominator", null]), "Dominator"),
        ("P5 --rules maker-breaker-domination --within 1", json!([null, "staller"]), "Staller can"),
        (
            "P3 --rules maker-breaker-domination --within 2",
            json!(["staller", null]),
            "Staller wins",
        ),
        ("sim:5 --rules maker-breaker --within 3", json!(["breaker", "maker"]), "Maker cannot"),
        ("sim:5 --rules maker-breaker --within 4", json!(["maker", null]), "Maker wins"),
        ("sim:5 --rules avoider-enforcer --within 2", json!(["avoider", "avoider"]), "Avoider can"),
        ("sim:6 --within 3", json!(["draw", "both"]), "neither player can force a win by the"),
    ] {
        for command in ["solve -o it.cert", "verify it.cert"] {
            let found = run(&scratch, &format!("{command} {arguments} --json")).json();
            assert_eq!(winner_and_timed(&found), expected, "{command} {arguments}");
            assert!(found["statement"].as_str().unwrap().starts_with(opening), "{found}");
        }
    }
}

#[test]
fn no_command_says_that_dominator_wins_or_cannot_lose() {
    let scratch = Scratch::new();
    for line in [
        &format!("mkdir d && avoidcert solve {PATH} -o d/it.cert"),
        &format!("avoidcert verify d/it.cert {PATH}"),
        &format!("avoidcert export {PATH} --winner dominator"),
        "avoidcert-check d/it.cert",
        "avoidcert show d/it.cert --depth 2",
        "avoidcert show d/it.cert --json",
        "avoidcert show d/it.cert --svg",
        "yes auto | avoidcert play d/it.cert",
        "avoidcert ledger d && cat d/ledger.txt",
        "avoidcert audit d --ledger-only",
        "avoidcert report d -o page.html && cat page.html",
    ] {
        let Run { code, stdout, .. } = scratch.shell(line);
        assert!(code == 0 && stdout.contains("Staller cannot force a win"), "{line}: {stdout}");
        for overclaim in ["Dominator wins", "Dominator cannot lose"] {
            assert!(!stdout.contains(overclaim), "{line}: {stdout}");
        }
    }
}

#[test]
fn in_a_stream_a_solved_row_with_no_winner_has_a_statement_and_an_unsolved_one_has_none() {
    let arguments = ["solve", "-", "--rules", "domination", "--within", "1", "--json"];
    let found = rows(&Scratch::new().pipe(&arguments, "DhC\nB\n"));
    let fields = |row: &Value| ["statement", "timed", "error"].map(|it| row.get(it).is_some());
    assert!(found.iter().all(|row| row.get("winner") == Some(&Value::Null)));
    assert_eq!([fields(&found[0]), fields(&found[1])], [[true, true, false], [false, false, true]]);
}

#[test]
fn a_move_that_only_holds_out_is_no_win() {
    let scratch = Scratch::new();
    for (arguments, value, result) in [
        (PATH, "no loss", "Staller cannot force a win in time"),
        (
            "C6 --rules domination --first dominator --within 2",
            "no win",
            "Staller cannot be forced to complete a closed neighbourhood in time",
        ),
        ("sim:4 --rules maker-breaker --within 2", "loss", "Maker cannot force a win in time"),
        ("sim:4 --within 2", "draw", "neither player can force a win in time"),
    ] {
        let table = run(&scratch, &format!("solve {arguments} --all-moves")).stdout;
        assert_eq!(table.matches(&format!("  {value:7}  {result}\n")).count(), 6, "{table}");
    }
}

#[test]
fn play_says_what_did_not_happen_in_time() {
    let scratch = Scratch::new();
    scratch.write("race.pg", "#positions a b c\n#times 1 2\n#blackturns 1\n#blackwins\na b\n");
    for (arguments, expected, result) in [
        (
            PATH,
            json!([null, "staller"]),
            "Staller has not completed a closed neighbourhood in time",
        ),
        ("race.pg", json!([null, "black"]), "Black has not completed a winning set in time"),
        (
            "sim:4 --rules maker-breaker --within 2",
            json!(["breaker", "maker"]),
            "Maker has not completed a winning set in time",
        ),
        (
            "sim:4 --within 2",
            json!(["draw", "both"]),
            "neither player has completed a losing set in time",
        ),
    ] {
        run(&scratch, &format!("solve {arguments} -o it.cert --json")).json();
        let states = rows(&scratch.shell("yes auto | avoidcert play it.cert --json"));
        let (first, last) = (&states[0], states.last().unwrap());
        assert_eq!(winner_and_timed(first), json!([null, null]));
        let certain = first["result"].as_str().unwrap();
        assert!(certain.contains("can no longer complete") && certain.ends_with("in time"));
        assert_eq!((winner_and_timed(last), &last["result"]), (expected, &json!(result)));
    }
}

#[cfg(unix)]
#[test]
fn a_game_in_parts_is_worded_alike_before_and_after_it_is_settled() {
    let scratch = Scratch::new();
    let game = "C10 --rules maker-breaker-domination --within 3";
    let split = run(&scratch, &format!("split {game} --jobs 2 -o d --json")).json();
    assert_eq!(split["aims"][0]["claim"], "Staller cannot force a win in time");
    let rounds =
        "for round in 1 2 3 4 5 6 7 8; do avoidcert work d; avoidcert join d && break; done";
    scratch.shell(rounds);
    let joined = run(&scratch, "join d --json").json();
    assert_eq!(winner_and_timed(&joined), json!([null, "staller"]));
}

#[cfg(unix)]
#[test]
fn a_sweep_matches_timed_results_and_counts_holding_out_as_no_win() {
    let scratch = Scratch::new();
    for (rules, winner, holding_out) in [
        ("maker-breaker-domination", "staller", "not-staller"),
        ("domination", "dominator", "not-dominator"),
    ] {
        let sweep = |options: &str| {
            let sides = format!("--source-rules {rules} --rules {rules} {options}");
            run(
                &scratch,
                &format!("sweep --source graph --vertices 5 --all --reduction cat {sides}"),
            )
        };
        let same = sweep("--source-within 2 --within 2 --json").json();
        assert_eq!(same["agreed"], same["tried"]);
        let tally = same["target_winners"].as_object().unwrap();
        assert!(tally.len() == 2 && tally[winner] != 0 && tally[holding_out] != 0, "{same}");
        assert!(same["sweep"]["reduction"].as_str().unwrap().contains("Staller cannot"));
        // Three turns each fill the board, so the deadline changes no result.
        assert_eq!(sweep("--within 3").code, 0);
        sweep("--within 1").assert_fails(1, "Staller cannot");
    }
}

#[test]
fn a_ledger_with_the_released_words_passes_and_todays_are_shown() {
    let (scratch, folder) = (Scratch::new(), "tests/frozen/v2-deadlines");
    scratch.copy_folder(folder);
    let ledger = String::from_utf8(scratch.read(&format!("{folder}/ledger.txt"))).unwrap();
    let audit = scratch.run(&["audit", folder, "--ledger-only"]);
    assert!(audit.code == 0 && audit.stdout.contains(TOO_LATE), "{audit:?}");
    for released in ["Dominator wins", "Staller wins", "Breaker wins", "is a draw", "0 sets"] {
        assert!(ledger.contains(released) && !audit.stdout.contains(released), "{released}");
    }
}
