//! One play against a certificate's strategy.

use crate::running::run;
use avoidcert::{Error, Match, Solver, Turn, Winner};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::{Arc, Mutex};

/// The player, the move's name, and the strategy's reason for it.
type Move = (String, String, Option<String>);

#[pyclass(frozen, module = "avoidcert._native")]
pub struct Game {
    solver: Solver,
    game: Arc<Mutex<Match>>,
}

impl Game {
    pub fn new(solver: Solver, game: Match) -> Game {
        Game { solver, game: Arc::new(game.into()) }
    }

    fn with<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Match) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let game = Arc::clone(&self.game);
        let done = run(py, &self.solver, move |_| {
            game.lock().ok().map(|mut it| work(&mut it)).transpose()
        })?;
        done.ok_or_else(|| PyRuntimeError::new_err("a move was cut short, so start a new match"))
    }
}

fn described(turns: &[Turn]) -> Vec<Move> {
    let describe =
        |turn: &Turn| (turn.player().word(), turn.name().into(), turn.reason().map(String::from));
    turns.iter().map(describe).collect()
}

#[pymethods]
impl Game {
    /// Your role, the names of the vertices, and whether those are verified.
    fn setup(&self, py: Python) -> PyResult<(String, Vec<String>, bool)> {
        self.with(py, |game| {
            Ok((game.you().word(), game.vertices().into(), game.names_are_verified()))
        })
    }

    /// Whether it is over, the winner, and the result in words.
    fn state(&self, py: Python) -> PyResult<(bool, Option<String>, Option<String>)> {
        self.with(py, |game| {
            let winner = game.winner();
            Ok((winner.is_some(), winner.and_then(Winner::word), game.result()))
        })
    }

    fn moves(&self, py: Python) -> PyResult<Vec<Move>> {
        self.with(py, |game| Ok(described(game.moves())))
    }

    fn legal_moves(&self, py: Python) -> PyResult<Vec<String>> {
        self.with(py, |game| Ok(game.legal_moves().into_iter().map(String::from).collect()))
    }

    fn play(&self, py: Python, name: String) -> PyResult<Vec<Move>> {
        self.with(py, move |game| game.play(&name).map(described))
    }

    fn restart(&self, py: Python) -> PyResult<()> {
        self.with(py, Match::restart)
    }

    fn idea(&self, py: Python) -> PyResult<String> {
        self.with(py, |game| game.idea())
    }

    fn svg(&self, py: Python, title: String) -> PyResult<String> {
        self.with(py, move |game| game.svg(&title))
    }

    fn tikz(&self, py: Python, title: String) -> PyResult<String> {
        self.with(py, move |game| game.tikz(&title))
    }
}
