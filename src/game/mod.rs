//! The generator's one model of players, conventions, turns and positions.
//!
//! `convention` and `clock` alone say what the checker's rules mean. The checker keeps its own model,
//! so a mistake here can only give a rejected proof.

pub(crate) mod arena;
mod clock;
mod convention;
mod deadline;
pub(crate) mod demands;
pub(crate) mod figure;
pub(crate) mod group;
pub(crate) mod names;
pub(crate) mod offers;
pub(crate) mod orbit;
mod player;
mod problem;
mod restriction;
mod role;
pub(crate) mod rounds;
mod setup;
pub(crate) mod start;
mod winner;
pub(crate) mod words;

pub(crate) use avoidcert_check::MoveId;
pub(crate) use clock::{Clock, Move};
pub(crate) use convention::{Convention, Goal};
pub(crate) use deadline::Deadline;
pub(crate) use figure::Asked;
pub use figure::{Figure, OutcomeClass};
pub(crate) use player::Player;
pub use problem::Problem;
pub(crate) use restriction::Restriction;
pub use role::Role;
pub(crate) use setup::{Position, Setup, sets_of};
pub use winner::Winner;
