//! The limits of `spec/bytes.md`, where they are cheap to reach. `oversized` has the costly cases.

use crate::provers::replay::line;
use crate::reference::boards::{clique, graph, hypergraph};
use crate::reference::encoding::Encoding;
use crate::support::{accepts, board, certificate, claim, formula, rejects, single};
use avoidcert_check::Convention::{AvoiderFirst, EnforcerFirst};
use avoidcert_check::Outcome::{First, Second};
use avoidcert_check::{Board, Certificate, Claim, Construction, EdgeId, Entry, Error, FormulaNode};
use avoidcert_check::{Hypergraph, Limit, Meter, NodeId, Proof, Replay, Statement, Symmetry};
use avoidcert_check::{SymmetryId, Vertex, ZoneNode, under_budget, verify, verify_with};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[track_caller]
fn is_past(limit: &str, bytes: &[u8]) {
    let error = verify(bytes).map(drop).unwrap_err();
    assert!(matches!(error, Error::Limit(_)) && error.to_string().contains(limit), "{error}");
}

fn avoider_wins(board: Board, proof: Proof) -> Certificate {
    single(&claim(board, AvoiderFirst, First), proof)
}

fn at_once(board: Board) -> Certificate {
    avoider_wins(board, Proof::Zones(vec![ZoneNode::Stop]))
}

fn reduced(board: Board, construction: Construction) -> Vec<u8> {
    certificate(Statement::Reduction(claim(board, AvoiderFirst, First), construction), [])
        .to_bytes()
}

#[test]
fn file_size() {
    let zeros = vec![0; (512 << 20) + 1];
    is_past("file size", &zeros);
    assert!(matches!(verify(&zeros[1..]), Err(Error::Rejected("bytes", _))));
}

#[test]
fn vertices() {
    accepts(&at_once(board(65_536, &[])));
    for too_many in [65_537, u32::MAX] {
        let empty = || graph(too_many, []);
        for board in [
            board(too_many, &[]),
            Board::Domination(empty()),
            Board::TotalDomination(empty()),
            Board::HGame(empty(), clique(2)),
            Board::Ramsey(empty(), clique(2)),
            Board::Sim(too_many),
        ] {
            is_past("vertices", &at_once(board).to_bytes());
        }
    }
    is_past("vertices", &at_once(Board::Sim(363)).to_bytes());
    is_past("vertices", &reduced(board(65_535, &[&[0]]), Construction::Lemma7));
    is_past(
        "vertices",
        &reduced(board(65_535, &[&[0, 1, 2, 3, 4, 5]]), Construction::HGame(6, clique(2))),
    );
    let variables = Claim::Formula(formula(&"a".repeat(65_537), &[]), true);
    is_past("variables", &single(&variables, Proof::Formula(vec![FormulaNode::Stop])).to_bytes());
}

#[test]
fn clauses() {
    let (no_prefix, count, false_by_no_nodes) = ([0, 0, 0], [252, 1, 0, 16, 0], [0, 1, 0, 0, 0]);
    let empty_clauses = vec![0; (1 << 20) + 1];
    is_past(
        "clauses",
        &[&b"avoidcert\x01"[..], &no_prefix, &count, &empty_clauses, &false_by_no_nodes].concat(),
    );
}

#[test]
fn vertices_of_a_pattern() {
    let path = |order| graph(order, (1..order).map(|v| (v - 1, v)));
    accepts(&at_once(Board::HGame(clique(0), path(256))));
    is_past("pattern", &at_once(Board::HGame(clique(0), path(257))).to_bytes());
    let source = claim(board(0, &[]), AvoiderFirst, First);
    assert!(Construction::HGame(254, clique(2)).apply(&source, &Meter::default()).is_ok());
    for k in [255, u32::MAX] {
        let error =
            Construction::HGame(k, clique(2)).apply(&source, &Meter::default()).unwrap_err();
        assert!(error == Error::Limit(Limit::PatternVertices), "{error}");
    }
}

#[test]
fn a_few_bytes_cannot_claim_billions_of_items() {
    let (formula, hypergraph, one_edge) = (&[0, 0][..], &[0, 1, 0, 9][..], &[0, 1, 0, 9, 1][..]);
    for start in [formula, hypergraph, one_edge] {
        let with = |count: &[u8]| [b"avoidcert\x01", start, count].concat();
        is_past("memory", &with(&[252, 255, 255, 255, 255]));
        // The format's numbers have 32 bits.
        let longer = verify(&with(&[253, 255, 255, 255, 255, 255, 255, 255, 255]));
        assert!(matches!(longer, Err(Error::Rejected("bytes", _))));
    }
    // The refusal leaves nothing behind for the next certificate.
    accepts(&at_once(board(0, &[])));
}

fn all_needed_at_once(leaf: ZoneNode, count: u32) -> Proof {
    let mut nodes = vec![leaf; count as usize];
    nodes.push(ZoneNode::Branch((0..count).map(|n| Entry::Reply(Vertex(0), NodeId(n))).collect()));
    Proof::Zones(nodes)
}

#[test]
fn memory_is_counted_before_it_is_allocated() {
    let large = || board(65_536, &[]);
    let products = vec![Symmetry::Product(SymmetryId(0), SymmetryId(0)); 7_000];
    for proof in [
        line(&[0; 25_000]),
        Proof::Replay(Replay { symmetries: products, steps: Vec::new() }),
        all_needed_at_once(ZoneNode::Stop, 200_000),
        all_needed_at_once(ZoneNode::Fill(EdgeId(0)), 70_000),
    ] {
        is_past("memory", &avoider_wins(large(), proof).to_bytes());
    }
    let wide = Claim::Formula(formula(&"a".repeat(60_000), &[]), false);
    let mut nodes = vec![FormulaNode::Falsify(0); 120_000];
    nodes.extend((0..60_000).map(|n| FormulaNode::Both(1, NodeId(2 * n), NodeId(2 * n + 1))));
    is_past("memory", &single(&wide, Proof::Formula(nodes)).to_bytes());
    is_past("memory", &reduced(board(60_000, &[]), Construction::DominationSplit));
}

/// Keeping every lemma of either proof would pass the limit on memory.
#[test]
fn a_lemma_is_dropped_after_its_last_use() {
    accepts(&avoider_wins(board(65_536, &[]), Proof::Zones(vec![ZoneNode::Stop; 200_000])));
    let claim = Claim::Formula(formula(&"a".repeat(65_536), &[&[]]), false);
    accepts(&single(&claim, Proof::Formula(vec![FormulaNode::Falsify(0); 120_000])));
}

/// A table of bits for every vertex and set would take 256 MiB.
#[test]
fn a_pairing_of_a_large_sparse_board_needs_little_memory() {
    let matching = hypergraph(65_536, (0..32_768).map(|pair| [2 * pair, 2 * pair + 1].into()));
    let with_pairs = |count| {
        let pair = |n| ZoneNode::Pair(Vertex(2 * n), Vertex(2 * n + 1), NodeId(n));
        let nodes = [ZoneNode::Stop].into_iter().chain((0..count).map(pair)).collect();
        let claim = claim(Board::Hypergraph(matching.clone()), EnforcerFirst, Second);
        let meter = Meter::default().fork_within(32 << 20);
        verify_with(&single(&claim, Proof::Zones(nodes)).to_bytes(), None, &meter)
    };
    with_pairs(32_768).unwrap();
    assert!(matches!(with_pairs(32_767), Err(Error::Rejected("goal", _))));
}

#[test]
fn a_caller_can_stop_the_checker_for_one_task() {
    let (bytes, stop) = (at_once(board(0, &[])).to_bytes(), Arc::new(AtomicBool::new(false)));
    let meter = Meter::new(1, Arc::clone(&stop));
    assert!(verify_with(&bytes, None, &meter).is_ok());
    stop.store(true, Ordering::Relaxed);
    assert_eq!(verify_with(&bytes, None, &meter).unwrap_err(), Error::Stopped);
    assert_eq!(Board::Sim(9).sets(&meter), Err(Error::Stopped));
    assert!(verify(&bytes).is_ok());
}

#[test]
fn a_refusal_gives_the_figure_in_force_and_offers_only_a_budget_that_helps() {
    for (limit, factor, ending) in [
        (Limit::Vertices, 1, "vertices or variables (65,536)"),
        (Limit::Vertices, 3, "vertices or variables (65,536)"),
        (Limit::Memory, 1, "memory (1.5 GiB); --budget N allows N times that"),
        (Limit::Memory, 3, "memory (4.5 GiB); a --budget over 3 allows more"),
        (
            Limit::ProofSteps,
            3,
            "steps to check a proof (3 times 2^35); a --budget over 3 allows more",
        ),
    ] {
        assert_eq!(
            under_budget(&Error::Limit(limit), factor),
            format!("past the limit on {ending}")
        );
    }
}

#[test]
fn work_is_counted_before_it_is_done() {
    let sets: Hypergraph =
        hypergraph(400, (0..400).map(|left_out| (0..400).filter(|&v| v != left_out).collect()));
    is_past("steps", &avoider_wins(Board::Hypergraph(sets), line(&[0; 220_000])).to_bytes());
    let wide = Claim::Formula(formula(&"a".repeat(60_000), &[&[]]), false);
    is_past(
        "steps",
        &single(&wide, Proof::Formula(vec![FormulaNode::Falsify(0); 300_000])).to_bytes(),
    );
}

#[test]
fn a_hopeless_search_for_copies_stops() {
    is_past("steps", &at_once(Board::HGame(graph(8_000, []), graph(256, []))).to_bytes());
}

#[test]
fn a_deep_proof_needs_no_deep_stack() {
    let depth = 70_000;
    let split = |child| ZoneNode::Split(Vertex(0), Vertex(1), NodeId(child), NodeId(child));
    let root = ZoneNode::Branch(vec![Entry::Reply(Vertex(2), NodeId(depth))]);
    let resting_on = |set| {
        let chain = [ZoneNode::Fill(EdgeId(set))].into_iter().chain((0..depth).map(split));
        let last = ZoneNode::Pair(Vertex(0), Vertex(1), NodeId(depth + 1));
        let nodes = chain.chain([root.clone(), last]).collect();
        single(&claim(board(3, &[&[2]]), AvoiderFirst, Second), Proof::Zones(nodes))
    };
    accepts(&resting_on(0));
    rejects("range", &resting_on(1));
}
