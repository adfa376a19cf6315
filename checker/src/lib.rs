//! The trusted checker of avoidcert: [`verify`] turns bytes into a true statement, or an [`Error`].
//!
//! Read it in this order: `statement` and `proof` (the data), `verify` (the phases), `board`,
//! `copies`, `construct`, `sim` and `demand` (what statements mean), then `kernel`.

#[macro_use]
mod error;

mod bits;
mod board;
mod codec;
mod construct;
mod copies;
mod demand;
mod kernel;
mod limits;
mod proof;
mod sim;
mod statement;
mod verify;
mod words;

// The modules share one vocabulary, which each of them imports whole.
use serde::{Deserialize, Serialize};
use std::{cell::Cell, collections::BTreeMap, collections::BTreeSet, slice::Iter};
use {bits::*, board::*, codec::*, copies::*, demand::*};
pub use {codec::HEADER, error::*, limits::*, proof::*, sim::*, statement::*, verify::*};
