//! The whole statement as canonical text, as in `spec/canonical.md`.

use crate::format::statement::{Board, Claim, Construction, Formula, Game, Graph, Hypergraph};
use crate::format::statement::{Outcome, Policy, Quantifier, Rules, Statement, Vertex};
use crate::meaning::sets::normal;
use crate::verify::Verified;
use std::fmt::{Display, Formatter, Result};

impl Verified {
    /// The whole statement, in a text that does not depend on the order of its sets or edges.
    pub fn canonical_text(&self) -> impl Display {
        Canonical(self)
    }
}

struct Canonical<'a>(&'a Verified);

impl Display for Canonical<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "avoidcert statement 1")?;
        heading(f, &self.0.certificate().statement)?;
        for claim in self.0.claims() {
            match claim {
                Claim::Formula(given, truth) => formula(f, given, *truth)?,
                Claim::Game(given, outcome) => game(f, given, *outcome)?,
            }
        }
        writeln!(f, "end")
    }
}

fn heading(f: &mut Formatter, statement: &Statement) -> Result {
    match statement {
        Statement::Single(_) => writeln!(f, "single"),
        Statement::Pair(..) => writeln!(f, "pair"),
        Statement::Reduction(_, construction) => match construction {
            Construction::AvoiderEnforcer => writeln!(f, "reduction theorem-1"),
            Construction::Lemma7 => writeln!(f, "reduction lemma-7"),
            Construction::Uniform => writeln!(f, "reduction corollary-2"),
            Construction::AvoiderAvoider => writeln!(f, "reduction corollary-1"),
            Construction::Domination => writeln!(f, "reduction theorem-2-bipartite"),
            Construction::DominationSplit => writeln!(f, "reduction theorem-2-split"),
            Construction::HGame(k, _) => writeln!(f, "reduction theorem-3 {k}"),
        },
        Statement::LegitimateOrder(..) => writeln!(f, "legitimate-order"),
        Statement::Dominance(game, _, u, v) => {
            writeln!(f, "dominance {} {}", renumbered(*u, &game.board), renumbered(*v, &game.board))
        }
        Statement::SimPolicy(points, policy, wins) => {
            let policy = match policy {
                Policy::Paper => "paper",
                Policy::NoRule2 => "no-rule-2",
                Policy::NoRule3 => "no-rule-3",
                Policy::Rule3First => "rule-3-first",
                Policy::WholeBoard => "whole-board",
                Policy::MaximalSets => "maximal-sets",
            };
            let result = if *wins { "always-wins" } else { "can-lose" };
            writeln!(f, "sim-policy {points} {policy} {result}")
        }
    }
}

/// On a `Ramsey` board a vertex is an edge of the host, whose number changes when they are sorted.
fn renumbered(vertex: Vertex, board: &Board) -> Vertex {
    let Board::Ramsey(host, _) = board else {
        return vertex;
    };
    let earlier = host.edges.iter().filter(|&&edge| edge < host.edges[vertex.index()]);
    Vertex(earlier.count() as u32)
}

fn formula(f: &mut Formatter, formula: &Formula, truth: bool) -> Result {
    writeln!(f, "formula {truth}")?;
    for (quantifier, variable) in &formula.prefix {
        match quantifier {
            Quantifier::ForAll => writeln!(f, "forall {variable}")?,
            Quantifier::Exists => writeln!(f, "exists {variable}")?,
        }
    }
    sets(f, "clause", &formula.clauses)
}

fn game(f: &mut Formatter, game: &Game, outcome: Outcome) -> Result {
    let rules = match game.rules {
        Rules::AvoiderFirst => "avoider-first",
        Rules::EnforcerFirst => "enforcer-first",
        Rules::AvoiderAvoider => "avoider-avoider",
    };
    let outcome = match outcome {
        Outcome::First => "first-wins",
        Outcome::Second => "second-wins",
        Outcome::Draw => "draw",
    };
    writeln!(f, "game {rules} {outcome}")?;
    match &game.board {
        Board::Hypergraph(Hypergraph { vertices, edges }) => {
            writeln!(f, "hypergraph {vertices}")?;
            sets(f, "set", edges)
        }
        Board::Domination(host) => graph(f, "domination", host),
        Board::HGame(host, pattern) => {
            graph(f, "h-game", host)?;
            graph(f, "pattern", pattern)
        }
        Board::Ramsey(host, pattern) => {
            graph(f, "ramsey", host)?;
            graph(f, "pattern", pattern)
        }
        Board::Sim(points) => {
            graph(f, "ramsey", &Graph::complete(*points))?;
            graph(f, "pattern", &Graph::complete(3))
        }
    }
}

fn graph(f: &mut Formatter, word: &str, graph: &Graph) -> Result {
    writeln!(f, "{word} {}", graph.vertices)?;
    for (a, b) in normal(graph.edges.clone()) {
        writeln!(f, "edge {a} {b}")?;
    }
    Ok(())
}

/// One line for each set, in normal form.
fn sets<T: Clone + Ord + Display>(f: &mut Formatter, word: &str, sets: &[Vec<T>]) -> Result {
    for set in normal(sets.iter().cloned().map(normal).collect()) {
        f.write_str(word)?;
        for member in set {
            write!(f, " {member}")?;
        }
        writeln!(f)?;
    }
    Ok(())
}
