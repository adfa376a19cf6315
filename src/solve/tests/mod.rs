//! Each solver on its own, whether or not `choice` would pick it.

mod cliffs;
mod components;
mod effort;
mod propagation;
mod winners;
