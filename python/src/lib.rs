//! The module `avoidcert._native`. It deals in numbers and names, and `python/avoidcert/` turns
//! those into the user's objects.
//!
//! All real work is done on a solver's threads. The calling thread only waits, so it can always
//! raise an exception.

#![feature(alloc_error_hook)]
#![deny(unsafe_code)]

mod answer;
mod call;
mod errors;
mod input;
#[allow(unsafe_code)]
mod memory;
mod playing;
mod running;
mod stream;
mod sweep;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        answer::Answer, call::Call, input::Given, playing::Game, stream::Stream, sweep::sweep,
    };
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init() {
        super::memory::prepare();
    }

    /// Runs the command `avoidcert`, which may end the process.
    #[pyfunction]
    fn command(py: Python, words: Vec<OsString>) -> u8 {
        super::memory::exit_when_refused();
        py.detach(|| avoidcert::cli::main(&words))
    }
}
