//! Saving a new certificate and printing what it proves.

use super::output::{self, OutputFile};
use crate::game::figure::Shown;
use crate::game::{Deadline, Figure, Winner, words};
use crate::library::Solution;
use crate::proof::certified::Certified;
use crate::runtime::error::Result;
use crate::runtime::text::one_line;
use avoidcert_check::Claim;
use serde_json::{Value, json};
use std::path::Path;

/// A certificate that is finished, and what became of its file.
pub(super) struct Finished<'a> {
    certified: &'a Certified,
    file: Option<&'a OutputFile>,
    /// A failure is reported last, so that it does not cost the result of a long search.
    pub saving: Result<()>,
}

impl<'a> Finished<'a> {
    pub fn save(certified: &'a Certified, file: Option<&'a OutputFile>) -> Finished<'a> {
        let saving = file.map_or(Ok(()), |file| file.write(certified.bytes()));
        Finished { certified, file, saving }
    }

    /// Prints the statement's fields, together with those of this object.
    pub fn print_json(&self, mut object: Value) -> Result<()> {
        add_statement(&mut object, self.certified);
        output::print_line(object)
    }

    pub fn fate(&self) -> String {
        match (self.file, &self.saving) {
            (None, _) => "not saved (use -o)".into(),
            (Some(_), Err(_)) => "NOT SAVED".into(),
            (Some(file), Ok(())) => format!("saved as {}", one_line(file.path.display())),
        }
    }

    pub fn print(&self, figure: Option<&Shown>) -> Result<()> {
        let fate = self.fate();
        let (statement, bytes) = (self.certified.verified(), self.certified.bytes().len());
        let budget = with_budget(self.certified);
        let board =
            self.certified.board().map_or(String::new(), |board| format!("board: {board}\n"));
        let figure = figure.map_or(String::new(), |shown| format!("{shown}\n"));
        output::print_line(format_args!(
            "{statement}\n{board}{figure}certificate: {bytes} bytes, verified{budget}, {fate}"
        ))
    }
}

/// Saves a proof whose check was cut short beside the file that was asked for, and says so.
pub(super) fn rescue(unchecked: &[u8], file: &OutputFile, inputs: &[&Path]) {
    let mut path = file.path.clone().into_os_string();
    path.push(".unchecked");
    let name = one_line(path.display());
    let saved = OutputFile::new(path.as_ref(), inputs).and_then(|file| file.write(unchecked));
    output::warn(&match saved {
        Ok(()) => {
            format!("note: the search ended but its check did not; the unchecked proof is {name}")
        }
        Err(error) => format!("warning: the unchecked proof is lost: {error}"),
    });
}

/// The words that follow "verified", if it took a larger budget.
pub(super) fn with_budget(certified: &Certified) -> String {
    match certified.budget() {
        1 => String::new(),
        factor => format!(" with --budget {factor}"),
    }
}

/// Sets the JSON fields that every new certificate has.
pub(super) fn add_statement(object: &mut Value, certified: &Certified) {
    object["statement"] = json!(certified.statement());
    if let Some(board) = certified.board() {
        object["board"] = json!(board);
    }
    object["digest"] = json!(certified.digest());
    object["bytes"] = json!(certified.bytes().len());
    if certified.budget() > 1 {
        object["budget"] = json!(certified.budget());
    }
}

/// Sets the JSON fields that say who wins, who was timed, and who started a game.
pub(super) fn add_winner(object: &mut Value, claim: &Claim) {
    object["winner"] = json!(Winner::of(claim).word());
    if let Some(deadline) = Deadline::of(claim) {
        object["timed"] = json!(deadline.timed_word());
    }
    // A `.pg` file gets no `first`: it lists its turns, and White may have the first.
    if let Some(black_wins) = words::black_wins(claim) {
        object["black_wins"] = json!(black_wins);
    } else if let Claim::Game(game, _) = claim {
        object["first"] = json!(words::starter(game));
    }
}

/// Sets those of `add_winner`, and any figure.
pub(super) fn add_answer(object: &mut Value, solution: &Solution) {
    add_winner(object, solution.claim());
    object["winner"] = json!(solution.winner_word());
    match solution.figure() {
        None => {}
        Some(Figure::Turns(turns)) => object["turns"] = json!(turns),
        Some(Figure::Threshold(quota)) => object["threshold"] = json!(quota),
        Some(Figure::Outcome(class)) => {
            object["outcome"] = json!(class.word());
            object["first"] = json!("both");
        }
    }
}

/// Sets those of `add_answer`, and the size of the board.
pub(super) fn add_result(object: &mut Value, solution: &Solution) {
    object["vertices"] = json!(words::vertices(solution.claim()));
    add_answer(object, solution);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unchecked_proof_is_saved_beside_the_output_but_never_over_an_input() {
        let folder = tempfile::tempdir().unwrap();
        let beside = folder.path().join("c.unchecked");
        let file = OutputFile::new(&folder.path().join("c"), &[&beside]).unwrap();
        rescue(b"first", &file, &[]);
        rescue(b"second", &file, &[&beside]);
        assert_eq!(std::fs::read(beside).unwrap(), b"first");
        assert!(!file.path.exists());
    }
}
