//! A stream gives one row for each input, in order, as it arrives.

use crate::reference::boards::hypergraph;
use crate::reference::values::outcome;
use crate::support::{BINARY, Run, Scratch};
use avoidcert::check::{Board, Game, Outcome, Rules};
use itertools::Itertools;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn solve(options: &str, input: impl AsRef<[u8]>) -> Run {
    let line = format!("solve - {options}");
    Scratch::new().pipe(&line.split_whitespace().collect_vec(), input)
}

pub fn rows(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

fn column(run: &Run, field: &str) -> Value {
    rows(run).iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
fn assert_says(row: &Value, field: &str, cause: &str) {
    assert!(row["winner"].is_null() && row[field].as_str().unwrap().contains(cause), "{row}");
}

fn start(options: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.args(["solve", "-", "--json"]).args(options.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn every_input_has_a_row_and_the_gravest_gives_the_exit_code() {
    // The search for copies of I200 among 8,000 vertices is hopeless.
    // The budget keeps the limit on steps from ending it before the clock does.
    let options = "--rules h-game --pattern I200 --timeout 0.5 --budget 1000 --json";
    let run = solve(options, "A_\n:~@|?\n\nB\n:~~~~~~~~\nB\0w\nBw\n");
    run.assert_fails(2, "4 of 6 graphs are unsolved");
    assert_eq!(column(&run, "line"), json!([1, 2, 4, 5, 6, 7]));
    assert_eq!(column(&run, "input"), json!(["A_", ":~@|?", "B", ":~~~~~~~~", "B\0w", "Bw"]));
    let found = rows(&run);
    assert_eq!([&found[0]["winner"], &found[5]["winner"]], ["avoider"; 2]);
    assert_says(&found[1], "limit", "standard input, line 2: the time limit of 0.5 s");
    assert_says(&found[2], "error", "standard input, line 4: the line is cut off");
    assert_says(&found[3], "limit", "line 5: past the limit on vertices");
    assert_says(&found[4], "error", "line 6: a zero byte");

    let lone = solve(options, ":~@|?\n");
    lone.assert_fails(3, "1 of 1 graphs are unsolved");
    assert_eq!(column(&lone, "input"), json!([":~@|?"]));
}

#[test]
fn a_bad_first_line_or_a_board_that_is_no_game_costs_only_its_own_row() {
    for (stream, cause) in [
        ("B\nBw\nBw\n", "line 1: the line is cut off"),
        ("my graphs!\nBw\nBw\n", "line 1: ` ` cannot occur"),
        ("[[0, 1\n[[0, 1]]\n[[1, 2]]\n", "line 1: the line is cut off"),
        ("[[0, 1, 2, 3]]\n[[0, 1]]\n[[1, 2]]\n", "line 1: this is a hypergraph, not a graph"),
    ] {
        let run = solve("--rules domination --json", stream);
        run.assert_fails(2, "1 of 3");
        assert_says(&rows(&run)[0], "error", cause);
    }
}

#[test]
fn rows_come_while_the_producer_is_still_writing() {
    for (options, line) in [
        ("", "Bw"),
        ("--threads 1", ">>graph6<<Bw"),
        ("", r#"{"edges": [[0, 1]]}"#),
        ("--format json-lines", "[[0, 1]]"),
    ] {
        let mut child = start(options);
        let mut printed = BufReader::new(child.stdout.take().unwrap()).lines();
        for number in 1..=3 {
            writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
            let row: Value = serde_json::from_str(&printed.next().unwrap().unwrap()).unwrap();
            assert_eq!(row["line"], number);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_output_ends_the_run_though_the_input_stays_open() {
    let mut child = start("--pattern K3 --rules avoider-avoider --threads 2");
    drop(child.stdout.take());
    let mut producer = child.stdin.take().unwrap();
    // Sim on K12 would never end.
    producer.write_all(b"Bw\nK~~~~~~~~~~~\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}

#[test]
fn ordinary_spellings_give_the_same_rows() {
    for [a, b] in [["Bw", "CF"], ["[[0, 1]]", r#"{"edges": [["é", 2]]}"#]] {
        let plain = format!("{a}\n\n{b}\n");
        let expected = solve("--json", &plain);
        assert_eq!(column(&expected, "line"), json!([1, 3]));
        let windows = format!("\u{feff}{a}\r\n\r\n{b}\r\n");
        for spelling in [
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into_bytes(),
            format!("{a}\r\r{b}\r").into(),
            format!("{a}\r\r\n\r\r\n{b}\r\r\n\x1a").into(),
            format!(" {a}\t\n# a comment\n{b}").into(),
        ] {
            assert_eq!(solve("--json", &spelling).stdout, expected.stdout, "{spelling:?}");
        }
    }
    let remarks = solve("--json", ">A geng\n>>graph6<<Bw\n>Z 1 graphs\n");
    assert_eq!((&remarks.json()["line"], &remarks.json()["input"]), (&json!(2), &json!("Bw")));
}

#[test]
fn json_lines_have_the_brute_force_winners_on_any_number_of_threads() {
    let sets = (0..5_u32).powerset().filter(|set| (2..=3).contains(&set.len())).collect_vec();
    let families = sets.into_iter().combinations(3).step_by(4).collect_vec();
    let line = |edges| format!("{}\n", json!({"vertices": [0, 1, 2, 3, 4], "edges": edges}));
    let stream: String = families.iter().map(line).collect();
    let run = solve("--json --threads 5", &stream);
    let winner = |edges: &Vec<Vec<u32>>| {
        let board = Board::Hypergraph(hypergraph(
            5,
            edges.iter().map(|edge| edge.iter().copied().collect()),
        ));
        let won = outcome(&Game { board, rules: Rules::AvoiderFirst }) == Some(Outcome::First);
        if won { "avoider" } else { "enforcer" }
    };
    assert_eq!(column(&run, "winner"), families.iter().map(winner).collect::<Value>());
    assert_eq!(column(&run, "input"), stream.lines().collect::<Value>());
    assert_eq!(solve("--json --threads 1", &stream).stdout, run.stdout);
}

#[test]
fn a_line_means_what_it_does_alone_and_its_certificate_is_tied_to_it() {
    let lines = [
        "[]",
        r#"[["a", "b"], ["b", "c", "d"]]"#,
        "[[]]",
        r#"{"edges": [[1, 2]], "vertices": [3, 2, 1]}"#,
        r#"{"nodes": [{"id": 0}, {"id": 1}], "links": [{"source": 0, "target": 1}]}"#,
        r#"{"e": [1], "f": [0], "g": [0, 2]}"#,
    ];
    let scratch = Scratch::new();
    let run = scratch.pipe(&["solve", "-", "--json", "-o", "h.cert"], lines.join("\n"));
    assert_eq!(column(&run, "vertices"), json!([0, 4, 0, 3, 2, 3]), "{run:?}");
    for (line, number) in lines.iter().zip(1..) {
        // The comment keeps it from being JSON, so it is read as a document.
        let alone = format!("{line} # alone");
        scratch.pipe(&["verify", &format!("h-{number}.cert"), "-", "--json"], alone).json();
    }
    scratch.pipe(&["solve", "-", "--json", "-o", "lone.cert"], lines[1]).json();
    assert_eq!(scratch.read("lone.cert"), scratch.read("h-2.cert"));
}

#[test]
fn one_game_on_several_lines_is_no_stream() {
    for (options, text, vertices) in [
        ("", "[0, 1]\n[1, 2]\n", 3),
        ("", "[]\n[]\n", 0),
        ("", "[]\n[0, 1]\n", 2),
        ("", "[[0, 1], [1, 2]]\nvertices: [0, 1, 2, 3]\n", 4),
        ("", "[[0, 1],\n[1, 2]]\n", 3),
        ("", "{\"edges\":\n[[0, 1]]\n}\n", 2),
        ("--format edge-list", "[[0, 0], [0, 1]]\n[[0, 1], [1, 1]]\n", 3),
    ] {
        let result = solve(&format!("--json {options}"), text).json();
        assert!(result["vertices"] == vertices && result["line"].is_null(), "{text}: {result}");
    }
}

#[test]
fn a_line_that_could_belong_to_another_is_refused() {
    let run = solve("--json", "[[0, 1]]\n[1, 2]\nvertices: 0 1 2\n[[0, 1],]\n[[0, 1, 1]]\n");
    let found = rows(&run);
    assert_says(&found[1], "error", "line 2: in JSON Lines each line is a list of lists");
    assert_says(&found[2], "error", "line 3: a label cannot stand in JSON Lines");
    assert_says(&found[3], "error", "line 4: the line is not JSON");
    assert_says(&found[4], "error", "line 5: ");
    assert_eq!(solve("--json --format named", "[[0, 1]]\n[[0, 1, 1]]\n").code, 0);
    solve("--all-moves", "[[0, 1]]\n[[1, 2]]\n").assert_fails(2, "expected one graph, found 2");
}

#[test]
fn a_sweep_takes_json_lines_as_sources() {
    let sweep = |stream| Scratch::new().pipe(&["sweep", "-", "--to", "uniform", "--json"], stream);
    assert_eq!(sweep("[[0, 1]]\n{\"edges\": [[0], [1, 2]]}\n").json()["agreed"], 2);
    sweep("[[0, 1]]\n\n[[0\n").assert_fails(2, "line 3: the line is cut off");
}

#[test]
fn a_sweep_warns_of_its_sources_as_solve_does() {
    let warnings = |options: &[&str], stream: &str| {
        Scratch::new().pipe(&[&["sweep", "-", "--to", "uniform"], options].concat(), stream).stderr
    };
    assert_eq!(warnings(&[], "[[0, 1], [1, 2]]\n[[2, 3]]\n[[4]]\n"), "");
    let alike = warnings(&[], &"{\"edges\": [[1, 2, 0.5]]}\n".repeat(30));
    assert!(alike.contains("line 20:") && !alike.contains("line 21:"), "{alike}");
    assert_eq!(alike.matches("further warnings are left out").count(), 1);
}

#[test]
fn a_line_with_only_a_stray_mark_gets_a_row_with_its_error() {
    for good in ["Bw", "[[0, 1], [1, 2]]"] {
        let stream = format!("{good}\n{good}\n\x1a \n>>graph6<<>>graph6<<\n{good}\n");
        let run = Scratch::new().pipe(&["solve", "-", "--json"], stream);
        for line in [3, 4] {
            run.assert_fails(2, &format!("line {line}: the line holds no input"));
        }
        assert_eq!(run.stdout.lines().count(), 5, "{run:?}");
    }
}
