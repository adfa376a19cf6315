//! Solving many games at once.

use super::solution::Solution;
use super::solver::Solver;
use crate::input::{Input, Options};
use crate::runtime::error::{Error, LimitKind, Result};
use crate::runtime::pipeline::{self, Stages};

impl Solver {
    /// Reads and solves each game, a thread to a game, and gives `take` the results in order. Each
    /// game has the solver's limits to itself, and one that fails does not stop the others.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if no thread can start, and [`Error::Cancelled`].
    pub fn solve_each(
        &self,
        games: impl Iterator<Item = (Input, Options)> + Send + 'static,
        mut take: impl FnMut(Result<Solution>) + Send,
    ) -> Result<()> {
        let stop = self.oversight.interrupted.clone().unwrap_or_default();
        let take = |result| {
            take(result);
            Ok(())
        };
        self.host(|| pipeline::run(games.map(Ok), |_| 0, self, &stop, take))?;
        self.watch().check()
    }

    /// Both steps share one set of limits.
    pub(crate) fn read_and_solve(&self, input: Input, options: &Options) -> Result<Solution> {
        self.job(|_| self.solve(self.read(input, options)?))
    }
}

impl Stages<(Input, Options), Result<Solution>> for Solver {
    fn work(&self, (input, options): &(Input, Options)) -> Result<Solution> {
        self.read_and_solve(input.clone(), options)
    }

    /// What the other games take counts against each one's limit.
    fn lacked_room(&self, result: &Result<Solution>) -> bool {
        matches!(result, Err(Error::Limit(LimitKind::Memory, _)))
    }
}
