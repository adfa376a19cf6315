//! The names of a game's moves: looking them up, listing them, and saying how far they are verified.

use super::naming::of_statement;
use super::subject;
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use avoidcert_check::{Board, Claim, Game, Verified, Vertex};
use std::borrow::Borrow;

/// Distinct words of visible characters, one for each vertex.
pub(crate) struct Names {
    words: Vec<String>,
    /// What the statement alone would call the vertices, if the notes call them otherwise.
    without_notes: Option<Vec<String>>,
    /// Whether the vertices are the edges of a graph, whose ends can come in either order.
    are_edges: bool,
}

const LONGEST_LIST: usize = 24;

impl Names {
    /// The names in the claim with this index.
    pub fn new(verified: &Verified, index: usize) -> Result<Names> {
        let notes = Notes::from_bytes(&verified.certificate().notes);
        let words = of_statement(verified, index, &notes)?;
        let without_notes = of_statement(verified, index, &Notes::default())?;
        let are_edges = matches!(
            *subject::claim(verified, index),
            Claim::Game(Game { board: Board::Sim(_) | Board::Ramsey(..), .. }, _)
        );
        Ok(Names {
            without_notes: (without_notes != words).then_some(without_notes),
            words,
            are_edges,
        })
    }

    /// Whether no name comes from the notes, which no checker reads and anyone can edit.
    pub fn are_verified(&self) -> bool {
        self.without_notes.is_none()
    }

    /// The name that owes nothing to the notes.
    pub fn verified(&self, vertex: Vertex) -> &str {
        &self.without_notes.as_ref().unwrap_or(&self.words)[vertex.index()]
    }

    /// What must be said wherever names from the notes are shown under a verified statement.
    pub fn caveat(&self) -> Option<String> {
        let pairs = self.without_notes.as_ref()?.iter().zip(&self.words);
        let renamed = pairs.filter(|(own, noted)| own != noted);
        let renamed: Vec<_> = renamed.map(|(own, noted)| format!("{own}={noted}")).collect();
        Some(format!(
            "The names are not verified. The certificate's notes rename its vertices: {}\n\
             `avoidcert verify CERT GAME` compares them with your file.",
            shortened(&renamed)
        ))
    }

    /// Besides the names, `#3` is the third vertex.
    pub fn find(&self, word: &str) -> Option<Vertex> {
        let place = |word: &str| self.words.iter().position(|name| name == word);
        let reversed = || match word.split_once('-') {
            Some((a, b)) => place(&format!("{b}-{a}")),
            None => place(&word.chars().rev().collect::<String>()).filter(|_| word.len() == 2),
        };
        let numbered = || word.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1);
        let found = place(word).or_else(|| self.are_edges.then(reversed)?).or_else(numbered);
        found.filter(|&place| place < self.words.len()).map(|place| Vertex(place as u32))
    }

    /// The moves in a text. Commas separate them as spaces do, except inside a name.
    pub fn split<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let parts = |word: &'t str| match self.find(word) {
            Some(_) => vec![word],
            None => word.split(',').filter(|part| !part.is_empty()).collect(),
        };
        text.split_whitespace().flat_map(parts).collect()
    }

    /// For a sentence, so a long list is cut short.
    pub fn list(&self, vertices: impl IntoIterator<Item = Vertex>) -> String {
        let words: Vec<_> = vertices.into_iter().map(|vertex| &self[vertex]).collect();
        shortened(&words)
    }
}

fn shortened(words: &[impl Borrow<str>]) -> String {
    match words.split_at_checked(LONGEST_LIST).filter(|(_, rest)| !rest.is_empty()) {
        Some((first, rest)) => format!("{} and {} more", first.join(" "), rest.len()),
        None => words.join(" "),
    }
}

impl std::ops::Index<Vertex> for Names {
    type Output = str;

    fn index(&self, vertex: Vertex) -> &str {
        &self.words[vertex.index()]
    }
}
