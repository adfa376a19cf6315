//! Boards beyond brute force, whose winners are known by an argument.

use crate::support::Scratch;
use avoidcert::check::{Board, Claim, Construction, Formula, Game, Hypergraph, Outcome};
use avoidcert::check::{Quantifier, Rules, Vertex};
use avoidcert::{Limits, Problem, Solver};
use avoidcert_check::{Meter, board_file};

fn outcome(vertices: u32, edges: Vec<Vec<u32>>, rules: Rules) -> Outcome {
    let edges = edges.into_iter().map(|edge| edge.into_iter().map(Vertex).collect()).collect();
    let game = Game { board: Board::Hypergraph(Hypergraph { vertices, edges }), rules };
    match avoidcert::solve(game, Limits::default()).unwrap().verified().claims() {
        [Claim::Game(_, outcome)] => *outcome,
        other => panic!("{other:?}"),
    }
}

/// Each existential variable must copy the universal before it. One more clause makes it false.
fn copy_formula(rounds: i32, truth: bool) -> Formula {
    let quantifier = |v: u32| if v % 2 == 1 { Quantifier::ForAll } else { Quantifier::Exists };
    let prefix = (1..=2 * rounds as u32).map(|v| (quantifier(v), v)).collect();
    let copies = (1..2 * rounds).step_by(2).flat_map(|x| [vec![x, -x - 1], vec![-x, x + 1]]);
    Formula { prefix, clauses: copies.chain((!truth).then(|| vec![2, 2 * rounds])).collect() }
}

/// The Theorem 1 hypergraph, with its vertices relabelled so that nothing hints at the order of play.
fn shuffled(rounds: i32, truth: bool) -> Hypergraph {
    let source = Claim::Formula(copy_formula(rounds, truth), truth);
    let sets = Construction::AvoiderEnforcer
        .apply(&source, &Meter::default())
        .unwrap()
        .0
        .board
        .sets(&Meter::default())
        .unwrap();
    let relabel =
        |edge: &Vec<Vertex>| edge.iter().map(|v| Vertex((v.0 * 7 + 3) % sets.vertices)).collect();
    Hypergraph { edges: sets.edges.iter().map(relabel).collect(), ..sets }
}

#[test]
fn disjoint_pairs_are_safe_for_both_players() {
    let pairs: Vec<_> = (0..1000).map(|pair| vec![2 * pair, 2 * pair + 1]).collect();
    assert_eq!(outcome(2500, pairs.clone(), Rules::AvoiderFirst), Outcome::First);
    assert_eq!(outcome(2500, pairs, Rules::AvoiderAvoider), Outcome::Draw);
}

#[test]
fn the_parity_of_the_harmless_vertices_decides_on_every_width_of_bitboard() {
    for order in [64, 65, 128, 129, 300] {
        for (harmless, winner) in [(3, Outcome::First), (4, Outcome::Second)] {
            let fatal = (harmless..order).map(|v| vec![v]).collect();
            assert_eq!(outcome(order, fatal, Rules::AvoiderAvoider), winner, "{order}");
        }
    }
}

#[test]
fn shuffled_reductions_keep_their_winners() {
    for (truth, winner) in [(true, Outcome::First), (false, Outcome::Second)] {
        let Hypergraph { vertices, edges } = shuffled(3, truth);
        let edges = edges.iter().map(|edge| edge.iter().map(|v| v.0).collect()).collect();
        assert_eq!(outcome(vertices, edges, Rules::AvoiderFirst), winner);
    }
}

#[test]
fn twenty_rounds_take_under_a_megabyte() {
    for truth in [true, false] {
        let source = Problem::Formula(copy_formula(20, truth));
        let certified =
            Solver::default().reduce(source, Construction::AvoiderEnforcer).unwrap().source;
        assert!(
            matches!(certified.verified().claims()[0], Claim::Formula(_, found) if found == truth)
        );
        assert!(certified.bytes().len() < 1_000_000);
    }
}

#[test]
fn both_solvers_write_the_same_bytes_on_any_number_of_threads() {
    let scratch = Scratch::new();
    scratch.write("sets.hgr", board_file(&Board::Hypergraph(shuffled(3, false))));
    for game in ["sim:7", "sets.hgr"] {
        let [one, two, five] = ["1", "2", "5"].map(|threads| {
            scratch.run(&["solve", game, "--threads", threads, "-o", "it.cert", "--json"]).json();
            scratch.read("it.cert")
        });
        assert!(one == two && one == five, "{game}");
    }
}
