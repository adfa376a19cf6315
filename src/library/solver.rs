//! A solver: its threads and limits, and each job that runs under them.

use super::cancel::Cancel;
use super::solution::{Reduction, Solution, Verification};
use crate::audit::tie::tie;
use crate::input::argument::GameInput;
use crate::input::{Input, NamedProblem, Options};
use crate::proof::certified::Certified;
use crate::runtime::error::{Detail, Error, Result};
use crate::runtime::limits::{Counted, Limits, Oversight, Watch};
use crate::runtime::text::keeping_warnings;
use crate::runtime::threads::Threads;
use crate::solve::{ProofKinds, answer};
use crate::{papers, play};
use avoidcert_check::Construction;
use std::path::Path;
use std::sync::Arc;

/// Solves one game or formula with a solver of its own. For many, keep a [`Solver`].
///
/// # Errors
///
/// Those of [`Solver::solve`].
pub fn solve(problem: impl Into<NamedProblem>, limits: Limits) -> Result<Solution> {
    Solver::default().with_limits(limits).solve(problem)
}

/// Reads, solves and verifies games, within its own limits and on its own threads.
///
/// The threads start at the first call and serve the later ones, also those of its clones. Calls
/// from several threads run side by side. Any call can fail with [`Error::Limit`] or
/// [`Error::Cancelled`].
#[derive(Clone, Debug)]
pub struct Solver {
    limits: Limits,
    kinds: ProofKinds,
    pub(crate) oversight: Oversight,
    pub(super) threads: Arc<Threads>,
}

/// One thread for each core, any kind of proof, and the default [`Limits`].
impl Default for Solver {
    fn default() -> Solver {
        Solver {
            limits: Limits::default(),
            kinds: ProofKinds::Any,
            oversight: Oversight { counted: Counted::GrowthDuringJob, ..Oversight::default() },
            threads: Arc::new(Threads::new(0, 1)),
        }
    }
}

impl Solver {
    /// Sets the time and memory of each call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Solver {
        Solver { limits, ..self }
    }

    /// Sets how many threads each call uses. 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, count: usize) -> Solver {
        Solver { threads: Arc::new(Threads::new(count, self.threads.budget)), ..self }
    }

    /// Allows the checker this many times its usual memory and steps. 0 counts as 1.
    #[must_use]
    pub fn with_budget(self, factor: u64) -> Solver {
        Solver { threads: Arc::new(Threads::new(self.threads.count, factor.max(1))), ..self }
    }

    /// Restricts the kinds of proof that [`solve`](Self::solve) and [`reduce`](Self::reduce) write.
    #[must_use]
    pub fn with_proofs(self, kinds: ProofKinds) -> Solver {
        Solver { kinds, ..self }
    }

    /// Lets this switch stop the calls, in place of any earlier one.
    #[must_use]
    pub fn with_cancel(mut self, cancel: &Cancel) -> Solver {
        self.oversight.interrupted = Some(Arc::clone(&cancel.0));
        self
    }

    /// Makes a game or formula of an input, as `avoidcert solve` does.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if the input is unreadable or malformed, if it holds several games, or if
    /// the options do not fit it.
    pub fn read(&self, input: Input, options: &Options) -> Result<NamedProblem> {
        let input = GameInput { game: input, options: options.clone() };
        self.job(|_| {
            let (named, warnings) = keeping_warnings(|warn| input.read_one(warn));
            Ok(NamedProblem { warnings, ..named? })
        })
    }

    /// Finds who wins a game or formula, and has the checker verify the proof. If the options ask
    /// for a [figure](Solution::figure), it finds that.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if it is ill formed, or if the kinds of proof that are allowed cannot state it.
    pub fn solve(&self, problem: impl Into<NamedProblem>) -> Result<Solution> {
        let problem = problem.into();
        let (asked, warnings) = (problem.asked, problem.warnings.clone());
        let (problem, notes) = problem.into_noted();
        let certified = self.job(|watch| answer(problem, asked, self.kinds, &notes, watch))?;
        let last = certified.claims().len() - 1;
        Ok(Solution::new(certified, last).answering(asked).with_warnings(warnings))
    }

    /// Applies a construction of Gledel and Oijid, and certifies the winners on both sides.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] names a hypothesis of the construction that the source breaks.
    pub fn reduce(
        &self,
        source: impl Into<NamedProblem>,
        construction: Construction,
    ) -> Result<Reduction> {
        let source = source.into();
        source.asked.require_one_game("a construction")?;
        let warnings = source.warnings.clone();
        let (source, notes) = source.into_noted();
        let certified = self.job(|watch| {
            let by_zones = papers::certify::reduction(source, construction, &notes, watch)?;
            match self.kinds {
                ProofKinds::Any | ProofKinds::Version1 => Ok(by_zones),
                ProofKinds::Replay => play::as_replay(&by_zones, watch),
            }
        })?;
        let source = Solution::new(certified.clone(), 0).with_warnings(warnings);
        Ok(Reduction { source, target: Solution::new(certified, 1) })
    }

    /// Reads a certificate, and any parts beside it, and has the checker verify them.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if the file cannot be read, and [`Error::Rejected`] if it proves nothing.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Certified> {
        let path = path.as_ref();
        self.job(|_| Certified::open(path))
    }

    /// Has the checker verify the bytes of a certificate. A proof in parts needs [`open`](Self::open).
    ///
    /// # Errors
    ///
    /// [`Error::Rejected`] if they prove nothing.
    pub fn check(&self, bytes: impl Into<Vec<u8>>) -> Result<Certified> {
        let bytes = bytes.into();
        self.job(|_| Certified::from_bytes(bytes))
    }

    /// Confirms that a certificate settles exactly this game or formula. The order of sets and
    /// edges does not count.
    ///
    /// # Errors
    ///
    /// [`Error::OtherGame`] if it does not.
    pub fn verify(
        &self,
        certified: &Certified,
        problem: impl Into<NamedProblem>,
    ) -> Result<Verification> {
        let NamedProblem { problem, names, asked, warnings, .. } = problem.into();
        let tie = self.job(|watch| {
            let tie = tie(certified.verified(), &problem, asked, &names);
            // A comparison of patterns that was cut short shows no difference.
            watch.check()?;
            tie.map_err(|difference| Error::OtherGame(Detail::of(difference)))
        })?;
        let solution =
            Solution::new(certified.clone(), tie.number).answering(asked).with_warnings(warnings);
        Ok(Verification { solution, names_agree: tie.names_agree, places: tie.places })
    }

    /// For a command, which counts all of its process's memory, and may show progress or exit.
    pub(crate) fn overseen(&self, limits: Limits, oversight: Oversight) -> Solver {
        Solver { limits, oversight, ..self.clone() }
    }

    /// Starts a job. The calls within its `run` share its limits, where each would have its own.
    pub(crate) fn watch(&self) -> Watch {
        Watch::overseen(self.limits, self.oversight.clone())
    }

    /// Runs a task on the solver's threads and with its budget, but under no limit.
    pub(crate) fn host<T: Send>(&self, task: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        self.threads.run(task)
    }

    pub(crate) fn job<T: Send>(&self, task: impl FnOnce(&Watch) -> Result<T> + Send) -> Result<T> {
        self.host(|| {
            let watch = Watch::running().unwrap_or_else(|| self.watch());
            watch.check()?;
            watch.run(task)
        })
    }
}
