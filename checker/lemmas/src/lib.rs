//! The kernels that the minimal checker leaves out. Programs use `avoidcert-check`.
//!
//! Each stands alone: [`zones`] for `spec/proofs.md`, [`residual`] for `spec/residual.md`, `hitting.md`
//! and `offers.md`, and [`parts`] for `spec/parts.md`. The first two are sound only for some games, and
//! take a type of [`precondition`] that no other game can get.

pub mod parts;
pub mod precondition;
pub mod residual;
pub mod zones;
