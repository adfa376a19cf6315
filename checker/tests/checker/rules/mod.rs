//! For each rule of `spec/`, accepted and rejected cases side by side.

pub mod clocked;
mod formula;
mod general;
mod lemma_proofs;
mod replay;
pub mod residual;
mod sim;
mod statements;
mod zones;
