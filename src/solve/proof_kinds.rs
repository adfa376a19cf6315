//! Which kinds of proof a certificate may hold.

/// A restriction changes no winner. It can make a large game take far longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofKinds {
    /// Whichever is quickest to find.
    #[default]
    Any,
    /// Those of format version 1: no residual proof, and no sum or potential in a zone proof.
    Version1,
    /// Only replay and formula proofs, which the minimal checker reads.
    Replay,
}
