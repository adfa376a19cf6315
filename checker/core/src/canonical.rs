//! A game and its result as canonical text, as in `spec/canonical.md`.

use crate::board::{Board, SecondSets};
use crate::convention::{Convention, Outcome, Player};
use crate::game::Game;
use crate::graph::Graph;
use crate::sets::{Hypergraph, Vertex, normal};
use std::fmt::{Display, Formatter, Result};

/// That the game has this outcome.
pub fn outcome(f: &mut Formatter, game: &Game, outcome: Outcome) -> Result {
    let result = match outcome {
        Outcome::First => "first-wins",
        Outcome::Second if game.rules.convention == Convention::Race => "first-does-not-win",
        Outcome::Second => "second-wins",
        Outcome::Draw => "draw",
    };
    with_result(f, game, result)
}

/// That this player does not lose the game.
pub fn unbeaten(f: &mut Formatter, game: &Game, player: Player) -> Result {
    match player {
        Player::First => with_result(f, game, "first-does-not-lose"),
        Player::Second => with_result(f, game, "second-does-not-lose"),
    }
}

fn with_result(f: &mut Formatter, game: &Game, result: &str) -> Result {
    let convention = match game.rules.convention {
        Convention::AvoiderFirst => "avoider-first",
        Convention::EnforcerFirst => "enforcer-first",
        Convention::AvoiderAvoider => "avoider-avoider",
        Convention::MakerFirst => "maker-first",
        Convention::BreakerFirst => "breaker-first",
        Convention::MakerMaker => "maker-maker",
        Convention::Race => "race",
        Convention::HitterFirst => "hitter-first",
        Convention::HitterSecond => "hitter-second",
        Convention::HitterHitter => "hitter-hitter",
        Convention::WaiterClient => "waiter-client",
        Convention::ClientWaiter => "client-waiter",
    };
    writeln!(f, "game {convention} {result}")?;
    match &game.board {
        Board::Hypergraph(Hypergraph { vertices, edges }) => {
            writeln!(f, "hypergraph {vertices}")?;
            sets(f, "set", edges)
        }
        Board::Domination(host) => graph(f, "domination", host),
        Board::TotalDomination(host) => graph(f, "total-domination", host),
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

/// The rest of the rules. Each line is there whatever its value.
pub fn options(f: &mut Formatter, Game { board, rules }: &Game) -> Result {
    match &rules.second_sets {
        None => writeln!(f, "second-sets none")?,
        Some(SecondSets::Listed(listed)) => {
            writeln!(f, "second-sets listed")?;
            sets(f, "set", listed)?;
        }
        Some(SecondSets::Pattern(pattern)) => graph(f, "second-sets pattern", pattern)?,
    }
    let held =
        |vertices: &[Vertex]| normal(vertices.iter().map(|&v| renumbered(v, board)).collect());
    line(f, "first-holds", held(&rules.first_holds))?;
    line(f, "second-holds", held(&rules.second_holds))?;
    let turns = &rules.turns;
    writeln!(f, "to-move {}", if turns.second_to_move { "second" } else { "first" })?;
    line(f, "opening", &turns.opening)?;
    line(f, "bias", turns.bias)?;
    writeln!(f, "monotone {}", turns.monotone)?;
    match turns.limit {
        Some(limit) => writeln!(f, "turns {limit}"),
        None => writeln!(f, "turns unlimited"),
    }
}

/// On a `Ramsey` board a vertex is an edge of the host, whose number changes when they are sorted.
pub fn renumbered(vertex: Vertex, board: &Board) -> Vertex {
    let Board::Ramsey(host, _) = board else {
        return vertex;
    };
    let earlier = host.edges.iter().filter(|&&edge| edge < host.edges[vertex.index()]);
    Vertex(earlier.count() as u32)
}

fn graph(f: &mut Formatter, word: &str, graph: &Graph) -> Result {
    writeln!(f, "{word} {}", graph.vertices)?;
    for (a, b) in normal(graph.edges.clone()) {
        writeln!(f, "edge {a} {b}")?;
    }
    Ok(())
}

/// One line for each set, in normal form.
pub fn sets<T: Clone + Ord + Display>(f: &mut Formatter, word: &str, sets: &[Vec<T>]) -> Result {
    let sets = normal(sets.iter().cloned().map(normal).collect());
    sets.into_iter().try_for_each(|set| line(f, word, set))
}

fn line(f: &mut Formatter, word: &str, items: impl IntoIterator<Item: Display>) -> Result {
    f.write_str(word)?;
    for item in items {
        write!(f, " {item}")?;
    }
    writeln!(f)
}
