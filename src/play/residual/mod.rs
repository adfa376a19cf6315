//! Following a residual proof, whose games are imagined: the real one is always at least as good.

mod cursor;
#[cfg(test)]
pub(super) mod examples;
mod offers;
mod potential;
#[cfg(test)]
pub(super) mod tests;
mod tree;

pub(super) use cursor::Cursor;
pub(super) use offers::Cursor as OffersCursor;
pub(super) use tree::Tree;
