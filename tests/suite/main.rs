//! End-to-end and property tests, in one target so that they link once.

#![allow(dead_code)]

#[path = "../reference/mod.rs"]
mod reference;

mod export;
mod help;
mod solving;
mod support;
mod sweep;
