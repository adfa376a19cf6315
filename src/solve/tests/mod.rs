//! Each solver on its own, whether or not `choice` would pick it.

mod effort;
mod parts;
mod propagation;
mod winners;
