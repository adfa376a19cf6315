//! Every way a call or a command can fail, and the exit code of each.

use avoidcert_check as check;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// Why a call failed. It prints as the command line's message.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A malformed game, options that do not fit, or a file that cannot be read or written.
    #[error("{0}")]
    Input(Box<Detail>),
    /// This limit was reached, which says nothing about the game.
    #[error("{1}")]
    Limit(LimitKind, Box<Detail>),
    /// The call was [cancelled](crate::Cancel).
    #[error("{0}")]
    Cancelled(Box<Detail>),
    /// A certificate breaks the rule with this name, as in [`check::Error::Rejected`].
    #[error("{1}")]
    Rejected(&'static str, Box<Detail>),
    /// A certificate is valid, but does not settle the game. The cause says how they differ.
    #[error("{0}")]
    OtherGame(Box<Detail>),
    /// A move cannot be made. The cause says why, and lists the legal ones.
    #[error("{0}")]
    IllegalMove(Box<Detail>),
}

/// Which limit was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LimitKind {
    /// [`Limits::timeout`](crate::Limits::timeout).
    Time,
    /// [`Limits::memory`](crate::Limits::memory), or its default.
    Memory,
    /// One of the checker's. A [budget](crate::Solver::with_budget) raises its memory and steps.
    Checker(check::Limit),
    /// A fixed limit on the size of what is read or made, such as the vertices of a file.
    Size,
    /// The system refused to start a thread.
    Threads,
}

/// What went wrong, and where.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Detail {
    /// The file at fault, if there is one.
    pub file: Option<PathBuf>,
    /// The line at fault in that file or in a text, counted from 1.
    pub line: Option<usize>,
    /// In words, without the place.
    pub cause: String,
    /// The bytes of a certificate whose search ended but whose check was cut short. They prove
    /// nothing until a checker accepts them.
    pub unchecked: Option<Vec<u8>>,
    /// What the message says before the cause.
    context: String,
}

impl Detail {
    pub(crate) fn of(cause: impl Display) -> Box<Detail> {
        Box::new(Detail { cause: cause.to_string(), ..Detail::default() })
    }
}

impl Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.context, self.cause)
    }
}

/// The message alone, since an unchecked certificate can be huge.
impl fmt::Debug for Detail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Refuses options that do not fit together.
pub(crate) fn usage<T>(message: &str) -> Result<T> {
    Err(Error::input(message))
}

impl Error {
    /// What went wrong and where, whatever the kind of error.
    pub fn detail(&self) -> &Detail {
        match self {
            Error::Input(detail)
            | Error::Limit(_, detail)
            | Error::Cancelled(detail)
            | Error::Rejected(_, detail)
            | Error::OtherGame(detail)
            | Error::IllegalMove(detail) => detail,
        }
    }

    pub(crate) fn detail_mut(&mut self) -> &mut Detail {
        match self {
            Error::Input(detail)
            | Error::Limit(_, detail)
            | Error::Cancelled(detail)
            | Error::Rejected(_, detail)
            | Error::OtherGame(detail)
            | Error::IllegalMove(detail) => detail,
        }
    }

    pub(crate) fn exit_code(&self) -> u8 {
        match self {
            Error::Rejected(..) | Error::OtherGame(_) => 1,
            Error::Input(_) | Error::IllegalMove(_) => 2,
            Error::Limit(..) | Error::Cancelled(_) => 3,
        }
    }

    /// Whether the work was only cut short, so that nothing is known to be wrong.
    pub(crate) fn is_cut_short(&self) -> bool {
        matches!(self, Error::Limit(..) | Error::Cancelled(_))
    }

    pub(crate) fn input(cause: impl Display) -> Error {
        Error::Input(Detail::of(cause))
    }

    pub(crate) fn file(path: &Path, cause: impl Display) -> Error {
        Error::input(cause).in_file(path)
    }

    pub(crate) fn limit(kind: LimitKind, cause: impl Display) -> Error {
        Error::Limit(kind, Detail::of(cause))
    }

    pub(crate) fn too_large(cause: impl Display) -> Error {
        Error::limit(LimitKind::Size, cause)
    }

    pub(crate) fn no_threads(cause: impl Display) -> Error {
        Error::limit(LimitKind::Threads, format!("cannot start threads: {cause}"))
    }

    /// For a refusal that is not the checker's, so that the message names no rule.
    pub(crate) fn rejected(rule: &'static str, cause: impl Display) -> Error {
        Error::Rejected(rule, Detail::of(cause))
    }

    /// For a refusal by the checker, while its limits were multiplied by `budget`.
    pub(crate) fn checking(error: check::Error, budget: u64) -> Error {
        match error {
            check::Error::Rejected(rule, cause) => {
                Error::rejected(rule, cause).about(format!("rejected by rule `{rule}`"))
            }
            check::Error::Limit(limit) => {
                Error::limit(LimitKind::Checker(limit), check::under_budget(&error, budget))
            }
            check::Error::Stopped => Error::Cancelled(Detail::of(error)),
        }
    }

    /// Another message, for the same kind of error.
    pub(crate) fn reworded(mut self, message: String) -> Error {
        *self.detail_mut() = Detail { cause: message, ..Detail::default() };
        self
    }

    /// Puts the name of an instance or an option before the message.
    pub(crate) fn about(mut self, subject: impl Display) -> Error {
        self.detail_mut().context.insert_str(0, &format!("{subject}: "));
        self
    }

    /// Puts the name of a file before the message.
    pub(crate) fn in_file(mut self, path: impl AsRef<Path>) -> Error {
        let path = path.as_ref();
        self.detail_mut().file.get_or_insert_with(|| path.into());
        self.about(path.display())
    }

    /// Puts a file's name and a line's number before the message.
    pub(crate) fn at_line(mut self, origin: &str, line: usize) -> Error {
        let detail = self.detail_mut();
        if detail.file.is_none() {
            detail.file = Some(origin.into());
            detail.line = Some(line);
        }
        self.about(format!("{origin}, line {line}"))
    }
}
