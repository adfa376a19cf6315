use crate::provers::replay::line;
use crate::provers::{legitimate_order, reduction, true_claim};
use crate::reference::boards::{clique, graph};
use crate::reference::random::{Dice, Seed};
use crate::support::{accepts, board, certificate, claim, formula, rejects, rejects_at, single};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, EnforcerFirst};
use avoidcert_check::Outcome::{Draw, First, Second};
use avoidcert_check::{Board, Claim, Construction, Error, Formula, FormulaNode, Game, Graph};
use avoidcert_check::{Meter, Policy, Proof, Quantifier, Statement, Vertex};

fn stop() -> Proof {
    Proof::Formula(vec![FormulaNode::Stop])
}

#[test]
fn a_formula_must_be_closed_and_bind_each_variable_once() {
    let binding = |variables: &[u32]| {
        let prefix = variables.iter().map(|&v| (Quantifier::ForAll, v)).collect();
        single(&Claim::Formula(Formula { prefix, clauses: Vec::new() }, true), stop())
    };
    accepts(&binding(&[i32::MAX as u32, 1]));
    for variables in [&[0][..], &[1 << 31], &[1, 2, 1]] {
        rejects("statement", &binding(variables));
    }
    let using = |literal| {
        let falsify = Proof::Formula(vec![FormulaNode::Falsify(0)]);
        single(&Claim::Formula(formula("a", &[&[], &[literal]]), false), falsify)
    };
    accepts(&using(-1));
    for literal in [0, 2, -2, i32::MIN] {
        rejects("statement", &using(literal));
    }
}

#[test]
fn a_hypergraph_must_stay_on_its_vertices() {
    let with =
        |vertex| single(&claim(board(2, &[&[], &[vertex]]), AvoiderFirst, Second), line(&[]));
    accepts(&with(1));
    rejects("statement", &with(2));
}

#[test]
fn every_graph_must_be_simple() {
    let places: [fn(Graph) -> Result<(), Error>; 6] = [
        |graph| Board::Domination(graph).sets(&Meter::default()).map(drop),
        |graph| Board::HGame(graph, clique(2)).sets(&Meter::default()).map(drop),
        |graph| Board::HGame(clique(2), graph).sets(&Meter::default()).map(drop),
        |graph| Board::Ramsey(graph, clique(2)).sets(&Meter::default()).map(drop),
        |graph| Board::Ramsey(clique(2), graph).sets(&Meter::default()).map(drop),
        |graph| {
            Construction::HGame(6, graph)
                .apply(&claim(board(0, &[]), AvoiderFirst, First), &Meter::default())
                .map(drop)
        },
    ];
    for build in places {
        let with = |a, b| {
            build(Graph {
                vertices: 3,
                edges: vec![(Vertex(0), Vertex(1)), (Vertex(a), Vertex(b))],
            })
        };
        assert_eq!(with(1, 2), Ok(()));
        for (a, b) in [(0, 1), (1, 1), (2, 1), (1, 3)] {
            assert!(matches!(with(a, b), Err(Error::Rejected("statement", _))), "{a} {b}");
        }
    }
}

#[test]
fn rules_must_suit_the_board_and_the_outcome() {
    let draw = |board, rules| {
        certificate(Statement::Single(claim(board, rules, Draw)), [line(&[]), line(&[])])
    };
    accepts(&draw(board(0, &[]), AvoiderAvoider));
    rejects("statement", &draw(board(0, &[]), AvoiderFirst));
    rejects("statement", &draw(board(0, &[]), EnforcerFirst));
    rejects("statement", &draw(board(0, &[&[]]), AvoiderAvoider));
    rejects("statement", &draw(Board::Domination(clique(0)), AvoiderAvoider));
}

#[test]
fn each_claim_takes_its_own_proofs_and_no_more() {
    let (truth, win) =
        (Claim::Formula(formula("", &[]), true), claim(board(0, &[]), AvoiderFirst, First));
    let pair =
        |proofs: &[Proof]| certificate(Statement::Pair([truth.clone(), win.clone()]), proofs);
    accepts(&pair(&[stop(), line(&[])]));
    for proofs in [
        &[][..],
        &[stop()],
        &[line(&[]), stop()],
        &[stop(), stop()],
        &[stop(), line(&[]), line(&[])],
    ] {
        rejects("proofs", &pair(proofs));
    }
    rejects("proofs", &single(&claim(board(0, &[]), AvoiderAvoider, Draw), line(&[])));
    rejects("proofs", &certificate(Statement::SimPolicy(6, Policy::Paper, true), [stop()]));
}

#[test]
fn a_source_must_meet_the_hypotheses() {
    let applies = |construction: &Construction, source: &Claim| match construction
        .apply(source, &Meter::default())
    {
        Ok(_) => true,
        Err(_) => {
            let statement = Statement::Reduction(source.clone(), construction.clone());
            rejects("hypothesis", &certificate(statement, [])).is_empty()
        }
    };
    let first = |order, edges: &[&[u32]]| claim(board(order, edges), AvoiderFirst, First);
    let (rank_6, rank_7) = (first(8, &[&[0, 1, 2, 3, 4, 5]]), first(8, &[&[0, 1, 2, 3, 4, 5, 6]]));
    let h_game = Construction::HGame;
    for (construction, good, bad) in [
        (Construction::AvoiderEnforcer, Claim::Formula(formula("", &[]), true), rank_6.clone()),
        (Construction::Lemma7, first(1, &[&[]]), first(1, &[])),
        (Construction::Lemma7, rank_7.clone(), claim(Board::Sim(3), AvoiderFirst, First)),
        (Construction::Lemma7, rank_7.clone(), claim(board(1, &[&[0]]), AvoiderAvoider, Second)),
        (Construction::Uniform, rank_6.clone(), rank_7.clone()),
        (Construction::AvoiderAvoider, rank_6.clone(), rank_7.clone()),
        (Construction::AvoiderAvoider, first(2, &[]), first(3, &[])),
        (Construction::AvoiderAvoider, first(2, &[]), claim(board(2, &[]), EnforcerFirst, First)),
        (Construction::Domination, first(1, &[&[0]]), first(1, &[])),
        (Construction::DominationSplit, first(2, &[]), first(1, &[])),
        (h_game(6, clique(2)), rank_6.clone(), rank_7),
    ] {
        assert!(applies(&construction, &good), "{construction:?}");
        assert!(!applies(&construction, &bad), "{construction:?}");
    }
    assert!(applies(&h_game(6, graph(6, [])), &rank_6));
    assert!(!applies(&h_game(6, graph(5, [])), &rank_6));
    assert!(!applies(&h_game(5, clique(2)), &rank_6));
}

#[test]
fn a_reduction_needs_both_sides() {
    let source = true_claim(Game { board: board(2, &[&[0]]), rules: AvoiderFirst.into() });
    let valid = reduction(source, Construction::Lemma7, &mut Dice::new(Seed(0))).unwrap();
    accepts(&valid);
    for side in 0..2 {
        let mut forged = valid.clone();
        forged.proofs[side] = line(&[]);
        rejects("choice", &forged);
    }
}

#[test]
fn the_legitimate_order_proves_nothing_about_free_play() {
    let source = Claim::Formula(formula("ae", &[&[1]]), false);
    let mut restricted = legitimate_order(&source);
    accepts(&restricted);
    restricted.statement = Statement::Reduction(source, Construction::AvoiderEnforcer);
    rejects_at("coverage", 0, "", &restricted);
}
