//! What statements mean: boards, constructions and Sim's rules, against the references.

use crate::reference::boards::{clique, graph, hypergraph, losing_sets};
use crate::reference::random::{Dice, POLICIES, Seed, check};
use crate::reference::values::{after, outcome, truth};
use crate::reference::{constructions, sim::Rulebook};
use crate::support::{board, claim, formula};
use avoidcert_check::Convention::AvoiderFirst;
use avoidcert_check::{Board, Claim, Construction, Error, Game, Graph, Meter, Outcome, Sim};

#[test]
fn losing_sets_match_the_reference() {
    fn property(seed: Seed) {
        let board = Dice::new(seed).any_board(8);
        assert_eq!(board.sets(&Meter::default()).ok(), losing_sets(&board), "{board:?}");
    }
    check(300, property as fn(Seed));
}

#[test]
fn copies_of_larger_patterns_match_the_reference() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let (host, pattern) = (dice.graph(6), dice.graph(5));
        for board in [Board::HGame(host.clone(), pattern.clone()), Board::Ramsey(host, pattern)] {
            assert_eq!(board.sets(&Meter::default()).ok(), losing_sets(&board), "{board:?}");
        }
    }
    check(100, property as fn(Seed));
}

/// Here the search set by set is often the first to end.
#[test]
fn vertex_sets_in_dense_hosts_match_the_reference() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let mut host = clique(7);
        let rarity = 3 + dice.below(6);
        host.edges.retain(|_| !dice.one_in(rarity));
        let board = Board::HGame(host, dice.graph(7));
        assert_eq!(board.sets(&Meter::default()).ok(), losing_sets(&board), "{board:?}");
    }
    check(100, property as fn(Seed));
}

#[test]
fn a_set_of_vertices_is_not_found_once_for_each_copy_on_it() {
    let cycle = |order| graph(order, (1..order).map(|v| (v - 1, v)).chain([(0, order - 1)]));
    for (host, pattern, sets) in [(11, 11, 1), (12, 11, 12), (14, 10, 1001), (60, 59, 60)] {
        let board = Board::HGame(clique(host), cycle(pattern));
        assert_eq!(board.sets(&Meter::default()).unwrap().edges.len(), sets);
    }
}

/// The order of a target's edges is no part of its definition.
fn sorted((mut game, outcome): (Game, Outcome)) -> (Game, Outcome) {
    match &mut game.board {
        Board::Domination(graph) => graph.edges.sort(),
        Board::HGame(host, pattern) => [host, pattern].into_iter().for_each(|g| g.edges.sort()),
        _ => {}
    }
    (game, outcome)
}

#[test]
fn constructions_and_their_hypotheses_match_the_reference() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let source = match dice.below(8) {
            0..3 => Claim::Formula(dice.formula(4), dice.one_in(2)),
            3 => Claim::Game(dice.game(4), Outcome::First),
            _ => Claim::Game(dice.source(5), dice.pick(&[Outcome::First, Outcome::Second])),
        };
        let mut construction = dice.construction();
        if matches!((&source, &construction), (Claim::Formula(..), Construction::HGame(..))) {
            // The reference takes long over these hosts, which have thousands of edges.
            construction = Construction::AvoiderEnforcer;
        }
        match (
            construction.apply(&source, &Meter::default()),
            constructions::target(&source, &construction),
        ) {
            (Ok(built), Some(expected)) => assert_eq!(sorted(built), expected),
            (Err(Error::Rejected("hypothesis", _)), None) => {}
            other => panic!("{source:?} by {construction:?}: {other:?}"),
        }
    }
    check(200, property as fn(Seed));
}

#[test]
fn the_h_game_counts_the_unintended_copies() {
    let edge = hypergraph(6, [(0..6).collect()]);
    for (h0, copies) in [(clique(2), 45), (graph(3, [(0, 1), (1, 2)]), 52), (graph(6, []), 924)] {
        let (host, pattern) = constructions::theorem3(&edge, 6, &h0).unwrap();
        assert_eq!(
            Board::HGame(host, pattern).sets(&Meter::default()).unwrap().edges.len(),
            copies
        );
    }
}

#[test]
fn one_wide_clause_may_raise_the_rank_above_6() {
    let source = Claim::Formula(formula("aeae", &[&[1, 2, 3, 4]]), true);
    let expected = constructions::target(&source, &Construction::AvoiderEnforcer);
    assert_eq!(Construction::AvoiderEnforcer.apply(&source, &Meter::default()).ok(), expected);
}

#[test]
fn a_clique_is_not_searched_for_in_every_order() {
    assert_eq!(
        Board::HGame(clique(15), clique(14)).sets(&Meter::default()).unwrap().edges.len(),
        15
    );
}

#[test]
fn theorem_3_matches_the_reference_for_each_k() {
    let source =
        claim(board(7, &[&[0, 1, 2, 3, 4, 5], &[1, 2, 3, 4, 5, 6]]), AvoiderFirst, Outcome::First);
    for k in 6..10 {
        let construction = Construction::HGame(k, graph(3, [(0, 2)]));
        let expected = constructions::target(&source, &construction);
        assert_eq!(construction.apply(&source, &Meter::default()).ok().map(sorted), expected);
    }
}

#[test]
fn the_references_keep_the_winner_under_theorem_1() {
    fn property(seed: Seed) {
        let formula = Dice::new(seed).formula(1);
        let source = Claim::Formula(formula.clone(), truth(&formula).unwrap());
        let (game, expected) =
            constructions::target(&source, &Construction::AvoiderEnforcer).unwrap();
        assert_eq!(outcome(&game), Some(expected));
    }
    check(3, property as fn(Seed));
}

#[test]
fn complete_graphs_list_their_edges_in_order() {
    (0..6).for_each(|points| assert_eq!(Graph::complete(points), clique(points)));
}

#[test]
fn the_three_rules_match_the_reference() {
    fn property(seed: Seed) {
        let mut dice = Dice::new(seed);
        let (points, policy) = (dice.pick(&[3, 4, 5, 5, 6, 6, 6, 7]), dice.pick(&POLICIES));
        let (sim, rules) =
            (Sim::new(points, policy).unwrap(), Rulebook::new(points, policy).unwrap());
        let mask = |moves: &Vec<u32>| moves.iter().map(|edge| 1 << edge).sum::<u32>();
        let mut position = [0, 0];
        for turn in 0.. {
            let ([red, blue], allowed) =
                (position.map(|edges| edges as u32), rules.allowed(position, !0));
            // Early positions of large boards have too many allowed sets for a quick test.
            if turn % 2 == 1 && points * (points - 1) / 2 - turn <= 10 {
                let (found, expected) = (sim.mini_boards(red, blue), rules.mini_boards(position));
                assert_eq!(found.len(), expected.len());
                for (inside, points) in found.into_iter().zip(expected) {
                    let left = rules.left(position, points);
                    let moves =
                        [sim.allowed_moves(blue, inside), sim.moves_left(red, blue, inside)];
                    let expected = [&left[0], left.last().unwrap()].map(mask);
                    assert_eq!(moves, expected, "{policy:?} at {position:?}");
                }
            }
            if allowed.is_empty() {
                break;
            }
            // Low edges keep the play on few points, where there are several mini-boards.
            let edge = dice.pick(&allowed).min(dice.pick(&allowed));
            position = after(position, edge);
        }
    }
    check(60, property as fn(Seed));
}
