//! What a certificate says of one game.

use crate::audit::tie::{Side, sides};
use crate::game::figure::Shown;
use crate::game::{Asked, Figure, OutcomeClass, Winner};
use crate::input::{Options, title};
use crate::play::subject;
use crate::proof::certified::Certified;
use crate::runtime::error::{Detail, Error, Result};
use avoidcert_check::Claim;
use std::ops::Deref;

/// Who wins one game or formula, with the certificate that proves it. It also has the methods of
/// that [`Certified`].
#[derive(Clone, Debug)]
pub struct Solution {
    certified: Certified,
    /// Among the certificate's claims.
    pub(crate) number: usize,
    /// What follows from a winning policy for Sim, whose statement has no claim.
    implied: Option<Box<Claim>>,
    pub(crate) shown: Option<Box<Shown>>,
    warnings: Vec<String>,
}

/// Both sides of a construction. They share one certificate, which proves that the winners correspond.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reduction {
    /// The formula or game that was given.
    pub source: Solution,
    /// The game that was built from it.
    pub target: Solution,
}

/// How a certificate settles the game that it was compared with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verification {
    /// That game, as the certificate has it.
    pub solution: Solution,
    /// False if the vertices match only in order, and the certificate gives them other names. A
    /// [`Match`](crate::Match) uses the certificate's names, or numbers if it has none.
    pub names_agree: bool,
    /// For each vertex or edge that players claim, in the certificate's order, its place among
    /// yours. A formula has none.
    pub places: Vec<usize>,
}

impl Solution {
    /// The certificate must settle the claim with this number.
    pub(super) fn new(certified: Certified, number: usize) -> Solution {
        let implied = certified.claims().is_empty();
        let implied = implied.then(|| subject::claim(certified.verified(), number).into());
        Solution { certified, number, implied, shown: None, warnings: Vec::new() }
    }

    pub(super) fn with_warnings(self, warnings: Vec<String>) -> Solution {
        Solution { warnings, ..self }
    }

    /// The certificate must answer this question.
    pub(super) fn answering(self, asked: Asked) -> Solution {
        Solution { shown: asked.shown_by(self.certified.claims()).map(Box::new), ..self }
    }

    /// The answer, if the options asked for `fewest`, `threshold` or [`Starter::Both`](crate::Starter::Both).
    /// [`claims`](Self::claims) then has the games that show it, and this solution is that of the last.
    pub fn figure(&self) -> Option<Figure> {
        self.shown.as_ref().map(|shown| shown.figure)
    }

    /// Who wins with best play.
    pub fn winner(&self) -> Winner {
        Winner::of(self.claim())
    }

    /// The field `winner` in the command line's JSON. For a threshold there is none, and for an
    /// outcome class only a player who wins both games.
    pub fn winner_word(&self) -> Option<String> {
        match self.figure() {
            None | Some(Figure::Turns(_)) => self.winner().word(),
            Some(Figure::Outcome(OutcomeClass::Always(winner))) => Some(winner.word()),
            Some(Figure::Outcome(_) | Figure::Threshold(_)) => None,
        }
    }

    /// Those of [reading](crate::NamedProblem::warnings) the game that it was solved or verified for.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The game or formula, with its outcome by the bare rules. Under a deadline or in a race that
    /// outcome may be no plain win, which [`winner`](Self::winner) tells.
    pub fn claim(&self) -> &Claim {
        &self.claims()[self.number]
    }

    /// Every claim that the certificate settles: this one, or a source and then a target.
    pub fn claims(&self) -> &[Claim] {
        match &self.implied {
            Some(claim) => std::slice::from_ref(claim),
            None => &self.certified.claims()[..self.sides().len()],
        }
    }

    /// Which one this is, if the statement has two games or formulas.
    pub fn side(&self) -> Option<Side> {
        self.sides()[self.number].filter(|_| self.shown.is_none())
    }

    fn sides(&self) -> &'static [Option<Side>] {
        sides(self.verified()).expect("a solution's certificate settles a game")
    }
}

impl Deref for Solution {
    type Target = Certified;

    fn deref(&self) -> &Certified {
        &self.certified
    }
}

impl Certified {
    /// What people call its board, such as `5 in a row on a 7x7 grid`, if it was made from a short name.
    /// The board has been built again from that name, and found to be the verified one.
    pub fn board(&self) -> Option<String> {
        title::of(self.verified())
    }

    /// The solution of the one game that it is about, if there is one. Two games that show a figure
    /// count as one. If the options ask for a figure, it must show that.
    pub fn solution(&self, options: &Options) -> Option<Solution> {
        let mut solutions = self.solutions().ok()?;
        let last = solutions.pop()?;
        let shown = match options.asked() {
            Asked::Winner if solutions.is_empty() => return Some(last),
            Asked::Winner => Asked::shown_in(self.verified()),
            asked => asked.shown_by(last.claims()),
        };
        Some(Solution { shown: Some(shown?.into()), ..last })
    }

    /// Each game or formula that it settles: one, or a source and then a target.
    ///
    /// # Errors
    ///
    /// [`Error::OtherGame`] if it settles none, as when it says only that a player cannot lose.
    pub fn solutions(&self) -> Result<Vec<Solution>> {
        let sides = sides(self.verified()).map_err(|cause| Error::OtherGame(Detail::of(cause)))?;
        Ok((0..sides.len()).map(|number| Solution::new(self.clone(), number)).collect())
    }
}
