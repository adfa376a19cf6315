//! The two papers: what they claim, Sim's policies, and the strategies of the reductions.

pub(crate) mod catalogue;
pub(crate) mod certify;
mod reduction;
pub(crate) mod sim;
pub(crate) mod target;
