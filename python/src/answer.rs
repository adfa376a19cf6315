//! A certificate that the checker has accepted.

use crate::playing::Game;
use crate::running::run;
use avoidcert::check::Claim;
use avoidcert::cli::keywords::{fields, instance, names, proof_of};
use avoidcert::{Certified, Error, Limits, Side, Solution, Solver};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::path::PathBuf;

/// For a small certificate, handing the work to another thread would take longer than the work.
const BYTES_TO_HASH_HERE: usize = 1 << 16;

#[pyclass(frozen, module = "avoidcert._native")]
#[derive(Clone)]
pub struct Answer {
    pub certified: Certified,
    /// Absent unless one of its games is meant.
    pub solution: Option<Solution>,
    /// Has the threads of the call that made it, but not its limits.
    solver: Solver,
}

impl Answer {
    pub fn new(certified: Certified, solution: Option<Solution>, solver: &Solver) -> Answer {
        Answer { certified, solution, solver: solver.clone().with_limits(Limits::default()) }
    }

    pub fn of(solution: Solution, solver: &Solver) -> Answer {
        Answer::new(Certified::clone(&solution), Some(solution), solver)
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Answer) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let answer = self.clone();
        run(py, &self.solver, move |_| work(&answer))
    }

    fn sides(&self) -> Option<[Solution; 2]> {
        self.certified.solutions().ok()?.try_into().ok()
    }

    fn one_game(&self) -> PyResult<&Solution> {
        let advice =
            "this certificate is not about one game; if it has two, ask its `source` or `target`";
        self.solution.as_ref().ok_or_else(|| PyValueError::new_err(advice))
    }
}

#[pymethods]
impl Answer {
    fn winner(&self) -> PyResult<Option<String>> {
        Ok(self.one_game()?.winner_word())
    }

    fn warnings(&self) -> &[String] {
        self.solution.as_ref().map_or(&[], Solution::warnings)
    }

    fn is_formula(&self) -> bool {
        self.solution.as_ref().is_some_and(|it| matches!(it.claim(), Claim::Formula(..)))
    }

    /// 0 for the source of two games, and 1 for the target.
    fn side(&self) -> Option<usize> {
        Some(match self.solution.as_ref()?.side()? {
            Side::Source => 0,
            Side::Target => 1,
        })
    }

    fn of_side(&self, py: Python, side: usize) -> PyResult<Answer> {
        let found =
            self.run(py, move |answer| Ok(answer.sides().map(|both| both[side].clone())))?;
        let missing = || PyValueError::new_err("this certificate has no source and target");
        found.map(|side| Answer::of(side, &self.solver)).ok_or_else(missing)
    }

    /// Whether it is about two games, and neither is meant more than the other.
    fn has_sides(&self) -> bool {
        self.solution.is_none() && self.sides().is_some()
    }

    fn digest(&self, py: Python) -> PyResult<String> {
        if self.certified.bytes().len() <= BYTES_TO_HASH_HERE {
            return Ok(self.certified.digest());
        }
        self.run(py, |answer| Ok(answer.certified.digest()))
    }

    fn fields(&self, py: Python) -> PyResult<String> {
        self.run(py, |answer| Ok(fields(&answer.certified, answer.solution.as_ref())))
    }

    fn instance(&self, py: Python) -> PyResult<String> {
        let solution = self.one_game()?.clone();
        self.run(py, move |_| instance(&solution))
    }

    fn names(&self, py: Python) -> PyResult<Vec<String>> {
        let solution = self.one_game()?.clone();
        self.run(py, move |_| names(&solution))
    }

    fn certificate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let bytes = self.certified.bytes();
        // Unlike `new`, this raises MemoryError.
        PyBytes::new_with(py, bytes.len(), |copy| {
            copy.copy_from_slice(bytes);
            Ok(())
        })
    }

    fn has_parts(&self) -> bool {
        self.certified.part_paths().next().is_some()
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        self.run(py, |answer| answer.certified.save(path))
    }

    fn play(&self, py: Python, strategy: Option<String>) -> PyResult<Game> {
        // A search may have raised the budget for its own proof.
        let solver = match self.certified.budget() {
            1 => self.solver.clone(),
            raised => self.solver.clone().with_budget(raised),
        };
        let Answer { certified, solution, .. } = self.clone();
        let game = run(py, &solver, move |solver| {
            let proof = proof_of(&certified, solution.as_ref(), strategy.as_deref())?;
            solver.play_proof(&certified, proof)
        })?;
        Ok(Game::new(solver, game))
    }
}
