//! The committed Sim certificates and `sim-moves`, against the naive rule book.

use crate::reference::boards::clique;
use crate::reference::encoding::Encoding;
use crate::reference::random::{Dice, Seed, check};
use crate::reference::sim::Rulebook;
use crate::reference::values::{Position, after, mover};
use crate::support::{Scratch, committed};
use avoidcert_check::{Certificate, Error, MoveId, Policy, Proof, Statement, Step, verify};
use itertools::Itertools;
use serde_json::json;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

/// What each permutation of the six points does to the edges.
static RELABELLINGS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let ends: Vec<_> = (0..6).tuple_combinations::<(usize, usize)>().collect();
    let edge = |a, b| ends.iter().position(|&e| e == (a, b) || e == (b, a)).unwrap();
    let edges = |to: Vec<usize>| ends.iter().map(|&(a, b)| edge(to[a], to[b])).collect();
    (0..6).permutations(6).map(edges).collect()
});

fn one_of_each_class(positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
    let (mut seen, mut classes) = (HashSet::new(), Vec::new());
    for position in positions {
        if !seen.contains(&position) {
            let image = |to: &Vec<usize>| {
                position.map(|own| (0..15).map(|e| (own >> e & 1) << to[e]).sum::<u64>())
            };
            seen.extend(RELABELLINGS.iter().map(image));
            classes.push(position);
        }
    }
    classes
}

/// How many classes have P1 to move, and how many P2.
fn classes_by_mover(positions: impl IntoIterator<Item = Position>) -> [usize; 2] {
    let counts = one_of_each_class(positions).into_iter().counts_by(mover);
    [counts[&0], counts[&1]]
}

fn certificate(name: &str) -> Certificate {
    Certificate::from_bytes(&committed(name)).unwrap()
}

fn steps(certificate: &mut Certificate) -> &mut Vec<Step> {
    let Proof::Replay(replay) = &mut certificate.proofs[0] else { panic!("not a replay proof") };
    &mut replay.steps
}

/// The nodes of a replay proof, each with its share of the steps.
fn nodes(steps: &[Step], demanded: impl Fn(Position) -> usize) -> Vec<(Position, Range<usize>)> {
    let (mut positions, mut nodes, mut used) = (vec![[0, 0]], Vec::new(), 0);
    while let Some(&position) = positions.get(nodes.len()) {
        let share = used..used + demanded(position);
        for step in &steps[share.clone()] {
            if let Step::New(MoveId(edge)) = *step {
                positions.push(after(position, edge));
            }
        }
        used = share.end;
        nodes.push((position, share));
    }
    assert_eq!(used, steps.len());
    nodes
}

#[test]
fn the_three_rules_reach_the_known_numbers_of_positions() {
    let rules = Rulebook::new(6, Policy::Paper).unwrap();
    let (mut seen, mut open, mut stuck) = (HashSet::from([[0, 0]]), vec![[0, 0]], Vec::new());
    while let Some(position) = open.pop() {
        let moves = rules.moves(position);
        stuck.extend(moves.is_empty().then_some(position));
        open.extend(
            moves.iter().map(|&edge| after(position, edge)).filter(|&next| seen.insert(next)),
        );
    }
    let labelled = seen.iter().copied().counts_by(mover);
    assert_eq!([labelled[&0], labelled[&1]], [118_453, 182_145]);
    assert_eq!(classes_by_mover(seen), [204, 304]);
    assert!(stuck.iter().all(|&position| mover(position) == 0), "only P1 runs out of moves");
    assert_eq!((stuck.len(), one_of_each_class(stuck).len()), (11_520, 21));
}

#[test]
fn the_certificate_of_the_three_rules_holds_every_class_in_16_kb() {
    let (rules, name) = (Rulebook::new(6, Policy::Paper).unwrap(), "sim-k6-three-rules.cert");
    let nodes = nodes(steps(&mut certificate(name)), |position| rules.moves(position).len());
    assert_eq!(classes_by_mover(nodes.into_iter().map(|node| node.0)), [204, 304]);
    assert!(committed(name).len() <= 16_000);
}

#[test]
fn leaving_out_a_tie_or_playing_another_winning_strategy_is_rejected() {
    let (rules, mut paper) =
        (Rulebook::new(6, Policy::Paper).unwrap(), certificate("sim-k6-three-rules.cert"));
    let nodes = nodes(steps(&mut paper), |position| rules.moves(position).len());
    let ties =
        nodes.into_iter().filter(|(position, share)| mover(*position) == 1 && share.len() > 1);
    let without_tie = ties.step_by(10).map(|(_, share)| {
        let mut forged = paper.clone();
        steps(&mut forged).remove(share.end - 1);
        forged
    });
    let other = Certificate {
        statement: paper.statement.clone(),
        ..certificate("sim-k6-small-strategy.cert")
    };
    let forgeries: Vec<_> = without_tie.chain([other]).collect();
    assert!(forgeries.len() > 5);
    for forged in forgeries {
        let result = verify(&forged.to_bytes());
        assert!(matches!(result, Err(Error::Rejected("coverage", _))), "{result:?}");
    }
}

#[test]
fn the_small_strategy_meets_72_classes_in_4_kb() {
    let (rules, name) = (Rulebook::new(6, Policy::Paper).unwrap(), "sim-k6-small-strategy.cert");
    let demanded = |position| if mover(position) == 0 { rules.moves(position).len() } else { 1 };
    let nodes = nodes(steps(&mut certificate(name)), demanded);
    assert_eq!(classes_by_mover(nodes.into_iter().map(|node| node.0))[0], 72);
    assert!(committed(name).len() <= 4_000);
}

/// Replays the certificate's line by the rule book, and gives its length.
fn losing_line(name: &str) -> (Rulebook, usize) {
    let mut certificate = certificate(name);
    let Statement::SimPolicy(points, policy, false) = certificate.statement else {
        panic!("{name}")
    };
    let (rules, mut position) = (Rulebook::new(points, policy).unwrap(), [0, 0]);
    for step in steps(&mut certificate).iter() {
        let Step::New(MoveId(edge)) = *step else { panic!("{name}") };
        assert!(rules.moves(position).contains(&edge), "{name}");
        position = after(position, edge);
    }
    assert!(
        mover(position) == 1 && rules.allowed(position, !0).is_empty() && !rules.is_full(position)
    );
    (rules, steps(&mut certificate).len())
}

#[test]
fn each_weakened_policy_has_a_shortest_losing_line() {
    let lengths = [
        ("no-rule2", 9),
        ("no-rule3", 13),
        ("rule3-first", 11),
        ("whole-board", 13),
        ("maximal-sets", 13),
    ];
    for (name, known) in lengths {
        let (rules, length) = losing_line(&format!("sim-k6-{name}.cert"));
        assert_eq!(length, known, "{name}");
        let mut layer = vec![[0, 0]];
        for _ in 0..length {
            let successors = |&position: &Position| {
                let moves = rules.moves(position);
                assert!(mover(position) == 0 || !moves.is_empty(), "{name} has a shorter line");
                moves.into_iter().map(move |edge| after(position, edge))
            };
            layer = one_of_each_class(layer.iter().flat_map(successors));
        }
    }
}

#[test]
fn the_three_rules_lose_a_line_on_k7() {
    assert_eq!(losing_line("sim-k7-three-rules.cert").1, 17);
}

#[test]
fn sim_moves_agrees_with_the_rule_book() {
    fn agrees(seed: Seed) -> bool {
        let mut dice = Dice::new(seed);
        let points = dice.pick(&[3, 4, 5, 6, 6, 6, 6, 7]);
        let (rules, ends) = (Rulebook::new(points, Policy::Paper).unwrap(), clique(points).edges);
        let (mut position, mut reached) = ([0, 0], Vec::new());
        while let moves @ [_, ..] = &rules.allowed(position, !0)[..] {
            position = after(position, dice.pick(moves));
            reached.extend((mover(position) == 1).then_some(position));
        }
        let position = dice.pick(&reached);
        let name = |&edge: &u32| format!("{}{}", ends[edge as usize].0.0, ends[edge as usize].1.0);
        let names = |edges: &[u32]| json!(edges.iter().map(name).collect_vec());
        let bits = |set: u64| (0..21).filter(move |bit| set >> bit & 1 == 1);
        let [red, blue] = position.map(|own| bits(own).map(|edge| name(&edge)).join(","));
        let command = [
            "sim-moves",
            "--json",
            "--red",
            &red,
            "--blue",
            &blue,
            "--points",
            &points.to_string(),
        ];
        let answer = Scratch::new().run(&command).json();
        let shown = answer["mini_boards"].as_array().unwrap().iter();
        let shown = shown.map(|board| {
            ["points", "after_rule1", "after_rule2", "after_rule3"].map(|key| board[key].clone())
        });
        let wanted = rules.mini_boards(position).into_iter().map(|board| {
            let left = rules.left(position, board);
            [
                json!(bits(board.into()).collect_vec()),
                names(&left[0]),
                names(&left[1]),
                names(&left[2]),
            ]
        });
        answer["moves"] == names(&rules.moves(position)) && shown.eq(wanted)
    }
    check(60, agrees as fn(Seed) -> bool);
}

#[test]
fn sim_moves_takes_no_edges_in_any_spelling() {
    let scratch = Scratch::new();
    for blue in [&[][..], &["--blue"], &["--blue", "-"], &["--blue", ""]] {
        let answer = scratch.run(&[&["sim-moves", "--json", "--red", "10"], blue].concat()).json();
        assert_eq!(answer["moves"], json!(["02", "03", "04", "05", "12", "13", "14", "15"]));
    }
}

#[test]
fn sim_moves_says_why_a_position_is_refused() {
    for (red, blue, reason) in [
        ("01,06", "02", "--red: \"06\" is no edge"),
        ("01,02", "33", "--blue: \"33\" is no edge"),
        ("012", "-", "\"012\" is no edge"),
        ("é1", "-", "is no edge"),
        ("01,10", "02", "\"10\" is given twice"),
        ("01,02", "02", "02 is both red and blue"),
        ("01,02,12", "34,35", "\"12\" completes a triangle"),
        ("01,02,03,04", "12,13,23", "--blue: \"23\" completes a triangle"),
        ("01", "02", "1 red and 1 blue"),
        ("-", "-", "0 red and 0 blue"),
    ] {
        Scratch::new().run(&["sim-moves", "--red", red, "--blue", blue]).assert_fails(2, reason);
    }
}
