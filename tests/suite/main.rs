//! End-to-end and property tests, in one target so that they link once.

#![allow(dead_code)]

mod help;
mod support;
