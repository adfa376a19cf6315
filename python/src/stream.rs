//! Many games at once. Python puts them in and takes their results out, in order.

use crate::answer::Answer;
use crate::call::{Call, Keywords};
use crate::errors::exception;
use crate::input::Given;
use crate::running::Running;
use avoidcert::{Error, Solution, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

type Results = Receiver<Result<Solution, Error>>;

#[pyclass(module = "avoidcert._native")]
pub struct Stream {
    solver: Solver,
    games: Option<Sender<(Given, Arc<Keywords>)>>,
    /// The mutex is never locked. It only lets Python move this between threads.
    results: Mutex<(Running<()>, Results)>,
}

#[pymethods]
impl Stream {
    /// The call gives the threads and the limits.
    #[new]
    fn new(call: &Call) -> PyResult<Stream> {
        let (games, arrived) = channel::<(Given, Arc<Keywords>)>();
        let (solved, results) = channel();
        let running = Running::start(&call.solver, move |solver| {
            let games =
                arrived.into_iter().map(|(game, keywords)| (game.input(), keywords.options()));
            solver.solve_each(games, move |result| drop(solved.send(result)))
        })?;
        Ok(Stream {
            solver: call.solver.clone(),
            games: Some(games),
            results: Mutex::new((running, results)),
        })
    }

    /// If the work has ended, `take` tells why.
    fn put(&self, game: Given, call: &Call) {
        if let Some(games) = &self.games {
            let _ = games.send((game, Arc::clone(&call.keywords)));
        }
    }

    /// Stops the games that are still in it.
    fn close(&mut self, py: Python) {
        self.games = None;
        self.results.get_mut().unwrap_or_else(PoisonError::into_inner).0.stop(py);
    }

    /// Gives the next game's answer or its exception. It raises only if the whole stream fails.
    fn take(&mut self, py: Python) -> PyResult<Py<PyAny>> {
        let (running, results) = self.results.get_mut().unwrap_or_else(PoisonError::into_inner);
        match running.receive(py, results)? {
            Some(Ok(solution)) => Ok(Py::new(py, Answer::of(solution, &self.solver))?.into_any()),
            Some(Err(error)) => Ok(exception(error).into_value(py).into_any()),
            None => running.finish(py).and(Err(PyRuntimeError::new_err("the stream has ended"))),
        }
    }
}
