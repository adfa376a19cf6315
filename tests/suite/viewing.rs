//! What `show` and `play` print.

use crate::reference::encoding::Encoding;
use crate::reference::sim::Rulebook;
use crate::strategies::{copy_formula, reduced};
use crate::support::Scratch;
use avoidcert_check::{Board, Certificate, Claim, Construction, Entry, Form, Game, Hypergraph};
use avoidcert_check::{NodeId, Outcome, Policy, Proof, Rules, Statement, Vertex, ZoneNode};
use serde_json::{Value, json};

const SIM: &str = "certificates/sim-k6-three-rules.cert";

fn with_certificates() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_folder("certificates");
    scratch
}

/// A zone proof that Avoider, moving second, wins.
fn zones(vertices: u32, edges: Vec<[u32; 2]>, nodes: Vec<ZoneNode>, names: &[&str]) -> Scratch {
    let edges = edges.iter().map(|edge| edge.map(Vertex).into()).collect();
    let board = Board::Hypergraph(Hypergraph { vertices, edges });
    let claim = Claim::Game(Game { board, rules: Rules::EnforcerFirst }, Outcome::Second);
    let (statement, notes) =
        (Statement::Single(claim), json!({"source": names}).to_string().into());
    let certificate =
        Certificate { statement, form: Form::Short, proofs: vec![Proof::Zones(nodes)], notes };
    let scratch = Scratch::new();
    scratch.write("it.cert", certificate.to_bytes());
    scratch
}

/// The proof pairs the first two vertices, and the other two are left over.
fn two_pairs(names: &[&str]) -> Scratch {
    let nodes = vec![ZoneNode::Stop, ZoneNode::Pair(Vertex(0), Vertex(1), NodeId(0))];
    zones(4, vec![[0, 1]], nodes, names)
}

fn column(turns: &Value, field: &str) -> Vec<String> {
    let turns = turns.as_array().unwrap().iter();
    turns.filter_map(|turn| turn[field].as_str()).map(str::to_owned).collect()
}

#[test]
fn pairs_are_answered_by_name() {
    let run = two_pairs(&["a", "b", "c", "d"]).pipe(&["play", "it.cert"], "d\nb\n");
    assert_eq!(run.code, 0, "{run:?}");
    for expected in [
        "You are Enforcer.",
        "Avoider c   matters no more than d, and keeps the turn order",
        "Avoider a   the partner of b",
        "(a) [b] (c) [d]",
        "Avoider wins: the board is full",
    ] {
        assert!(run.stdout.contains(expected), "{expected} in {}", run.stdout);
    }
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn a_like_exchanges_names_and_a_used_up_zone_opens_a_pair() {
    let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(Vertex);
    let nodes = vec![
        ZoneNode::Stop,
        ZoneNode::Branch(vec![Entry::Reply(b, NodeId(0))]),
        ZoneNode::Pair(c, d, NodeId(1)),
        ZoneNode::Branch(vec![Entry::Reply(a, NodeId(0)), Entry::Like(b)]),
        ZoneNode::Pair(c, d, NodeId(3)),
        ZoneNode::Pair(e, f, NodeId(4)),
    ];
    let names = ["a", "b", "c", "d", "e", "f"];
    let exchanged =
        zones(6, vec![[0, 1], [2, 3]], nodes.clone(), &names).pipe(&["play", "it.cert"], "b");
    assert!(
        exchanged.stdout.contains("Avoider a   as if Enforcer had claimed a;"),
        "{exchanged:?}"
    );

    let board = Board::Hypergraph(Hypergraph { vertices: 4, edges: vec![vec![b], vec![c, d]] });
    let claim = Claim::Game(Game { board, rules: Rules::AvoiderFirst }, Outcome::First);
    let proofs = vec![Proof::Zones(nodes[..3].to_vec())];
    let scratch = Scratch::new();
    scratch.write(
        "it.cert",
        Certificate {
            statement: Statement::Single(claim),
            form: Form::Short,
            proofs,
            notes: vec![],
        }
        .to_bytes(),
    );
    let opened = scratch.pipe(&["play", "it.cert"], "2 4").stdout;
    assert!(
        opened.contains("Avoider 3   opens a pair and leaves 4 to Enforcer (Lemma 2)"),
        "{opened}"
    );
}

#[test]
fn a_deep_proof_is_followed() {
    let pairs = (0..30_000).map(|i| ZoneNode::Pair(Vertex(2 * i), Vertex(2 * i + 1), NodeId(i)));
    let scratch =
        zones(60_000, vec![[0, 1]], [ZoneNode::Stop].into_iter().chain(pairs).collect(), &[]);
    let played = scratch.pipe(&["play", "it.cert"], "60000 1").stdout;
    assert!(played.contains("Avoider 59999 ") && played.contains("Avoider 2 "), "{played}");
    assert!(played.lines().count() < 50);
    scratch.run(&["expand", "it.cert", "-o", "out.cert"]).assert_fails(3, "too large to expand");
}

#[test]
fn undo_and_restart_take_moves_back() {
    let scratch = two_pairs(&["a", "b", "c", "undo"]);
    let run = scratch.pipe(&["play", "it.cert", "--json"], "a undo :undo restart b,c a");
    let states: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let free: Vec<_> =
        states.iter().map(|state| state["legal"].as_array().unwrap().len()).collect();
    assert_eq!((run.code, free), (0, vec![4, 2, 0, 2, 4, 2, 0]));
    assert_eq!((&states[2]["winner"], &states[3]["winner"]), (&json!("avoider"), &Value::Null));
}

#[test]
fn a_bad_piped_move_is_named_with_its_line() {
    let scratch = two_pairs(&["a", "b", "c", "d"]);
    let play = |moves| scratch.pipe(&["play", "it.cert"], moves);
    play("a\nb\n").assert_fails(2, "line 2: `b` is taken; the legal moves are c d");
    play("z").assert_fails(2, "line 1: `z` is not on the board");
    play("undo").assert_fails(2, "no move to undo");
    scratch
        .run(&["show", "it.cert", "--line", "a,a"])
        .assert_fails(2, "move 2 of the line: `a` is taken");
    scratch
        .run(&["show", "it.cert", "--proof", "2"])
        .assert_fails(2, "there is no proof 2; it has 1 (Avoider)");
}

#[test]
fn a_damaged_certificate_is_not_shown_or_played() {
    let scratch = zones(4, vec![[0, 1]], vec![ZoneNode::Stop], &[]);
    for command in ["show", "play"] {
        let run = scratch.run(&[command, "it.cert"]);
        run.assert_fails(1, "rejected by rule `goal`");
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn names_stay_text() {
    let dot =
        two_pairs(&["a\"];x", "b\\N", "&lt;", "<d>"]).run(&["show", "it.cert", "--dot"]).stdout;
    for label in [r#"[label="a\"];x"]"#, r#"[label="b\\N"]"#, r#"[label="&amp;lt;"]"#] {
        assert!(dot.contains(label), "{dot}");
    }
    for unfit in [["a", "b", "c", "\x1b[2J"], ["a", "b", "c", "a"], ["a", "b", "c", "d\ne"]] {
        let shown = two_pairs(&unfit).run(&["show", "it.cert", "--json"]).json();
        assert_eq!(shown["names"], json!(["1", "2", "3", "4"]));
    }
}

#[test]
fn a_reduction_has_the_papers_names_and_a_proof_for_each_side() {
    let scratch = Scratch::new();
    scratch.write("it.cert", reduced(copy_formula(1, true), Construction::AvoiderAvoider).bytes());
    let target = scratch.run(&["show", "it.cert", "--json"]).json();
    let names: Vec<String> = serde_json::from_value(target["names"].clone()).unwrap();
    assert_eq!(names[..12].join(" "), "u1 u2 u3 x1 ~x1 u4 u5 u6 x2 ~x2 a1 a2");
    assert_eq!(names.last().unwrap(), "v0");
    assert_eq!(column(&target["proofs"], "player"), ["satisfier", "first", "second"]);
    assert_eq!(target["proof"], 3);
    let source = scratch.run(&["show", "it.cert", "--proof", "1", "--sets"]).stdout;
    assert!(
        source.contains("{~X1 X2}") && source.contains("- Falsifier ~X1\n  Satisfier ~X2 "),
        "{source}"
    );
    scratch.run(&["show", "it.cert", "--depth", "9"]).assert_fails(3, "too many lines");
}

#[test]
fn sim_replies_and_reasons_are_those_of_the_reference_rules() {
    let shown = with_certificates().run(&["show", SIM, "--json", "--depth", "3"]).json();
    let (names, rules) =
        (shown["names"].as_array().unwrap(), Rulebook::new(6, Policy::Paper).unwrap());
    let edge = |turn: &Value| names.iter().position(|name| *name == turn["move"]).unwrap() as u32;
    let mut positions = vec![[0_u64; 2]];
    for branch in &shown["branches"].as_array().unwrap()[1..] {
        let [red, blue] = positions[branch["parent"].as_u64().unwrap() as usize];
        let (position, reply) = ([red | 1 << edge(&branch["moves"][0]), blue], &branch["moves"][1]);
        let (verdict, points) =
            reply["reason"].as_str().unwrap().split_once(" (mini-board ").unwrap();
        let (points, elsewhere) = points.split_once(')').unwrap();
        let points = points.chars().filter_map(|point| point.to_digit(10)).map(|p| 1 << p).sum();
        assert!(rules.mini_boards(position).contains(&points));
        let left = rules.left(position, points);
        assert!(left[2].contains(&edge(reply)));
        let boards = rules.mini_boards(position).into_iter();
        let mut others: Vec<_> =
            boards.flat_map(|it| rules.left(position, it)[2].clone()).collect();
        others.retain(|other| !left[2].contains(other));
        others.sort_unstable();
        others.dedup();
        let named = elsewhere.trim_start_matches("; other mini-boards leave ").split_whitespace();
        assert!(
            named.eq(others.iter().map(|&it| names[it as usize].as_str().unwrap())),
            "{branch}"
        );
        let deciding = left.iter().position(|moves| moves.len() == 1);
        let expected = deciding
            .map_or("the rules leave a tie".into(), |rule| format!("Rule {} decides", rule + 1));
        assert!(verdict.starts_with(&expected), "{branch}");
        positions.push([position[0], blue | 1 << edge(reply)]);
    }
    assert!(positions.len() > 15 * 13 * 10);
}

#[test]
fn a_line_may_repeat_the_replies_and_reverse_an_edge() {
    let scratch = with_certificates();
    let along = |line| {
        column(
            &scratch.run(&["show", SIM, "--json", "--line", line]).json()["branches"][0]["moves"],
            "move",
        )
    };
    let moves = along("10,54");
    assert_eq!([&moves[0], &moves[2]], ["01", "45"]);
    assert_eq!(along(&moves.join(" ")), moves);
}

#[test]
fn a_weakened_policy_shows_its_losing_line_and_loses_it() {
    let (scratch, file) = (with_certificates(), "certificates/sim-k6-no-rule3.cert");
    let result = "The first player wins: the second player holds the losing set";
    assert!(scratch.run(&["show", file]).stdout.contains(result));
    assert!(scratch.pipe(&["play", file], "auto ".repeat(20)).stdout.contains(result));
}

#[test]
fn the_legitimate_order_binds_the_opponent() {
    let run = with_certificates().pipe(&["play", "certificates/lemma4-copy2-true.cert"], "u2 x2");
    run.assert_fails(2, "`x2` is out of order; the legal moves are x1 ~x1");
}
