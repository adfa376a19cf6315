//! Every way a command can fail, and the exit code of each.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The factor by which the user has raised the checker's limits, on every thread.
pub(crate) static BUDGET: AtomicU64 = AtomicU64::new(1);

/// Why there is no certificate.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Bad usage, bad input, or a file that cannot be read or written.
    #[error("{0}")]
    Input(String),
    /// A limit on time, memory or size was reached.
    #[error("{0}")]
    Limit(String),
    /// The checker rejected a certificate.
    #[error("{0}")]
    Rejected(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Refuses options that do not fit together.
pub(crate) fn usage<T>(message: &str) -> Result<T> {
    Err(Error::Input(message.into()))
}

impl Error {
    pub(crate) fn exit_code(&self) -> u8 {
        match self {
            Error::Rejected(_) => 1,
            Error::Input(_) => 2,
            Error::Limit(_) => 3,
        }
    }

    pub(crate) fn file(path: &Path, cause: impl std::fmt::Display) -> Error {
        Error::Input(format!("{}: {cause}", path.display()))
    }

    /// For a refusal to build a user's game or construction, where no proof is at fault.
    pub(crate) fn building(error: avoidcert_check::Error) -> Error {
        match error {
            avoidcert_check::Error::Rejected(_, cause) => Error::Input(cause),
            other => other.into(),
        }
    }

    /// For a refusal by the checker, while its limits were multiplied by `budget`.
    pub(crate) fn checking(error: avoidcert_check::Error, budget: u64) -> Error {
        match error {
            avoidcert_check::Error::Rejected(..) => Error::Rejected(error.to_string()),
            avoidcert_check::Error::Limit(_) | avoidcert_check::Error::Stopped => {
                Error::Limit(avoidcert_check::under_budget(&error, budget))
            }
        }
    }

    /// Another message, with the same exit code.
    pub(crate) fn reworded(self, message: String) -> Error {
        match self {
            Error::Input(_) => Error::Input(message),
            Error::Limit(_) => Error::Limit(message),
            Error::Rejected(_) => Error::Rejected(message),
        }
    }

    /// Puts the name of the file or instance before the message.
    pub(crate) fn about(self, subject: impl std::fmt::Display) -> Error {
        let message = format!("{subject}: {self}");
        self.reworded(message)
    }
}

impl From<avoidcert_check::Error> for Error {
    fn from(error: avoidcert_check::Error) -> Error {
        Error::checking(error, BUDGET.load(Relaxed))
    }
}
