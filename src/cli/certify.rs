//! Solving and checking one input of `avoidcert solve`, alone or in a stream.

use super::output::OutputFile;
use super::result::rescue;
use crate::input::NamedProblem;
use crate::input::argument::GameInput;
use crate::library::{Solution, Solver};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;

/// `watch` is the job in which the input was read.
pub(super) fn certify(
    solver: &Solver,
    problem: NamedProblem,
    input: &GameInput,
    file: Option<&OutputFile>,
    watch: Watch,
) -> Result<Solution> {
    let solved = watch.run(|_| solver.solve(problem));
    // The watch would end the process in the middle of a long write.
    drop(watch);
    solved.map_err(|mut error| {
        let unchecked = error.detail_mut().unchecked.take();
        if let (Some(unchecked), Some(file)) = (unchecked, file.filter(|file| file.is_regular())) {
            rescue(&unchecked, file, &input.paths());
        }
        error
    })
}
