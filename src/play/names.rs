//! The names in a certificate, and how far they are verified.

use super::naming::of_statement;
use super::subject;
use crate::game::names::{MoveNames, of_points, shortened};
use crate::input::title;
use crate::proof::notes::Notes;
use crate::runtime::error::Result;
use avoidcert_check::{Claim, Verified, Vertex};
use itertools::Itertools;

pub(crate) struct Names {
    shown: MoveNames,
    /// What the statement alone would call the vertices, if the notes call them otherwise.
    without_notes: Option<MoveNames>,
    points: Vec<String>,
    /// Whether the notes only repeat the names of a built-in board.
    are_built_in: bool,
}

impl Names {
    /// The names in the claim with this index.
    pub fn new(verified: &Verified, index: usize) -> Result<Names> {
        let notes = Notes::from_bytes(&verified.certificate().notes);
        let shown = of_statement(verified, index, &notes)?;
        let without_notes = of_statement(verified, index, &Notes::default())?;
        let points = match subject::claim(verified, index) {
            Claim::Game(game, _) => of_points(&game.board, [&notes.source, &notes.target][index]),
            Claim::Formula(..) => Vec::new(),
        };
        let without_notes = (without_notes != shown).then_some(without_notes);
        let are_built_in = without_notes.is_some() && title::has_built_in_names(verified);
        Ok(Names { shown, without_notes, points, are_built_in })
    }

    /// These words for the vertices, which are our own.
    pub fn given(words: Vec<String>) -> Names {
        let shown = MoveNames::plain(words);
        Names { shown, without_notes: None, points: Vec::new(), are_built_in: false }
    }

    /// Where the players claim the edges of a graph, the names of its points.
    pub fn of_points(&self) -> &[String] {
        &self.points
    }

    /// Whether no name comes from the notes, which no checker reads and anyone can edit.
    pub fn are_verified(&self) -> bool {
        self.without_notes.is_none()
    }

    /// The name that owes nothing to the notes.
    pub fn verified(&self, vertex: Vertex) -> &str {
        &self.without_notes.as_ref().unwrap_or(&self.shown)[vertex]
    }

    pub(super) fn pairs(&self, pairs: &[[Vertex; 2]]) -> String {
        pairs.iter().map(|pair| self.set(pair)).join(" ")
    }

    pub fn set(&self, vertices: &[Vertex]) -> String {
        format!("{{{}}}", vertices.iter().map(|&vertex| &self[vertex]).join(" "))
    }

    /// The names that rest on the notes alone, as in `1=a 2=b`, if there are any.
    pub fn doubtful(&self) -> Option<String> {
        let own = self.without_notes.as_ref().filter(|_| !self.are_built_in)?.of_vertices();
        let renamed = own.iter().zip(self.shown.of_vertices()).filter(|(own, noted)| own != noted);
        Some(shortened(&renamed.map(|(own, noted)| format!("{own}={noted}")).collect_vec()))
    }

    /// What must be said wherever those are shown under a verified statement.
    pub fn caveat(&self) -> Option<String> {
        Some(format!(
            "The names are not verified. The certificate's notes rename its vertices: {}\n\
             `avoidcert verify CERT GAME` compares them with your file.",
            self.doubtful()?
        ))
    }
}

impl std::ops::Deref for Names {
    type Target = MoveNames;

    fn deref(&self) -> &MoveNames {
        &self.shown
    }
}
