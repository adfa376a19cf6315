//! The checker's tests, through its public interface and its binary, with no help from the generator.

#[path = "../../../tests/reference/mod.rs"]
mod reference;

mod meaning;
