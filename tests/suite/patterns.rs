//! Several patterns give the copies of any of them.

use crate::reference::boards::{graph, losing_sets};
use crate::reference::general::general_outcome;
use crate::solving::run;
use crate::support::Scratch;
use avoidcert::check::{Board, Claim, Graph, SecondSets, verify};
use std::collections::BTreeSet;

#[test]
fn the_sets_are_the_copies_of_any_pattern_and_the_winner_is_that_of_brute_force() {
    let host = graph(5, [(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4)]);
    let matching = graph(4, [(0, 1), (2, 3)]);
    let triangle = graph(3, [(0, 1), (0, 2), (1, 2)]);
    let spared_path = graph(4, [(0, 1), (1, 2)]);
    let scratch = Scratch::new();
    for (claim, board) in [("edges", Board::Ramsey as fn(_, _) -> _), ("vertices", Board::HGame)] {
        let copies = |patterns: [&Graph; 2]| -> Vec<_> {
            let of = |pattern: &Graph| losing_sets(&board(host.clone(), pattern.clone())).unwrap();
            Vec::from_iter(BTreeSet::from_iter(patterns.into_iter().flat_map(|it| of(it).edges)))
        };
        let line = format!(
            "solve house --claim {claim} --rules maker-maker --pattern 2K2 --pattern K3 \
             --second-pattern K3 --second-pattern P3uK1 -o c --json"
        );
        run(&scratch, &line).json();
        let verified = verify(&scratch.read("c")).unwrap();
        let claims = verified.claims();
        let [Claim::Game(game, outcome)] = claims else { panic!("{claims:?}") };
        assert_eq!(losing_sets(&game.board).unwrap().edges, copies([&matching, &triangle]));
        let second = SecondSets::Listed(copies([&triangle, &spared_path]));
        assert_eq!(game.rules.second_sets, Some(second));
        assert_eq!(general_outcome(game), Some(*outcome));
    }
}

#[test]
fn the_names_are_kept_and_verify_ties_the_certificate() {
    let scratch = Scratch::new();
    scratch.write("host", "a -- b -- c -- d -- a -- c");
    let game = "host --pattern K3 --pattern 2K2 --moves b-a";
    run(&scratch, &format!("solve {game} -o c --json")).json();
    let moves = run(&scratch, &format!("solve {game} --all-moves"));
    assert!(moves.stdout.contains("\nc-d "), "{moves:?}");
    let tie = |options| run(&scratch, &format!("verify c host --moves a-b {options} --json"));
    assert_eq!(tie("--pattern 2K2 --pattern C3").json()["names_agree"], true);
    tie("--pattern K3 --pattern claw").assert_fails(1, "lacks your set {a-b a-c a-d}");
    tie("--pattern K3").assert_fails(1, "listed sets");
}

#[test]
fn a_pattern_given_twice_is_one_pattern() {
    let scratch = Scratch::new();
    run(&scratch, "solve K4 --pattern K4-e -o once --json").json();
    run(&scratch, "solve K4 --pattern K4-e --pattern diamond -o twice --json").json();
    assert_eq!(scratch.read("once"), scratch.read("twice"));
}

#[test]
fn a_plus_is_refused_except_in_the_pattern_of_theorem_3() {
    let scratch = Scratch::new();
    for line in
        ["solve K4 --pattern P3+K1", "solve P3+K1", "solve K4 --rules h-game --pattern P3+K1"]
    {
        run(&scratch, line)
            .assert_fails(2, "write P3vK1 for a join, or P3uK1 for a disjoint union");
    }
    run(&scratch, "solve K4 --pattern P3+I1").assert_fails(2, "write P3vI1 for a join");
    for (options, size) in [
        ("--pattern P3vK1", "4 vertices, 5 edges"),
        ("--pattern P3uK1", "4 vertices, 2 edges"),
        ("--pattern P3+I1 --rules h-game", "4 vertices, 5 edges"),
        ("--pattern K2+I6 --claim vertices", "8 vertices, 13 edges"),
    ] {
        let solved = run(&scratch, &format!("solve K4 {options}"));
        assert!(solved.stdout.contains(size) && solved.stderr.is_empty(), "{solved:?}");
    }
}

#[test]
fn a_file_with_the_name_of_a_graph_gets_a_note() {
    let scratch = Scratch::new();
    scratch.write("paw", "a -- b");
    let file = run(&scratch, "solve K4 --pattern paw");
    assert!(file.stdout.contains("pattern (2 vertices, 1 edge)"), "{file:?}");
    assert!(file.stderr.contains("the pattern is the file paw"), "{file:?}");
}
