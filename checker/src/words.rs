//! Statements in words, as in `spec/statements.md`, and instances in the usual file formats.

use crate::{Board, Claim, Construction, Formula, Game, Graph, Hypergraph};
use crate::{Outcome, Policy, Quantifier, Rules, Statement, Verified, Vertex};
use std::fmt::{Display, Formatter, Result};

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

fn size(vertices: u32, edges: usize) -> String {
    let vertices = count(vertices as usize, "vertex", "vertices");
    format!("({vertices}, {})", count(edges, "edge", "edges"))
}

impl Game {
    /// The names of the first and the second player.
    pub fn players(&self) -> [&'static str; 2] {
        let domination = matches!(self.board, Board::Domination(_));
        let [avoider, enforcer] =
            if domination { ["Staller", "Dominator"] } else { ["Avoider", "Enforcer"] };
        match self.rules {
            Rules::AvoiderFirst => [avoider, enforcer],
            Rules::EnforcerFirst => [enforcer, avoider],
            Rules::AvoiderAvoider => ["the first player", "the second player"],
        }
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (graph, starter) = (|g: &Graph| size(g.vertices, g.edges.len()), self.players()[0]);
        let avoiding = |g, h| format!("of a graph {} avoiding a pattern {}", graph(g), graph(h));
        let board = match &self.board {
            Board::Sim(n) if self.rules == Rules::AvoiderAvoider => {
                return write!(f, "Sim on K{n}");
            }
            Board::Sim(n) => format!("the edges of K{n} avoiding a triangle"),
            Board::Hypergraph(h) => format!("a hypergraph {}", size(h.vertices, h.edges.len())),
            Board::HGame(host, pattern) => format!("the vertices {}", avoiding(host, pattern)),
            Board::Ramsey(host, pattern) => format!("the edges {}", avoiding(host, pattern)),
            Board::Domination(g) => {
                return write!(
                    f,
                    "the domination game on a graph {} with {starter} starting",
                    graph(g)
                );
            }
        };
        match self.rules {
            Rules::AvoiderAvoider => write!(f, "Avoider-Avoider on {board}"),
            _ => write!(f, "Avoider-Enforcer on {board} with {starter} starting"),
        }
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Claim::Game(game, Outcome::First) => write!(f, "{} wins {game}", game.players()[0]),
            Claim::Game(game, Outcome::Second) => write!(f, "{} wins {game}", game.players()[1]),
            Claim::Game(game, Outcome::Draw) => write!(f, "{game} is a draw"),
            Claim::Formula(formula, truth) => {
                let winner = if *truth { "Satisfier" } else { "Falsifier" };
                let variables = count(formula.prefix.len(), "variable", "variables");
                let clauses = count(formula.clauses.len(), "clause", "clauses");
                write!(f, "{winner} wins a formula ({variables}, {clauses})")
            }
        }
    }
}

impl Display for Verified {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let claims: Vec<_> = self.claims().iter().map(Claim::to_string).collect();
        let both = claims.join(", and ");
        match self.certificate().statement {
            Statement::Single(_) | Statement::Pair(..) => f.write_str(&both),
            Statement::Reduction(_, ref construction) => {
                let name = construction_name(construction, &self.claims()[1]);
                write!(f, "{name} keeps the winner on this instance: {both}")
            }
            Statement::LegitimateOrder(..) => {
                let both = claims.join(", and in the legitimate order ");
                write!(f, "Lemma 4 holds on this instance: {both}")
            }
            Statement::Dominance(.., u, v) => {
                write!(f, "Lemma 1 holds on this instance: {both}, ")?;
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

fn construction_name(construction: &Construction, target: &Claim) -> String {
    let rank = match target {
        Claim::Game(Game { board: Board::Hypergraph(sets), .. }, _) => sets.rank(),
        _ => 0,
    };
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

/// The PACE format for hypergraphs.
impl Display for Hypergraph {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "p hs {} {}", self.vertices, self.edges.len())?;
        let line = |edge: &[Vertex]| edge.iter().map(|v| format!("{v} ")).collect::<String>();
        self.edges.iter().try_for_each(|edge| writeln!(f, "{}", line(edge).trim_end()))
    }
}

/// The PACE format for graphs.
impl Display for Graph {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "p ds {} {}", self.vertices, self.edges.len())?;
        self.edges.iter().try_for_each(|(a, b)| writeln!(f, "{a} {b}"))
    }
}

/// QDIMACS.
impl Display for Formula {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let highest = self.prefix.iter().map(|&(_, variable)| variable).max().unwrap_or(0);
        writeln!(f, "p cnf {highest} {}", self.clauses.len())?;
        for block in self.prefix.chunk_by(|a, b| a.0 == b.0) {
            let letter = if block[0].0 == Quantifier::ForAll { 'a' } else { 'e' };
            let variables: String = block.iter().map(|(_, v)| format!("{v} ")).collect();
            writeln!(f, "{letter} {variables}0")?;
        }
        let mut literals = self.clauses.iter().flat_map(|clause| clause.iter().chain(&[0]));
        literals.try_for_each(|&l| write!(f, "{l}{}", if l == 0 { '\n' } else { ' ' }))
    }
}

/// The instance in full: a host comes before its pattern.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Board::Hypergraph(sets) => write!(f, "{sets}"),
            Board::Domination(graph) => write!(f, "{graph}"),
            Board::HGame(host, h) | Board::Ramsey(host, h) => write!(f, "{host}c pattern\n{h}"),
            Board::Sim(points) => write!(f, "{}", Graph::complete(*points)),
        }
    }
}
