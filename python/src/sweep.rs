//! A sweep whose reduction is a Python function, which only the calling thread ever runs.

use crate::answer::Answer;
use crate::errors::exception;
use crate::input::{Given, inputs};
use crate::running::Running;
use avoidcert::cli::keywords::{Known, Offered, Sweeping, Swept};
use pyo3::prelude::*;
use std::sync::mpsc::{Sender, channel};

/// The summary as JSON and in words, whether it passed, any counterexample, and the warnings.
type Summary = (String, String, bool, Option<Answer>, Vec<String>);
/// A source in words, its winner, and the target's winners that correspond.
type KnownSource = (String, String, Vec<String>);

/// `build` takes the fields of an `Offered`, and gives the target or the reason that there is none.
#[pyfunction]
pub fn sweep(
    py: Python,
    words: Vec<String>,
    given: Vec<(String, Given)>,
    known: Option<Vec<KnownSource>>,
    build: Bound<PyAny>,
) -> PyResult<Summary> {
    let sweeping = Sweeping::parse(&words).map_err(exception)?;
    let as_known = |(text, winner, expected)| Known { text, winner, expected };
    let known = known.map(|list| list.into_iter().map(as_known).collect());
    let (offer, mut offers) = channel::<(Offered, Sender<Result<Given, String>>)>();
    let function = Box::new(move |source| {
        let (reply, replied) = channel();
        let _ = offer.send((source, reply));
        let target = replied.recv().map_err(|_| "the sweep was interrupted")?;
        target.map(|target| target.input())
    });
    let solver = sweeping.solver();
    let mut running = Running::start(&solver, move |solver| {
        sweeping.run(solver, &inputs(&given), known, function)
    })?;
    while let Some((Offered { number, text, names }, reply)) = running.receive(py, &mut offers)? {
        let built = build.call1((number, text, names))?;
        let _ = reply.send(built.extract().map_err(|_| built.to_string()));
    }
    let Swept { json, words, passed, certified, warnings } = running.finish(py)?;
    let answer = certified.map(|certified| {
        let only_game = certified.solutions().ok().filter(|all| all.len() == 1);
        Answer::new(certified, only_game.and_then(|mut all| all.pop()), &solver)
    });
    Ok((json, words, passed, answer, warnings))
}
