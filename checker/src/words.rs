//! Statements in words, as in `spec/statements.md`, and instances in the usual file formats.

use crate::*;
use std::fmt::{Display, Formatter, Result};

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" }).replace("vertexs", "vertices")
}

fn size<Edge>(vertices: u32, edges: &[Edge]) -> String {
    format!("({}, {})", count(vertices as usize, "vertex"), count(edges.len(), "edge"))
}

impl Game {
    /// The names of the first and the second player.
    pub fn players(&self) -> [&'static str; 2] {
        match (self.rules, &self.board) {
            (Rules::AvoiderAvoider, _) => ["the first player", "the second player"],
            (Rules::AvoiderFirst, Board::Domination(_)) => ["Staller", "Dominator"],
            (Rules::EnforcerFirst, Board::Domination(_)) => ["Dominator", "Staller"],
            (Rules::AvoiderFirst, _) => ["Avoider", "Enforcer"],
            (Rules::EnforcerFirst, _) => ["Enforcer", "Avoider"],
        }
    }
}

fn name(game: &Game) -> String {
    let start = format!("with {} starting", game.players()[0]);
    let graph = |graph: &Graph| size(graph.vertices, &graph.edges);
    let avoiding = |g, h| format!("of a graph {} avoiding a pattern {}", graph(g), graph(h));
    let board = match &game.board {
        Board::Hypergraph(sets) => format!("a hypergraph {}", size(sets.vertices, &sets.edges)),
        Board::Domination(host) => format!("a graph {}", graph(host)),
        Board::HGame(host, pattern) => format!("the vertices {}", avoiding(host, pattern)),
        Board::Ramsey(host, pattern) => format!("the edges {}", avoiding(host, pattern)),
        Board::Sim(n) => format!("the edges of K{n} avoiding a triangle"),
    };
    match (&game.board, game.rules) {
        (Board::Sim(n), Rules::AvoiderAvoider) => format!("Sim on K{n}"),
        (Board::Domination(_), _) => format!("the domination game on {board} {start}"),
        (_, Rules::AvoiderAvoider) => format!("Avoider-Avoider on {board}"),
        _ => format!("Avoider-Enforcer on {board} {start}"),
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Claim::Game(game, Outcome::Draw) => write!(f, "{} is a draw", name(game)),
            Claim::Game(g, win) => write!(f, "{} wins {}", g.players()[*win as usize], name(g)),
            Claim::Formula(Formula { prefix, clauses }, truth) => {
                let winner = if *truth { "Satisfier" } else { "Falsifier" };
                let sizes = [count(prefix.len(), "variable"), count(clauses.len(), "clause")];
                write!(f, "{winner} wins a formula ({})", sizes.join(", "))
            }
        }
    }
}

impl Display for Verified {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let claims = |and| Vec::from_iter(self.claims().iter().map(Claim::to_string)).join(and);
        match self.certificate().statement {
            Statement::Single(_) | Statement::Pair(..) => f.write_str(&claims(", and ")),
            Statement::Reduction(_, ref construction) => {
                let name = theorem(construction, &self.claims()[1]);
                write!(f, "{name} keeps the winner on this instance: {}", claims(", and "))
            }
            Statement::LegitimateOrder(..) => {
                let both = claims(", and in the legitimate order ");
                write!(f, "Lemma 4 holds on this instance: {both}")
            }
            Statement::Dominance(.., u, v) => {
                write!(f, "Lemma 1 holds on this instance: {}, ", self.claims()[0])?;
                write!(f, "never claiming vertex {v} while vertex {u} is free")
            }
            Statement::SimPolicy(n, policy, wins) => {
                let change = match policy {
                    Policy::Paper => "",
                    Policy::NoRule2 => " without Rule 2",
                    Policy::NoRule3 => " without Rule 3",
                    Policy::Rule3First => " with Rule 3 before Rule 2",
                    Policy::WholeBoard => " on the whole board",
                    Policy::MaximalSets => " with maximal sets",
                };
                let result = if wins { "always wins" } else { "can lose" };
                write!(f, "the second player {result} Sim on K{n} by the three rules{change}")
            }
        }
    }
}

fn theorem(construction: &Construction, target: &Claim) -> String {
    let Claim::Game(Game { board, .. }, _) = target else { unreachable!("a target is a game") };
    let rank = if let Board::Hypergraph(sets) = board { rank(sets) } else { 0 };
    match construction {
        Construction::AvoiderEnforcer => format!("Theorem 1 (rank {rank})"),
        Construction::Lemma7 => "Lemma 7".into(),
        Construction::Uniform => "Corollary 2 (6-uniform)".into(),
        Construction::AvoiderAvoider => "Corollary 1 (7-uniform)".into(),
        Construction::Domination => "Theorem 2 (bipartite)".into(),
        Construction::DominationSplit => "Theorem 2 (split)".into(),
        Construction::HGame(k, _) => format!("Theorem 3 (k = {k})"),
    }
}

/// Numbered from 1, as in the file formats.
impl Display for Vertex {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}", u64::from(self.0) + 1)
    }
}

/// QDIMACS.
impl Display for Formula {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let highest = self.prefix.iter().map(|&(_, variable)| variable).max().unwrap_or(0);
        writeln!(f, "p cnf {highest} {}", self.clauses.len())?;
        for block in self.prefix.chunk_by(|a, b| a.0 == b.0) {
            let letter = if block[0].0 == Quantifier::ForAll { 'a' } else { 'e' };
            writeln!(f, "{letter} {}0", spaced(block.iter().map(|(_, variable)| variable)))?;
        }
        self.clauses.iter().try_for_each(|clause| writeln!(f, "{}0", spaced(clause)))
    }
}

/// The PACE formats. A host comes before its pattern.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Board::Hypergraph(Hypergraph { vertices, edges }) => {
                writeln!(f, "p hs {vertices} {}", edges.len())?;
                edges.iter().try_for_each(|edge| writeln!(f, "{}", spaced(edge).trim_end()))
            }
            Board::Domination(graph) => write!(f, "{graph}"),
            Board::HGame(host, h) | Board::Ramsey(host, h) => write!(f, "{host}c pattern\n{h}"),
            Board::Sim(points) => write!(f, "{}", Graph::complete(*points)),
        }
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "p ds {} {}", self.vertices, self.edges.len())?;
        self.edges.iter().try_for_each(|(a, b)| writeln!(f, "{a} {b}"))
    }
}

fn spaced(numbers: impl IntoIterator<Item: Display>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect()
}
