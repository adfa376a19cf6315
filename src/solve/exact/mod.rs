//! Solves any game by search over exact positions, up to symmetry, and writes a replay proof.

mod arena;
mod bitboard;
mod canonical;
mod extract;
mod question;
mod solver;
mod worker;

pub(super) use question::Question;
pub(super) use solver::Solver;
