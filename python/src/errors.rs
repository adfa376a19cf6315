//! The exception for each error.

use avoidcert::{Error, LimitKind};
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, import_exception};

import_exception!(avoidcert._errors, LimitReached);
import_exception!(avoidcert._errors, Mismatch);
import_exception!(avoidcert._errors, Rejected);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Limit(kind, detail) => {
            LimitReached::new_err((message, word(kind), detail.unchecked))
        }
        Error::Rejected(rule, _) => Rejected::new_err((message, rule)),
        Error::OtherGame(_) => Mismatch::new_err((format!("this is not your game: {message}"),)),
        _ => PyValueError::new_err(message),
    }
}

pub fn out_of_memory() -> PyErr {
    LimitReached::new_err(("the system's memory limit was reached", word(LimitKind::Memory)))
}

fn word(kind: LimitKind) -> &'static str {
    match kind {
        LimitKind::Time => "time",
        LimitKind::Memory => "memory",
        LimitKind::Checker(_) => "checker",
        LimitKind::Threads => "threads",
        _ => "size",
    }
}
