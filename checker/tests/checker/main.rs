//! The checker's tests, through its public interface and its binary, with no help from the generator.

#[path = "../../../tests/reference/mod.rs"]
mod reference;

mod agreement;
mod bytes;
mod canonical;
mod command;
mod forgeries;
mod frozen;
mod general_forgeries;
mod general_texts;
mod judge;
mod large_boards;
mod lemma_forgeries;
mod lemmas;
mod limits;
mod list_forgeries;
mod list_limits;
mod list_texts;
mod meaning;
mod oversized;
mod parts;
mod provers;
mod references;
mod residual_forgeries;
mod rules;
mod support;
mod tamper;
mod words;
