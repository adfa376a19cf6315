//! For each rule of `spec/`, accepted and rejected cases side by side.

pub mod clocked;
mod formula;
mod general;
pub mod hitting;
mod kinds;
mod lemma_proofs;
pub mod offers;
mod padding;
mod replay;
pub mod residual;
mod sim;
mod statements;
mod zones;
