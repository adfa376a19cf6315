//! A game or formula together with the names of its vertices.

use super::listed::Numbers;
use crate::game::{Asked, Problem};
use crate::proof::notes::{Notes, ShortNames};
use crate::runtime::error::{Result, usage};
use avoidcert_check::{Board, Formula, Game};

/// A game or formula, with any names of its vertices. [`Solver::read`](crate::Solver::read) gives
/// one, and a bare [`Game`] or [`Formula`] converts into one.
#[derive(Clone, Debug)]
pub struct NamedProblem {
    pub(crate) problem: Problem,
    /// Empty if they are 1, 2, 3, ...
    pub(crate) names: Vec<String>,
    pub(crate) warnings: Vec<String>,
    pub(crate) asked: Asked,
    pub(crate) short: ShortNames,
}

impl NamedProblem {
    /// Names the vertices of a game's hypergraph or graph, in order. Where the players claim a
    /// graph's edges, an edge is then called `a-b` after its ends.
    ///
    /// # Errors
    ///
    /// [`Error::Input`](crate::Error::Input) unless there is one distinct word for each vertex. The
    /// points of [`Board::Sim`] are always numbered from 0.
    pub fn new(game: Game, names: impl IntoIterator<Item = impl ToString>) -> Result<NamedProblem> {
        let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
        let vertices = match &game.board {
            Board::Hypergraph(sets) => sets.vertices,
            Board::Domination(host)
            | Board::TotalDomination(host)
            | Board::HGame(host, _)
            | Board::Ramsey(host, _) => host.vertices,
            Board::Sim(_) => {
                return usage("the points of `Board::Sim` take no names; use `Board::Ramsey`");
            }
        };
        if names.len() != vertices as usize {
            return usage(&format!("expected {vertices} names, found {}", names.len()));
        }
        Numbers::of(&names)?;
        Ok(NamedProblem::of(Problem::Game(game), names))
    }

    /// The game or formula, as a certificate will state it.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The names of the vertices in order, or `None` if they have only their numbers.
    pub fn names(&self) -> Option<&[String]> {
        (!self.names.is_empty()).then_some(&self.names)
    }

    /// The warnings and notes that the command line would print while reading it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn of(problem: Problem, names: Vec<String>) -> NamedProblem {
        NamedProblem {
            problem,
            names,
            warnings: Vec::new(),
            asked: Asked::Winner,
            short: ShortNames::default(),
        }
    }

    pub(crate) fn asking(self, asked: Asked) -> NamedProblem {
        NamedProblem { asked, ..self }
    }

    /// The names go into the certificate's notes.
    pub(crate) fn into_noted(self) -> (Problem, Notes) {
        (self.problem, Notes { source: self.names, target: Vec::new(), short: self.short })
    }
}

impl From<Problem> for NamedProblem {
    fn from(problem: Problem) -> NamedProblem {
        NamedProblem::of(problem, Vec::new())
    }
}

impl From<Game> for NamedProblem {
    fn from(game: Game) -> NamedProblem {
        Problem::Game(game).into()
    }
}

impl From<Formula> for NamedProblem {
    fn from(formula: Formula) -> NamedProblem {
        Problem::Formula(formula).into()
    }
}

impl From<&NamedProblem> for NamedProblem {
    fn from(named: &NamedProblem) -> NamedProblem {
        named.clone()
    }
}
