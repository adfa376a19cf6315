use crate::provers::replay::{Walk, clique_symmetries, line};
use crate::reference::boards::{clique, edge_between};
use crate::reference::sim::Rulebook;
use crate::reference::values::{Position, mover};
use crate::support::{accepts, certificate, rejects, rejects_at};
use avoidcert_check::{Certificate, Policy, Proof, Replay, Statement, Step};

fn always_wins(policy: Policy, replay: Replay) -> Certificate {
    certificate(Statement::SimPolicy(6, policy, true), [Proof::Replay(replay)])
}

/// Each forgery is the valid proof with one `Seen` step more or less, so nothing else is wrong with it.
#[test]
fn the_proof_must_list_exactly_the_moves_of_the_rules() {
    let rules = Rulebook::new(6, Policy::Paper).unwrap();
    let walk = Walk::new(clique_symmetries(6), |position| rules.moves(position));
    let blue_nodes: Vec<_> = (0..walk.nodes.len()).filter(|&n| mover(walk.nodes[n]) == 1).collect();
    assert_eq!((blue_nodes.len(), walk.nodes.len() - blue_nodes.len()), (304, 204));
    accepts(&always_wins(Policy::Paper, walk.replay()));
    rejects("coverage", &always_wins(Policy::NoRule3, walk.replay()));

    let edited = |node: usize, steps: Vec<Step>| {
        let steps = [walk.steps[..node].concat(), steps, walk.steps[node + 1..].concat()].concat();
        always_wins(Policy::Paper, Replay { steps, ..walk.replay() })
    };
    // After 01 there are eight ties, and all but the first are symmetric to it.
    assert_eq!(walk.steps[1].len(), 8);
    rejects_at("coverage", 1, "1", &edited(1, [&walk.steps[1][..3], &walk.steps[1][4..]].concat()));

    // A move that leads to a node of the proof wins, whether or not the rules give it.
    let other_win = |&node: &usize| {
        let position: Position = walk.nodes[node];
        let (given, allowed) = (rules.moves(position), rules.allowed(position, !0));
        let steps = allowed
            .iter()
            .filter(|edge| !given.contains(edge))
            .filter_map(|&e| walk.seen(position, e));
        let made_before =
            1 + walk.steps[..node].concat().iter().filter(|s| matches!(s, Step::New(_))).count();
        steps
            .into_iter()
            .find(|step| matches!(step, Step::Seen(_, to, _) if (to.0 as usize) < made_before))
            .map(|step| (node, step))
    };
    let (node, step) = blue_nodes.iter().find_map(other_win).unwrap();
    let in_addition = [&[step], &walk.steps[node][..]].concat();
    for steps in [vec![step], in_addition] {
        let details = rejects("coverage", &edited(node, steps));
        assert!(details.contains(&format!("node {node},")), "{details}");
    }
}

fn can_lose(points: u32, policy: Policy, play: &str) -> Certificate {
    let point = |edge: &str, place| u32::from(edge.as_bytes()[place] - b'0');
    let number = |edge| edge_between(&clique(points), point(edge, 0), point(edge, 1)).unwrap();
    let moves: Vec<_> = play.split_whitespace().map(number).collect();
    certificate(Statement::SimPolicy(points, policy, false), [line(&moves)])
}

#[test]
fn a_losing_line_must_follow_its_policy_to_the_end() {
    for (policy, change, play) in [
        (Policy::NoRule2, "without Rule 2", "01 02 12 03 13 04 14 05 15"),
        (Policy::NoRule3, "without Rule 3", "01 02 03 12 04 34 05 13 24 45 23 15 25"),
        (Policy::Rule3First, "with Rule 3 before Rule 2", "01 02 12 03 24 04 13 14 45 05 15"),
        (Policy::WholeBoard, "on the whole board", "01 02 03 12 24 15 23 14 04 05 35 13 45"),
        (Policy::MaximalSets, "with maximal sets", "01 02 03 12 14 34 35 45 15 23 25 04 24"),
    ] {
        let words = format!("the second player can lose Sim on K6 by the three rules {change}");
        assert_eq!(accepts(&can_lose(6, policy, play)), words);
        rejects("choice", &can_lose(6, Policy::Paper, play));
        rejects("choice", &can_lose(6, policy, &play[..play.len() - 3]));
    }
    // P1 may not complete a triangle on the way.
    rejects_at("choice", 4, "1 2 3 6", &can_lose(6, Policy::NoRule3, "01 02 03 12 13"));
}

#[test]
fn a_draw_is_neither_a_win_nor_a_loss() {
    rejects_at("lost", 3, "1 2 3", &can_lose(3, Policy::Paper, "01 02 12"));
    let rules = Rulebook::new(3, Policy::Paper).unwrap();
    let replay = Walk::new(Vec::new(), |position| rules.moves(position)).replay();
    rejects(
        "lost",
        &certificate(Statement::SimPolicy(3, Policy::Paper, true), [Proof::Replay(replay)]),
    );
}

#[test]
fn a_policy_that_is_left_without_a_move_has_lost() {
    let rules = Rulebook::new(5, Policy::NoRule2).unwrap();
    let replay = Walk::new(clique_symmetries(5), |position| rules.moves(position)).replay();
    let forged =
        certificate(Statement::SimPolicy(5, Policy::NoRule2, true), [Proof::Replay(replay)]);
    // K5 has ten edges, and P2 is stuck before they run out.
    let details = rejects("lost", &forged);
    assert!(details.split_once('[').unwrap().1.split(' ').count() < 10, "{details}");
}

#[test]
fn a_policy_needs_three_to_seven_points() {
    for (points, rule) in [(2, "statement"), (3, "choice"), (7, "choice"), (8, "statement")] {
        rejects(rule, &can_lose(points, Policy::Paper, ""));
    }
}
