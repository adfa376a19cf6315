//! A reduction that is a function of the calling program, and sources that only it can read.

use crate::input::Input;

/// Builds the target of a source, or says why it failed. Any thread may call it.
pub type Function = Box<dyn Fn(Offered) -> Result<Input, String> + Send + Sync>;

/// A source whose target is wanted.
pub struct Offered {
    /// Counted from 1. A shrunk source keeps its number.
    pub number: u64,
    /// QDIMACS, `p hs` or `p ds`. A [`Known`] source has none.
    pub text: String,
    /// Those of its vertices, unless they are 1, 2, 3, ...
    pub names: Vec<String>,
}

/// A source of any kind, whose winner is taken on trust.
pub struct Known {
    /// What a summary shows of it.
    pub text: String,
    /// In the user's own words.
    pub winner: String,
    /// The target's winners that correspond to that.
    pub expected: Vec<String>,
}
