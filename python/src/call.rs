//! A call's keywords, parsed once, and what can be done with them.

use crate::answer::Answer;
use crate::errors::exception;
use crate::input::{Given, inputs};
use crate::running::run;
use avoidcert::cli::keywords::{Inputs, Solving};
use avoidcert::{Certified, Error, Options, Solver};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::path::PathBuf;
use std::sync::Arc;

#[pyclass(frozen, module = "avoidcert._native")]
pub struct Call {
    pub solver: Solver,
    pub keywords: Arc<Keywords>,
}

pub struct Keywords {
    solving: Solving,
    given: Vec<(String, Given)>,
}

impl Keywords {
    pub fn options(&self) -> Options {
        self.solving.options(&inputs(&self.given))
    }
}

impl Call {
    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Solving, &Solver, &Inputs) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let keywords = Arc::clone(&self.keywords);
        run(py, &self.solver, move |solver| {
            work(&keywords.solving, solver, &inputs(&keywords.given))
        })
    }

    fn load(
        &self,
        py: Python,
        checked: impl FnOnce(&Solver) -> Result<Certified, Error> + Send + 'static,
    ) -> PyResult<Answer> {
        self.run(py, |solving, solver, inputs| {
            let certified = checked(solver)?;
            let solution = certified.solution(&solving.options(inputs));
            Ok(Answer::new(certified, solution, solver))
        })
    }
}

#[pymethods]
impl Call {
    #[new]
    fn new(words: Vec<String>, given: Vec<(String, Given)>) -> PyResult<Call> {
        let solving = Solving::parse(&words).map_err(exception)?;
        Ok(Call { solver: solving.solver(), keywords: Keywords { solving, given }.into() })
    }

    fn solve(&self, py: Python, game: Given) -> PyResult<Answer> {
        self.run(py, move |solving, solver, inputs| {
            Ok(Answer::of(solving.solve(solver, game.input(), inputs)?, solver))
        })
    }

    fn solve_moves(&self, py: Python, game: Given) -> PyResult<Vec<(u32, Answer)>> {
        self.run(py, move |solving, solver, inputs| {
            let solved = solving.solve_moves(solver, game.input(), inputs)?;
            Ok(solved
                .into_iter()
                .map(|(made, solution)| (made, Answer::of(solution, solver)))
                .collect())
        })
    }

    /// With the warnings.
    fn reduce(&self, py: Python, source: Given) -> PyResult<(Answer, Vec<String>)> {
        self.run(py, move |solving, solver, inputs| {
            let side = solving.reduce(solver, source.input(), inputs)?.source;
            Ok((Answer::new(Certified::clone(&side), None, solver), side.warnings().into()))
        })
    }

    fn check(&self, py: Python, certificate: PyBackedBytes) -> PyResult<Answer> {
        self.load(py, move |solver| solver.check(&*certificate))
    }

    fn open(&self, py: Python, path: PathBuf) -> PyResult<Answer> {
        self.load(py, |solver| solver.open(path))
    }

    /// With it comes, for each vertex of the certificate, its place in the game; and whether the
    /// names agree.
    fn verify(
        &self,
        py: Python,
        checked: &Answer,
        game: Given,
    ) -> PyResult<(Answer, Vec<usize>, bool)> {
        let certified = checked.certified.clone();
        self.run(py, move |solving, solver, inputs| {
            let verification = solving.verify(solver, &certified, game.input(), inputs)?;
            Ok((
                Answer::of(verification.solution, solver),
                verification.places,
                verification.names_agree,
            ))
        })
    }

    /// How the answer differs from the keyword `expect`, if it does.
    fn surprise(&self, answer: &Answer) -> Option<String> {
        self.keywords.solving.surprise(answer.solution.as_ref()?)
    }
}
