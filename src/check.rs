//! The trusted checker, and the games, formulas and statements that it is about.
//!
//! [`verify`] turns bytes into a true statement with no help from the solver. A program that only
//! checks can depend on the crate `avoidcert-check` alone, which has the same items.

pub use avoidcert_check::{
    Board, Claim, Construction, Convention, Error, Formula, Game, Graph, Hypergraph, Layer, Limit,
    Meter, Outcome, Player, Policy, Quantifier, Rules, SecondSets, Statement, Turns, Verified,
    Vertex, verify, verify_with,
};
