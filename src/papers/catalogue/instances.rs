//! Short ways to write the instances of the catalogue.

use super::entry::Entry;
use crate::game::words;
use crate::proof::notes::Notes;
use avoidcert_check::{Board, Claim, Construction, Formula, Game, Graph, Hypergraph, Outcome};
use avoidcert_check::{Quantifier, Rules, Statement, Vertex};
use std::fmt::Display;

/// A formula with the paper's prefix: for all X1, there exists X2, and so on.
pub(super) fn formula(rounds: u32, clauses: &[&[i32]]) -> Formula {
    let quantifiers = [Quantifier::ForAll, Quantifier::Exists].into_iter().cycle();
    Formula {
        prefix: quantifiers.zip(1..=2 * rounds).collect(),
        clauses: clauses.iter().map(|clause| clause.to_vec()).collect(),
    }
}

/// Each existential variable must copy the universal one before it. The false one adds X2 or X2n.
pub(super) fn copy_formula(rounds: u32, truth: bool) -> Formula {
    let (mut formula, last) = (formula(rounds, &[]), 2 * rounds as i32);
    formula.clauses.extend((1..last).step_by(2).flat_map(|x| [vec![x, -(x + 1)], vec![-x, x + 1]]));
    if !truth {
        formula.clauses.push(vec![2, last]);
    }
    formula
}

pub(super) fn copy_claim(rounds: u32, truth: bool) -> Claim {
    Claim::Formula(copy_formula(rounds, truth), truth)
}

/// A hypergraph on the first letters of the alphabet. Each word is an edge.
pub(super) fn lettered(vertices: u32, edges: &str) -> Hypergraph {
    let edge = |word: &str| word.bytes().map(|letter| Vertex(u32::from(letter - b'a'))).collect();
    Hypergraph { vertices, edges: edges.split_whitespace().map(edge).collect() }
}

pub(super) fn independent_set(vertices: u32) -> Graph {
    Graph { vertices, edges: Vec::new() }
}

pub(super) fn game(sets: Hypergraph, rules: Rules) -> Game {
    Game { board: Board::Hypergraph(sets), rules }
}

/// The outcome of Avoider-Enforcer with Avoider starting.
pub(super) fn avoider_wins(wins: bool) -> Outcome {
    if wins { Outcome::First } else { Outcome::Second }
}

pub(super) fn avoider_starts(sets: Hypergraph, wins: bool) -> Claim {
    Claim::Game(game(sets, Rules::AvoiderFirst), avoider_wins(wins))
}

/// An entry whose source, if it is a hypergraph, keeps its letters.
pub(super) fn from_letters(stem: impl Display, statement: Statement) -> Entry {
    use Statement::{Pair, Reduction, Single};
    let letters = match &statement {
        Single(Claim::Game(source, _))
        | Pair([Claim::Game(source, _), _])
        | Reduction(Claim::Game(source, _), _) => words::claimable(&source.board),
        _ => 0,
    };
    let source = ('a'..='z').take(letters).map(String::from).collect();
    Entry { notes: Notes::of_vertices(source, Vec::new()), ..Entry::new(stem, statement) }
}

pub(super) fn reduction(stem: impl Display, source: Claim, construction: Construction) -> Entry {
    from_letters(stem, Statement::Reduction(source, construction))
}
