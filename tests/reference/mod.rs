//! Naive references, written from the papers. They take the certificate's plain data types as input,
//! and call no function of the product. `None` always means that the input is ill formed.

// Each test target uses only some of them.
#![allow(dead_code)]

pub mod boards;
pub mod constructions;
pub mod encoding;
pub mod general;
pub mod lemma_proofs;
pub mod offers;
pub mod random;
pub mod random_contests;
pub mod random_rules;
pub mod residual_proofs;
pub mod sim;
pub mod statements;
pub mod time;
pub mod values;
