//! The name of each rule in `Error::Rejected`, from a certificate that breaks it.
//!
//! `shape` is absent: it guards the checker's own constructions, and no input breaks it.

use crate::encodings::bytes;
use crate::samples::{avoider_first, differ, triangle};
use avoidcert_check::{
    Certificate, Claim, Construction, EdgeId, Entry, Error, FormulaNode, NodeId, Outcome, Proof,
    Replay, Statement, Step, Symmetry, SymmetryId, Vertex, ZoneNode, verify,
};

fn broken_rule(claim: Claim, proofs: Vec<Proof>) -> Option<&'static str> {
    let certificate =
        Certificate { statement: Statement::Single(claim), proofs, notes: Vec::new() };
    match verify(&bytes(&certificate)) {
        Ok(_) => None,
        Err(Error::Rejected(rule, _)) => Some(rule),
        Err(other) => panic!("{other}"),
    }
}

pub fn run() {
    assert!(matches!(verify(b"not a certificate"), Err(Error::Rejected("bytes", _))));
    let claim = Claim::Game(triangle(), Outcome::Second);
    let no_formula = Construction::AvoiderEnforcer.apply(&claim);
    assert!(matches!(no_formula, Err(Error::Rejected("hypothesis", _))));
    assert_eq!(broken_rule(claim, Vec::new()), Some("proofs"));

    let drawn = Claim::Game(triangle(), Outcome::Draw);
    assert_eq!(broken_rule(drawn, Vec::new()), Some("statement"));

    formula_rules();
    replay_rules();
    zone_rules();
}

fn formula_rules() {
    use FormulaNode::{Both, Choose, Falsify, Stop};
    let [x2_false, x2_true] = [false, true].map(|value| Choose(2, value, NodeId(0)));
    for (rule, nodes) in [
        (None, vec![Stop, x2_true, x2_false, Both(1, NodeId(1), NodeId(2))]),
        (Some("goal"), vec![Stop]),
        (Some("leaf"), vec![Falsify(0)]),
        (Some("order"), vec![x2_true]),
        (Some("quantifier"), vec![Stop, Choose(1, true, NodeId(0))]),
        (Some("level"), vec![Stop, x2_true, Choose(2, true, NodeId(1))]),
    ] {
        assert_eq!(broken_rule(Claim::Formula(differ(), true), vec![Proof::Formula(nodes)]), rule);
    }
}

/// Avoider wins by claiming vertex 0, which leaves the losing vertex 1 to Enforcer.
fn replay_rules() {
    let replay = |symmetries, steps| vec![Proof::Replay(Replay { symmetries, steps })];
    let claim = Claim::Game(avoider_first(2, &[&[1]]), Outcome::First);
    let [safe, losing] = [Vertex(0), Vertex(1)].map(Step::New);
    for (rule, symmetries, steps) in [
        (None, vec![], vec![safe, losing]),
        (Some("choice"), vec![], vec![losing]),
        (Some("coverage"), vec![], vec![safe]),
        (Some("spare"), vec![], vec![safe, losing, safe]),
        (Some("transposition"), vec![], vec![Step::Seen(Vertex(0), NodeId(0), SymmetryId(0))]),
        (Some("symmetry"), vec![Symmetry::Given(vec![Vertex(1), Vertex(0)])], vec![safe, losing]),
    ] {
        assert_eq!(broken_rule(claim.clone(), replay(symmetries, steps)), rule);
    }
    let already_lost = Claim::Game(avoider_first(1, &[&[]]), Outcome::First);
    assert_eq!(broken_rule(already_lost, replay(vec![], vec![])), Some("lost"));
}

fn zone_rules() {
    use ZoneNode::{Branch, Fill, Pair, Split, Stop};
    let [a, b, c] = [0, 1, 2].map(Vertex);
    let [first, second] = [0, 1].map(NodeId);
    for (rule, nodes) in [
        ("range", vec![Fill(EdgeId(3))]),
        ("split", vec![Stop, Split(a, a, first, first)]),
        ("pair", vec![Stop, Pair(a, a, first)]),
        ("needs", vec![Fill(EdgeId(0)), Pair(a, c, first)]),
        ("branch", vec![Branch(vec![])]),
        ("like", vec![Branch(vec![Entry::Like(a)])]),
        ("reply", vec![Stop, Pair(a, b, first), Branch(vec![Entry::Reply(c, second)])]),
        ("parity", vec![Stop, Pair(a, b, first)]),
    ] {
        let claim = Claim::Game(triangle(), Outcome::Second);
        assert_eq!(broken_rule(claim, vec![Proof::Zones(nodes)]), Some(rule));
    }
}
