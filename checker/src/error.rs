//! Why a certificate was not verified.

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The name of the broken rule, and the details. The rules of proofs are named as in
    /// `spec/proofs.md`; the others are `bytes`, `statement`, `hypothesis`, `shape` and `proofs`.
    Rejected(&'static str, String),
    /// The name of the limit. This says nothing about the statement.
    Limit(&'static str),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) fn reject<T>(rule: &'static str, cause: &str) -> Result<T> {
    Err(Error::Rejected(rule, cause.into()))
}

/// Rejects under the named rule unless the condition holds. The message is built only on failure.
macro_rules! require {
    ($condition:expr, $rule:literal, $($message:tt)+) => {
        if !$condition { return Err(Error::Rejected($rule, format!($($message)+))) }
    };
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Error::Rejected(rule, cause) => write!(f, "rejected by rule `{rule}`: {cause}"),
            Error::Limit(limit) => write!(f, "past the limit on {limit}"),
        }
    }
}

impl std::error::Error for Error {}
