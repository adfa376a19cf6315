//! The rules that a statement about the papers can break, beside those of its proofs.

use avoidcert_core::error::Rule;

/// The instance is not one that the theorem is about.
pub const HYPOTHESIS: Rule = Rule("hypothesis");
/// The target is not of the kind that the theorem promises.
pub const SHAPE: Rule = Rule("shape");
