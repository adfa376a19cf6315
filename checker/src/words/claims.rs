//! Claims in words, as in `spec/statements.md`.

use super::deadlines::deadline_decides;
use avoidcert_core::board::{Board, SecondSets};
use avoidcert_core::convention::{Aim, Convention, Outcome, Player};
use avoidcert_core::game::Game;
use avoidcert_core::graph::Graph;
use avoidcert_core::sets::Vertex;
use avoidcert_papers::claim::Claim;
use avoidcert_papers::formula::Formula;

pub fn claim_words(claim: &Claim) -> String {
    match claim {
        Claim::Formula(formula, truth) => formula_words(formula, *truth),
        Claim::Game(game, outcome) => outcome_words(game, *outcome) + &options(game),
    }
}

/// The names of the first and the second player.
pub fn players(Game { board, rules }: &Game) -> [&'static str; 2] {
    let convention = rules.convention;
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

fn formula_words(formula: &Formula, truth: bool) -> String {
    let winner = if truth { "Satisfier" } else { "Falsifier" };
    let variables = counted(formula.prefix.len(), "variable", "variables");
    let clauses = counted(formula.clauses.len(), "clause", "clauses");
    format!("{winner} wins a formula ({variables}, {clauses})")
}

fn outcome_words(game: &Game, outcome: Outcome) -> String {
    let [first, second] = players(game);
    let words = game_words(game);
    let is_timed = deadline_decides(game, outcome);
    match outcome {
        Outcome::First if is_timed => format!("{} in {words}", holds_out(game, Player::First)),
        Outcome::Second if is_timed => format!("{} in {words}", holds_out(game, Player::Second)),
        Outcome::Draw if is_timed => {
            format!("neither player can force a win by the deadline in {words}")
        }
        Outcome::First => format!("{first} wins {words}"),
        Outcome::Second if game.rules.convention == Convention::Race => {
            format!("{first} cannot force a win in {words}")
        }
        Outcome::Second => format!("{second} wins {words}"),
        Outcome::Draw => format!("{words} is a draw"),
    }
}

pub fn unbeaten_words(game: &Game, player: Player) -> String {
    let result = if deadline_decides(game, Outcome::Draw) {
        format!("{} in {}", holds_out(game, player), game_words(game))
    } else {
        format!("{} cannot lose {}", players(game)[player.index()], game_words(game))
    };
    result + &options(game)
}

/// What has not happened in time, if this player holds out until the deadline.
fn holds_out(game: &Game, player: Player) -> String {
    let Game { board, rules } = game;
    let (timed, failure) = match (rules.convention.aim(), board) {
        (Aim::Make, _) => (player.other(), "force a win"),
        (Aim::Avoid, Board::Domination(_)) => {
            (player, "be forced to complete a closed neighbourhood")
        }
        (Aim::Avoid, _) => (player, "be forced to complete a set"),
    };
    let limit = rules.turns.limit.unwrap_or(0);
    let turns = if timed == rules.turns.start().mover { limit.div_ceil(2) } else { limit / 2 };
    let name = players(game)[timed.index()];
    format!("{name} cannot {failure} within {}", counted(turns as usize, "turn", "turns"))
}

fn game_words(game: &Game) -> String {
    let board = &game.board;
    let convention = game.rules.convention;
    let [starter, _] = players(game);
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

/// A phrase for each way in which the rules are not those of the papers.
fn options(game: &Game) -> String {
    let rules = &game.rules;
    let [first, second] = players(game);
    let mut words = String::new();
    match &rules.second_sets {
        None => {}
        Some(SecondSets::Listed(sets)) if sets.is_empty() => {
            words += &format!(", where {second} has no set to complete");
        }
        Some(SecondSets::Listed(sets)) => {
            words +=
                &format!(", where {second} has {} instead", counted(sets.len(), "set", "sets"));
        }
        Some(SecondSets::Pattern(pattern)) => {
            words += &format!(", where {second} has a pattern {} instead", graph_size(pattern));
        }
    }
    if !rules.first_holds.is_empty() || !rules.second_holds.is_empty() {
        let held = |vertices: &[Vertex]| counted(vertices.len(), "vertex", "vertices");
        words += &format!(", from a position where {first} holds {}", held(&rules.first_holds));
        words += &format!(" and {second} {}", held(&rules.second_holds));
    }
    let turns = &rules.turns;
    let (mover, next) = if turns.second_to_move { (second, first) } else { (first, second) };
    if turns.second_to_move {
        words += &format!(", with {mover} to move");
    }
    if !turns.opening.is_empty() {
        let quotas: Vec<_> = turns.opening.iter().map(u32::to_string).collect();
        words += &format!(", with opening quotas {}", quotas.join(" "));
    }
    if turns.bias != [1, 1] {
        words +=
            &format!(", at bias {} for {first} to {} for {second}", turns.bias[0], turns.bias[1]);
    }
    if turns.monotone {
        words += ", in monotone play";
    }
    if let Some(limit) = turns.limit {
        let own = counted(limit.div_ceil(2) as usize, "turn", "turns");
        words += &format!(", stopping after {own} of {mover} and {} of {next}", limit / 2);
    }
    words
}
