//! What the moves of a game are called, and which move a word names.

use super::clock::Move;
use super::convention::Convention;
use crate::runtime::text::is_invisible;
use avoidcert_check::{Board, Game, Graph, MoveId, Vertex};
use rustc_hash::FxHashSet;
use std::borrow::Borrow;
use unicode_normalization::{UnicodeNormalization, is_nfc};

const LONGEST_LIST: usize = 24;

/// Distinct words of visible characters, one for each move by its number.
#[derive(PartialEq)]
pub(crate) struct MoveNames {
    words: Vec<String>,
    /// Whether the vertices are the edges of a graph, whose ends can come in either order.
    are_edges: bool,
    /// Whether each vertex has a second move, which goes on, and whose name ends in `+`.
    monotone: bool,
}

impl MoveNames {
    /// `given` has the names in the user's file, if it has any.
    pub fn of_game(game: &Game, given: &[String]) -> MoveNames {
        MoveNames::on_board(game, of_board(&game.board, given))
    }

    /// With one of these words for each vertex.
    pub fn on_board(game: &Game, words: Vec<String>) -> MoveNames {
        let are_edges = matches!(game.board, Board::Sim(_) | Board::Ramsey(..));
        let monotone = game.rules.turns.monotone || Convention::of(&game.rules).has_offers();
        let count = words.len();
        let clashes = monotone && words.iter().any(|word| word.contains('+'));
        let mut words = or_numbers(if clashes { &[] } else { &words }, count);
        if monotone {
            words.extend_from_within(..);
            words[count..].iter_mut().for_each(|word| word.push('+'));
        }
        MoveNames { words, are_edges, monotone }
    }

    /// For words that are distinct and fit already.
    pub fn plain(words: Vec<String>) -> MoveNames {
        MoveNames { words, are_edges: false, monotone: false }
    }

    pub fn of_vertices(&self) -> &[String] {
        &self.words[..self.words.len() / if self.monotone { 2 } else { 1 }]
    }

    /// The number of the move that this word names.
    pub fn find(&self, word: &str) -> Option<MoveId> {
        let word: String = word.nfc().collect();
        let made = match word.strip_suffix('+').filter(|_| self.monotone) {
            Some(stem) => Move { vertex: self.find_vertex(stem)?, goes_on: true },
            None => Move { vertex: self.find_vertex(&word)?, goes_on: false },
        };
        Some(made.number(self.of_vertices().len() as u32))
    }

    /// Besides the names, `#3` is the third vertex.
    pub fn find_vertex(&self, word: &str) -> Option<Vertex> {
        let words = self.of_vertices();
        let place = |word: &str| words.iter().position(|name| name == word);
        let reversed = || match word.split_once('-') {
            Some((a, b)) => place(&format!("{b}-{a}")),
            None => place(&word.chars().rev().collect::<String>()).filter(|_| word.len() == 2),
        };
        let numbered = || word.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1);
        let found = place(word).or_else(|| self.are_edges.then(reversed)?).or_else(numbered);
        found.filter(|&place| place < words.len()).map(|place| Vertex(place as u32))
    }

    /// The name in place of a word such as `#3`, for a message to quote. Any other word stays.
    pub fn spelled_out<'a>(&'a self, word: &'a str) -> &'a str {
        if !word.starts_with('#') {
            return word;
        }
        self.find(word).map_or(word, |number| &self[number])
    }

    /// The moves in a text. Commas separate them as spaces do, except inside a name.
    pub fn split<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let parts = |word: &'t str| match self.find(word) {
            Some(_) => vec![word],
            None => outside_brackets(word),
        };
        let moves = text.split_whitespace().flat_map(parts);
        moves.flat_map(|part| part.split_inclusive(|c| self.monotone && c == '+')).collect()
    }

    /// For a sentence, so a long list is cut short.
    pub fn list(&self, moves: impl IntoIterator<Item = impl Into<MoveId>>) -> String {
        let words: Vec<_> = moves.into_iter().map(|number| &self[number.into()]).collect();
        shortened(&words)
    }
}

impl std::ops::Index<MoveId> for MoveNames {
    type Output = str;

    fn index(&self, number: MoveId) -> &str {
        &self.words[number.index()]
    }
}

impl std::ops::Index<Vertex> for MoveNames {
    type Output = str;

    fn index(&self, vertex: Vertex) -> &str {
        &self[MoveId::from(vertex)]
    }
}

/// The parts between commas, where `(0,1)` is one part.
fn outside_brackets(word: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let separates = |c: char| {
        match c {
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0
    };
    word.split(separates).filter(|part| !part.is_empty()).collect()
}

pub(crate) fn shortened(words: &[impl Borrow<str>]) -> String {
    match words.split_at_checked(LONGEST_LIST).filter(|(_, rest)| !rest.is_empty()) {
        Some((first, rest)) => format!("{} and {} more", first.join(" "), rest.len()),
        None => words.join(" "),
    }
}

/// Notes are not checked, so names that could mislead or cannot be typed give way to numbers.
fn or_numbers(words: &[String], count: usize) -> Vec<String> {
    let fit = words.iter().filter(|word| is_fit(word));
    if words.len() == count && fit.collect::<FxHashSet<_>>().len() == count {
        return words.to_vec();
    }
    (1..=count).map(|number| number.to_string()).collect()
}

pub(crate) fn is_fit(word: &str) -> bool {
    let is_hidden = |c: char| c.is_whitespace() || c.is_control() || is_invisible(c);
    // `#7` always means the seventh vertex.
    let is_place = word.strip_prefix('#').is_some_and(|number| number.parse::<usize>().is_ok());
    !word.is_empty() && !word.contains(is_hidden) && is_nfc(word) && !is_place
}

/// A word for each point of a board whose vertices are edges.
pub(crate) fn of_points(board: &Board, given: &[String]) -> Vec<String> {
    match *board {
        Board::Ramsey(ref host, _) => or_numbers(given, host.vertices as usize),
        Board::Sim(points) => (0..points).map(|point| point.to_string()).collect(),
        _ => Vec::new(),
    }
}

/// A word for each vertex.
pub(crate) fn of_board(board: &Board, given: &[String]) -> Vec<String> {
    match board {
        Board::Hypergraph(sets) => or_numbers(given, sets.vertices as usize),
        Board::Domination(host) | Board::TotalDomination(host) | Board::HGame(host, _) => {
            or_numbers(given, host.vertices as usize)
        }
        Board::Ramsey(host, _) => {
            let ends = of_points(board, given);
            let name =
                |(a, b): &(Vertex, Vertex)| format!("{}-{}", ends[a.index()], ends[b.index()]);
            host.edges.iter().map(name).collect()
        }
        &Board::Sim(points) => {
            let dash = if points > 10 { "-" } else { "" };
            Graph::complete(points)
                .edges
                .iter()
                .map(|(a, b)| format!("{}{dash}{}", a.0, b.0))
                .collect()
        }
    }
}
