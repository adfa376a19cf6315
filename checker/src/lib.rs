//! The trusted checker of avoidcert: [`verify`] turns bytes into a true statement, or an [`Error`].
//!
//! It has five layers. Four are crates of their own, so each can use only those that it names:
//!
//! | Layer | Holds | Uses |
//! |---|---|---|
//! | `avoidcert-core` | games, replay proofs and canonical text | nothing |
//! | `avoidcert-papers` | formulas, the constructions, Sim's three rules, restricted play | core |
//! | `avoidcert-lemmas` | zone proofs, residual proofs, proofs in parts | core |
//! | `avoidcert-wire` | the bytes of every format version | those three |
//!
//! This crate is the fifth, the shell. In it `verify` says which proofs each statement needs, and
//! `words` prints what was verified. `explain` only adds to a rejection.
//!
//! Without the feature `lemmas` it is the minimal checker, in which that layer is not compiled.

mod explain;
mod files;
mod layers;
mod verify;
mod words;

pub use avoidcert_core::board::{Board, SecondSets};
pub use avoidcert_core::convention::{Convention, Outcome, Player};
pub use avoidcert_core::error::{Error, Limit};
pub use avoidcert_core::game::{Game, Rules};
pub use avoidcert_core::graph::Graph;
pub use avoidcert_core::meter::Meter;
pub use avoidcert_core::sets::{Hypergraph, Vertex};
pub use avoidcert_core::turns::Turns;
pub use avoidcert_papers::claim::Claim;
pub use avoidcert_papers::constructions::Construction;
pub use avoidcert_papers::formula::{Formula, Quantifier};
pub use avoidcert_papers::sim::Policy;
pub use avoidcert_wire::Statement;
pub use layers::Layer;
pub use verify::{Verified, verify, verify_with};

// What follows is for the two programs, and may change in any release.

#[cfg(feature = "lemmas")]
#[doc(hidden)]
pub use {
    avoidcert_lemmas::parts::{Part, Top},
    avoidcert_lemmas::residual::{Outlast, ResidualStep},
    avoidcert_lemmas::zones::{EdgeId, Entry, Potential, ZoneNode},
    avoidcert_wire::Script,
};

#[doc(hidden)]
pub use {
    avoidcert_core::replay::{MoveId, NodeId, Replay, Step, Symmetry, SymmetryId},
    avoidcert_papers::formula_proof::FormulaNode,
    avoidcert_papers::sim::Sim,
    avoidcert_wire::{Certificate, Form, MAGIC, Proof, decode},
    files::read_bounded,
    verify::{Files, Folder, Threads, verify_in},
    words::claims::{claim_words, players},
    words::deadlines::deadline_decides,
    words::instances::{board_file, formula_file},
    words::refusals::{is_past_the_budget, under_budget},
};
