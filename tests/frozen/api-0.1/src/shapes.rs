//! The types that may gain no field or variant, and the numbers that enums cast to.

use avoidcert::{Limits, Problem};
use avoidcert_check::{
    Board, Certificate, Claim, Entry, Formula, FormulaNode, Game, Graph, Hypergraph, Outcome,
    Policy, Proof, Quantifier, Replay, Rules, Statement, Step, Symmetry, Vertex, ZoneNode,
};
use std::time::Duration;

const _: fn(u32, Vec<Vec<Vertex>>) -> Hypergraph = |vertices, edges| Hypergraph { vertices, edges };
const _: fn(u32, Vec<(Vertex, Vertex)>) -> Graph = |vertices, edges| Graph { vertices, edges };
const _: fn(Prefix, Vec<Vec<i32>>) -> Formula = |prefix, clauses| Formula { prefix, clauses };
const _: fn(Board, Rules) -> Game = |board, rules| Game { board, rules };
const _: fn(Vec<Symmetry>, Vec<Step>) -> Replay = |symmetries, steps| Replay { symmetries, steps };
const _: fn(Statement, Vec<Proof>, Vec<u8>) -> Certificate =
    |statement, proofs, notes| Certificate { statement, proofs, notes };
type Prefix = Vec<(Quantifier, u32)>;

// A parameter's pattern compiles only if it is exhaustive.
const _: fn(Problem) = |(Problem::Formula(_) | Problem::Game(_))| ();
const _: fn(Claim) = |(Claim::Formula(..) | Claim::Game(..))| ();
const _: fn(Quantifier) = |(Quantifier::ForAll | Quantifier::Exists)| ();
const _: fn(Outcome) = |(Outcome::First | Outcome::Second | Outcome::Draw)| ();
const _: fn(Symmetry) = |(Symmetry::Given(_) | Symmetry::Product(..))| ();
const _: fn(Step) = |(Step::New(_) | Step::Seen(..))| ();
const _: fn(Entry) = |(Entry::Reply(..) | Entry::Like(_))| ();
const _: fn(FormulaNode) = |node| match node {
    FormulaNode::Stop | FormulaNode::Falsify(_) => (),
    FormulaNode::Choose(..) | FormulaNode::Both(..) => (),
};
const _: fn(ZoneNode) = |node| match node {
    ZoneNode::Stop | ZoneNode::Fill(_) => (),
    ZoneNode::Split(..) | ZoneNode::Pair(..) | ZoneNode::Branch(_) => (),
};

pub const RULES: [Rules; 3] = [Rules::AvoiderFirst, Rules::EnforcerFirst, Rules::AvoiderAvoider];
pub const POLICIES: [Policy; 6] = [
    Policy::Paper,
    Policy::NoRule2,
    Policy::NoRule3,
    Policy::Rule3First,
    Policy::WholeBoard,
    Policy::MaximalSets,
];

pub fn run() {
    assert_eq!([Quantifier::ForAll, Quantifier::Exists].map(|kind| kind as u8), [0, 1]);
    assert_eq!([Outcome::First, Outcome::Second, Outcome::Draw].map(|end| end as u8), [0, 1, 2]);
    assert_eq!(RULES.map(|rules| rules as u8), [0, 1, 2]);
    assert_eq!(POLICIES.map(|policy| policy as u8), [0, 1, 2, 3, 4, 5]);

    let Limits { timeout, memory, .. } = Limits::default();
    assert_eq!((timeout, memory), (None::<Duration>, None::<u64>));
}
