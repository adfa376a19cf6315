//! Statements in one line of words, as in `spec/statements.md`.

use crate::format::statement::{Board, Claim, Construction, Game, Graph, Outcome, Policy};
use crate::format::statement::{Rules, Statement};
use crate::verify::Verified;
use std::fmt::{Display, Formatter, Result};

fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

fn size(vertices: u32, edges: usize) -> String {
    let vertices = counted(vertices as usize, "vertex", "vertices");
    format!("({vertices}, {})", counted(edges, "edge", "edges"))
}

fn graph_size(graph: &Graph) -> String {
    size(graph.vertices, graph.edges.len())
}

fn board_words(board: &Board) -> String {
    let avoiding = |host, pattern| {
        format!("of a graph {} avoiding a pattern {}", graph_size(host), graph_size(pattern))
    };
    match board {
        Board::Hypergraph(sets) => {
            format!("a hypergraph {}", size(sets.vertices, sets.edges.len()))
        }
        Board::Domination(graph) => format!("a graph {}", graph_size(graph)),
        Board::HGame(host, pattern) => format!("the vertices {}", avoiding(host, pattern)),
        Board::Ramsey(host, pattern) => format!("the edges {}", avoiding(host, pattern)),
        Board::Sim(points) => format!("the edges of K{points} avoiding a triangle"),
    }
}

impl Game {
    /// The names of the first and the second player.
    pub fn players(&self) -> [&'static str; 2] {
        let (avoider, enforcer) = match self.board {
            Board::Domination(_) => ("Staller", "Dominator"),
            _ => ("Avoider", "Enforcer"),
        };
        match self.rules {
            Rules::AvoiderFirst => [avoider, enforcer],
            Rules::EnforcerFirst => [enforcer, avoider],
            Rules::AvoiderAvoider => ["the first player", "the second player"],
        }
    }
}

fn game_words(game: &Game) -> String {
    let board = board_words(&game.board);
    let [starter, _] = game.players();
    match (&game.board, game.rules) {
        (Board::Domination(_), _) => {
            format!("the domination game on {board} with {starter} starting")
        }
        (Board::Sim(points), Rules::AvoiderAvoider) => format!("Sim on K{points}"),
        (_, Rules::AvoiderAvoider) => format!("Avoider-Avoider on {board}"),
        (_, Rules::AvoiderFirst | Rules::EnforcerFirst) => {
            format!("Avoider-Enforcer on {board} with {starter} starting")
        }
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Claim::Formula(formula, truth) => {
                let winner = if *truth { "Satisfier" } else { "Falsifier" };
                let variables = counted(formula.prefix.len(), "variable", "variables");
                let clauses = counted(formula.clauses.len(), "clause", "clauses");
                write!(f, "{winner} wins a formula ({variables}, {clauses})")
            }
            Claim::Game(game, outcome) => {
                let [first, second] = game.players();
                let game = game_words(game);
                match outcome {
                    Outcome::First => write!(f, "{first} wins {game}"),
                    Outcome::Second => write!(f, "{second} wins {game}"),
                    Outcome::Draw => write!(f, "{game} is a draw"),
                }
            }
        }
    }
}

impl Display for Verified {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match &self.certificate().statement {
            Statement::Single(claim) => write!(f, "{claim}"),
            Statement::Pair(source, target) => write!(f, "{source}, and {target}"),
            Statement::Reduction(source, construction) => {
                let target = &self.claims()[1];
                let name = construction_words(construction, source, target);
                let effect = match target {
                    Claim::Game(_, Outcome::Draw) => "turns a win into a draw",
                    _ => "keeps the winner",
                };
                write!(f, "{name} {effect} on this instance: {source}, and {target}")
            }
            Statement::LegitimateOrder(..) => {
                let source = &self.claims()[0];
                let target = &self.claims()[1];
                write!(
                    f,
                    "Lemma 4 holds on this instance of the construction as repaired: {source}, "
                )?;
                write!(f, "and in the legitimate order {target}")
            }
            Statement::Dominance(_, _, u, v) => {
                write!(f, "Lemma 1 holds on this instance: {}, ", self.claims()[0])?;
                write!(f, "never claiming vertex {v} while vertex {u} is free")
            }
            Statement::SimPolicy(points, policy, wins) => {
                let result = if *wins { "always wins" } else { "can lose" };
                write!(
                    f,
                    "the second player {result} Sim on K{points} by {}",
                    policy_words(*policy)
                )
            }
        }
    }
}

/// Says where the construction departs from the preprint, and promises no shape that fails.
fn construction_words(construction: &Construction, source: &Claim, target: &Claim) -> String {
    let has_rank_6 = match target {
        Claim::Game(Game { board: Board::Hypergraph(sets), .. }, _) => sets.rank() <= 6,
        _ => false,
    };
    let inherited_repair = match source {
        Claim::Formula(..) => " after that of Theorem 1 as repaired",
        Claim::Game(..) => "",
    };
    let name = match construction {
        Construction::AvoiderEnforcer if has_rank_6 => {
            "Theorem 1 (rank at most 6) as repaired".into()
        }
        Construction::AvoiderEnforcer => "Theorem 1 as repaired".into(),
        Construction::Lemma7 => format!("Lemma 7{inherited_repair}"),
        Construction::Uniform => format!("Corollary 2 (6-uniform){inherited_repair}"),
        Construction::AvoiderAvoider => format!("Corollary 1 (7-uniform){inherited_repair}"),
        Construction::Domination => "Theorem 2 (bipartite) as repaired".into(),
        Construction::DominationSplit => "Theorem 2 (split) as repaired".into(),
        Construction::HGame(k, _) => format!("Theorem 3 (k = {k}) as repaired"),
    };
    format!("the construction of {name}")
}

fn policy_words(policy: Policy) -> &'static str {
    match policy {
        Policy::Paper => "the three rules",
        Policy::NoRule2 => "the three rules without Rule 2",
        Policy::NoRule3 => "the three rules without Rule 3",
        Policy::Rule3First => "the three rules with Rule 3 before Rule 2",
        Policy::WholeBoard => "the three rules on the whole board",
        Policy::MaximalSets => "the three rules with maximal sets",
    }
}
