//! A position and its strategy's plan as a picture.
//!
//! `board` chooses a `layout` among those of `graphs`, `cells`, `hex` and `beads`. `position` paints a
//! play on it, which makes a `picture`, and `svg` and `tikz` write that.

mod beads;
mod board;
mod cells;
mod graphs;
mod hex;
mod layout;
mod picture;
mod position;
mod shape;
mod springs;
mod svg;
mod tikz;

pub(crate) use beads::Strand;
pub(crate) use layout::Layout;
pub(crate) use picture::{Class, Picture};
pub(crate) use shape::Style;
pub(crate) use svg::STYLE;
