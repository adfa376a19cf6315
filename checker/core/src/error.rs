//! Why a certificate was not verified.

use std::fmt;

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The name of the broken rule, and the details. The rules of proofs are named as in
    /// `spec/`; the others are `bytes`, `layer`, `statement`, `hypothesis`, `shape` and `proofs`.
    Rejected(&'static str, String),
    /// This says nothing about the statement.
    Limit(Limit),
    /// The caller asked to stop. This says nothing about the statement either.
    Stopped,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The limits of `spec/bytes.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    FileBytes,
    Vertices,
    Sets,
    PatternVertices,
    Opening,
    Memory,
    CopySteps,
    ProofSteps,
}

impl Limit {
    /// The most that is allowed, what it counts, and the figure in words.
    pub const fn terms(self) -> (u64, &'static str, &'static str) {
        match self {
            Limit::FileBytes => (512 << 20, "file size", "512 MiB"),
            Limit::Vertices => (1 << 16, "vertices or variables", "65,536"),
            Limit::Sets => (1 << 20, "sets or clauses", "1,048,576"),
            Limit::PatternVertices => (256, "vertices of a pattern", "256"),
            Limit::Opening => (1 << 16, "opening quotas", "65,536"),
            Limit::Memory => (1536 << 20, "memory", "1.5 GiB"),
            Limit::CopySteps => (1 << 30, "steps to find the pattern", "2^30"),
            Limit::ProofSteps => (1 << 35, "steps to check a proof", "2^35"),
        }
    }

    pub const fn most(self) -> u64 {
        self.terms().0
    }

    pub fn admit(self, count: usize) -> Result<()> {
        if count as u64 <= self.most() { Ok(()) } else { Err(Error::Limit(self)) }
    }
}

/// A rule that a certificate can break. Each kernel declares its own.
#[derive(Clone, Copy)]
pub struct Rule(pub &'static str);

/// The game or the formula is ill formed.
pub const STATEMENT: Rule = Rule("statement");
/// A proof is missing, spare, or of a kind that does not serve its claim.
pub const PROOFS: Rule = Rule("proofs");

impl Rule {
    pub fn broken(self, cause: impl Into<String>) -> Error {
        Error::Rejected(self.0, cause.into())
    }
}

/// Rejects under the rule unless the condition holds. The message is built only on failure.
#[macro_export]
macro_rules! require {
    ($condition:expr, $rule:expr, $($message:tt)+) => {
        if !$condition {
            return Err($rule.broken(format!($($message)+)).into());
        }
    };
}

/// Where a proof went wrong.
pub struct Fault {
    pub error: Error,
    /// `None` if the fault is that of the proof as a whole.
    pub node: Option<usize>,
}

impl Fault {
    pub fn at(node: usize, error: Error) -> Fault {
        Fault { error, node: Some(node) }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { error, node: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Rejected(rule, cause) => write!(f, "rejected by rule `{rule}`: {cause}"),
            Error::Limit(limit) => {
                let (_, counted, figure) = limit.terms();
                write!(f, "past the limit on {counted} ({figure})")
            }
            Error::Stopped => f.write_str("the check was stopped"),
        }
    }
}

impl std::error::Error for Error {}
