//! Claims in words, as in `spec/statements.md`.

use super::deadlines::deadline_decides;
use crate::format::general::{Convention, GeneralClaim, GeneralGame, GeneralRules, SecondSets};
use crate::format::statement::{Board, Claim, Formula, Game, Graph, Outcome, Vertex};
use crate::meaning::play::{Aim, Player};
use std::fmt::{Display, Formatter, Result};

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Claim::Formula(formula, truth) => formula_claim(f, formula, *truth),
            Claim::Game(game, outcome) => game_claim(f, &game.board, &game.rules.into(), *outcome),
        }
    }
}

impl Display for GeneralClaim {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            GeneralClaim::Formula(formula, truth) => formula_claim(f, formula, *truth),
            GeneralClaim::Game(game, outcome) => game_claim(f, &game.board, &game.rules, *outcome),
        }
    }
}

impl Game {
    /// The names of the first and the second player.
    pub fn players(&self) -> [&'static str; 2] {
        players(&self.board, GeneralRules::from(self.rules).convention)
    }
}

impl GeneralGame {
    /// The names of the first and the second player.
    pub fn players(&self) -> [&'static str; 2] {
        players(&self.board, self.rules.convention)
    }
}

fn players(board: &Board, convention: Convention) -> [&'static str; 2] {
    let (with_sets, without) = match (board, convention.aim()) {
        (Board::Domination(_), _) => ("Staller", "Dominator"),
        (_, Aim::Avoid) => ("Avoider", "Enforcer"),
        (_, Aim::Make) => ("Maker", "Breaker"),
    };
    match convention {
        Convention::AvoiderFirst | Convention::MakerFirst => [with_sets, without],
        Convention::EnforcerFirst | Convention::BreakerFirst => [without, with_sets],
        Convention::AvoiderAvoider | Convention::MakerMaker => {
            ["the first player", "the second player"]
        }
        Convention::Race => ["Black", "White"],
    }
}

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

fn formula_claim(f: &mut Formatter, formula: &Formula, truth: bool) -> Result {
    let winner = if truth { "Satisfier" } else { "Falsifier" };
    let variables = counted(formula.prefix.len(), "variable", "variables");
    let clauses = counted(formula.clauses.len(), "clause", "clauses");
    write!(f, "{winner} wins a formula ({variables}, {clauses})")
}

fn game_claim(f: &mut Formatter, board: &Board, rules: &GeneralRules, outcome: Outcome) -> Result {
    let [first, second] = players(board, rules.convention);
    let game = game_words(board, rules.convention);
    let is_timed = deadline_decides(board, rules, outcome);
    match outcome {
        Outcome::First if is_timed => {
            write!(f, "{} in {game}", holds_out(board, rules, Player::First))?
        }
        Outcome::Second if is_timed => {
            write!(f, "{} in {game}", holds_out(board, rules, Player::Second))?
        }
        Outcome::Draw if is_timed => {
            write!(f, "neither player can force a win by the deadline in {game}")?;
        }
        Outcome::First => write!(f, "{first} wins {game}")?,
        Outcome::Second if rules.convention == Convention::Race => {
            write!(f, "{first} cannot force a win in {game}")?;
        }
        Outcome::Second => write!(f, "{second} wins {game}")?,
        Outcome::Draw => write!(f, "{game} is a draw")?,
    }
    options(f, rules, [first, second])
}

pub fn unbeaten(f: &mut Formatter, game: &GeneralGame, second: bool) -> Result {
    let GeneralGame { board, rules } = game;
    let player = Player::BOTH[usize::from(second)];
    let words = game_words(board, rules.convention);
    if game.deadline_decides(Outcome::Draw) {
        write!(f, "{} in {words}", holds_out(board, rules, player))?;
    } else {
        write!(f, "{} cannot lose {words}", game.players()[player.index()])?;
    }
    options(f, rules, game.players())
}

/// What has not happened in time, if this player holds out until the deadline.
fn holds_out(board: &Board, rules: &GeneralRules, player: Player) -> String {
    let (timed, failure) = match (rules.convention.aim(), board) {
        (Aim::Make, _) => (player.other(), "force a win"),
        (Aim::Avoid, Board::Domination(_)) => {
            (player, "be forced to complete a closed neighbourhood")
        }
        (Aim::Avoid, _) => (player, "be forced to complete a set"),
    };
    let limit = rules.turns.limit.unwrap_or(0);
    let turns = if timed == rules.turns.start().mover { limit.div_ceil(2) } else { limit / 2 };
    let name = players(board, rules.convention)[timed.index()];
    format!("{name} cannot {failure} within {}", counted(turns as usize, "turn", "turns"))
}

fn game_words(board: &Board, convention: Convention) -> String {
    let [starter, _] = players(board, convention);
    let name = match (board, convention) {
        (Board::Sim(points), Convention::AvoiderAvoider) => return format!("Sim on K{points}"),
        (_, Convention::AvoiderAvoider) => "Avoider-Avoider",
        (_, Convention::MakerMaker) => "Maker-Maker",
        (_, Convention::Race) => "the race to a set",
        (Board::Domination(_), Convention::AvoiderFirst | Convention::EnforcerFirst) => {
            "the domination game"
        }
        (Board::Domination(_), Convention::MakerFirst | Convention::BreakerFirst) => {
            "the Maker-Breaker domination game"
        }
        (_, Convention::AvoiderFirst | Convention::EnforcerFirst) => "Avoider-Enforcer",
        (_, Convention::MakerFirst | Convention::BreakerFirst) => "Maker-Breaker",
    };
    let board = board_words(board, convention.aim());
    if convention.both_have_sets() {
        format!("{name} on {board}")
    } else {
        format!("{name} on {board} with {starter} starting")
    }
}

fn board_words(board: &Board, aim: Aim) -> String {
    let verb = match aim {
        Aim::Avoid => "avoiding",
        Aim::Make => "building",
    };
    let with_pattern = |host, pattern| {
        format!("of a graph {} {verb} a pattern {}", graph_size(host), graph_size(pattern))
    };
    match board {
        Board::Hypergraph(sets) => {
            format!("a hypergraph {}", size(sets.vertices, sets.edges.len()))
        }
        Board::Domination(graph) => format!("a graph {}", graph_size(graph)),
        Board::HGame(host, pattern) => format!("the vertices {}", with_pattern(host, pattern)),
        Board::Ramsey(host, pattern) => format!("the edges {}", with_pattern(host, pattern)),
        Board::Sim(points) => format!("the edges of K{points} {verb} a triangle"),
    }
}

/// A phrase for each way in which the rules are not those of version 1.
fn options(f: &mut Formatter, rules: &GeneralRules, [first, second]: [&str; 2]) -> Result {
    match &rules.second_sets {
        None => {}
        Some(SecondSets::Listed(sets)) if sets.is_empty() => {
            write!(f, ", where {second} has no set to complete")?;
        }
        Some(SecondSets::Listed(sets)) => {
            write!(f, ", where {second} has {} instead", counted(sets.len(), "set", "sets"))?;
        }
        Some(SecondSets::Pattern(pattern)) => {
            write!(f, ", where {second} has a pattern {} instead", graph_size(pattern))?;
        }
    }
    if !rules.first_holds.is_empty() || !rules.second_holds.is_empty() {
        let held = |vertices: &[Vertex]| counted(vertices.len(), "vertex", "vertices");
        write!(f, ", from a position where {first} holds {}", held(&rules.first_holds))?;
        write!(f, " and {second} {}", held(&rules.second_holds))?;
    }
    let turns = &rules.turns;
    let (mover, next) = if turns.second_to_move { (second, first) } else { (first, second) };
    if turns.second_to_move {
        write!(f, ", with {mover} to move")?;
    }
    if !turns.opening.is_empty() {
        let quotas: Vec<_> = turns.opening.iter().map(u32::to_string).collect();
        write!(f, ", with opening quotas {}", quotas.join(" "))?;
    }
    if turns.bias != [1, 1] {
        write!(f, ", at bias {} for {first} to {} for {second}", turns.bias[0], turns.bias[1])?;
    }
    if turns.monotone {
        write!(f, ", in monotone play")?;
    }
    if let Some(limit) = turns.limit {
        let own = counted(limit.div_ceil(2) as usize, "turn", "turns");
        write!(f, ", stopping after {own} of {mover} and {} of {next}", limit / 2)?;
    }
    Ok(())
}
