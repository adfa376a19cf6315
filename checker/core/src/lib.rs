//! The core of the checker: what a game is, and how a replay proof shows who wins it.
//! It depends on nothing. Its users are the other layers; programs use `avoidcert-check`.
//!
//! Read it in this order, beside `spec/games.md` and `spec/proofs.md`:
//!
//! 1. [`sets`], [`graph`], `copies` and [`board`]: what the players claim, and which sets count.
//! 2. [`convention`], [`turns`], [`game`] and [`setup`]: the rules of play.
//! 3. [`replay`]: the rules of a replay proof.
//! 4. [`canonical`]: a game as text.
//!
//! [`meter`] and `replay::cost` can only refuse a certificate. [`derivation`] is for other layers.

pub mod bits;
pub mod board;
pub mod canonical;
pub mod convention;
mod copies;
pub mod derivation;
pub mod error;
pub mod game;
pub mod graph;
pub mod meter;
pub mod replay;
pub mod sets;
pub mod setup;
pub mod turns;
