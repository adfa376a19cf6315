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
    let on_the_board =
        |others| if board.is_domination() { ["Staller", "Dominator"] } else { others };
    let [avoider, enforcer] = on_the_board(["Avoider", "Enforcer"]);
    let [maker, breaker] = on_the_board(["Maker", "Breaker"]);
    match rules.convention {
        Convention::AvoiderFirst => [avoider, enforcer],
        Convention::EnforcerFirst => [enforcer, avoider],
        Convention::MakerFirst | Convention::HitterSecond => [maker, breaker],
        Convention::BreakerFirst | Convention::HitterFirst => [breaker, maker],
        Convention::AvoiderAvoider | Convention::MakerMaker | Convention::HitterHitter => {
            ["the first player", "the second player"]
        }
        Convention::Race => ["Black", "White"],
        Convention::WaiterClient | Convention::ClientWaiter => ["Waiter", "Client"],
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
    let convention = game.rules.convention;
    match outcome {
        _ if convention.aim() == Aim::Hit && !convention.both_have_sets() => {
            let hitter = if convention.gives_sets_to(Player::First) {
                Player::First
            } else {
                Player::Second
            };
            format!("{} in {words}", hitter_words(game, hitter, outcome != convention.if_run_out()))
        }
        Outcome::First if is_timed => format!("{} in {words}", holds_out(game, Player::First)),
        Outcome::Second if is_timed => format!("{} in {words}", holds_out(game, Player::Second)),
        Outcome::Draw if is_timed => {
            format!("neither player can force a win by the deadline in {words}")
        }
        Outcome::First => format!("{first} wins {words}"),
        Outcome::Second if convention == Convention::Race => {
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

/// How long the limit gives this player, if there is one.
fn time_of(Game { rules, .. }: &Game, player: Player) -> String {
    let Some(limit) = rules.turns.limit else { return String::new() };
    if rules.convention.has_offers() {
        return format!(" within {}", counted(limit as usize, "round", "rounds"));
    }
    let turns = if player == rules.turns.start().mover { limit.div_ceil(2) } else { limit / 2 };
    format!(" within {}", counted(turns as usize, "turn", "turns"))
}

/// What has not happened in time, if this player holds out until the deadline.
fn holds_out(game: &Game, player: Player) -> String {
    let (timed, failure) = match (game.rules.convention.aim(), &game.board) {
        (Aim::Make | Aim::Hit, _) => (player.other(), "force a win"),
        (Aim::Avoid, Board::Domination(_)) => {
            (player, "be forced to complete a closed neighbourhood")
        }
        (Aim::Avoid, Board::TotalDomination(_)) => {
            (player, "be forced to complete an open neighbourhood")
        }
        (Aim::Avoid, _) => (player, "be forced to complete a set"),
    };
    format!("{} cannot {failure}{}", players(game)[timed.index()], time_of(game, timed))
}

/// What the one player who has to hit every set achieves.
fn hitter_words(game: &Game, hitter: Player, wins: bool) -> String {
    let [name, other] = [hitter, hitter.other()].map(|player| players(game)[player.index()]);
    let time = time_of(game, hitter);
    match (wins, game.board.is_domination()) {
        (true, true) => format!("{name} dominates{time}"),
        (true, false) => format!("{name} hits every set{time}"),
        (false, true) => format!("{other} stops {name} from dominating{time}"),
        (false, false) => format!("{other} stops {name} from hitting every set{time}"),
    }
}

fn game_words(game: &Game) -> String {
    use Convention::{AvoiderFirst, BreakerFirst, EnforcerFirst, MakerFirst};
    use Convention::{HitterFirst, HitterHitter, HitterSecond};
    let board = &game.board;
    let convention = game.rules.convention;
    if let (Board::Sim(points), Convention::AvoiderAvoider) = (board, convention) {
        return format!("Sim on K{points}");
    }
    // The name, and how that of the domination game begins.
    let (name, article) = match convention {
        AvoiderFirst | EnforcerFirst => ("Avoider-Enforcer", "the"),
        MakerFirst | BreakerFirst | HitterFirst | HitterSecond => {
            ("Maker-Breaker", "the Maker-Breaker")
        }
        HitterHitter => ("the race to hit every set", "the Maker-Maker"),
        Convention::AvoiderAvoider => ("Avoider-Avoider", ""),
        Convention::MakerMaker => ("Maker-Maker", ""),
        Convention::Race => ("the race to a set", ""),
        Convention::WaiterClient => ("Waiter-Client", ""),
        Convention::ClientWaiter => ("Client-Waiter", ""),
    };
    let words = match board {
        Board::Domination(graph) if !convention.has_offers() => {
            format!("{article} domination game on a graph {}", graph_size(graph))
        }
        Board::TotalDomination(graph) if !convention.has_offers() => {
            format!("{article} total domination game on a graph {}", graph_size(graph))
        }
        _ => format!("{name} on {}", board_words(board, convention)),
    };
    if convention.both_have_sets() || convention.has_offers() {
        words
    } else {
        format!("{words} with {} starting", players(game)[0])
    }
}

fn board_words(board: &Board, convention: Convention) -> String {
    let verb = match convention.aim() {
        Aim::Avoid => "avoiding",
        Aim::Hit if convention.both_have_sets() => "hitting",
        Aim::Make | Aim::Hit => "building",
    };
    let with_pattern = |host, pattern| {
        format!("of a graph {} {verb} a pattern {}", graph_size(host), graph_size(pattern))
    };
    match board {
        Board::Hypergraph(sets) => {
            format!("a hypergraph {}", size(sets.vertices, sets.edges.len()))
        }
        Board::Domination(graph) => {
            format!("the closed neighbourhoods of a graph {}", graph_size(graph))
        }
        Board::TotalDomination(graph) => {
            format!("the open neighbourhoods of a graph {}", graph_size(graph))
        }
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
    if let (Some(limit), true) = (turns.limit, rules.convention.has_offers()) {
        words += &format!(", stopping after {}", counted(limit as usize, "round", "rounds"));
    } else if let Some(limit) = turns.limit {
        let own = counted(limit.div_ceil(2) as usize, "turn", "turns");
        words += &format!(", stopping after {own} of {mover} and {} of {next}", limit / 2);
    }
    words
}
