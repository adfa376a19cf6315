//! A move that was made, as it is shown.

use super::reason::Pairing;
use crate::game::{MoveId, Role};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;

/// A move that was made. It prints as a line of `avoidcert play`.
#[derive(Clone, Debug)]
pub struct Turn {
    pub(super) role: Role,
    pub(crate) made: MoveId,
    pub(crate) name: String,
    pub(super) origin: Origin,
}

/// Who chose a move. The strategy's own come with a reason in words.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Opponent,
    /// The strategy just took the partner of the opponent's vertex.
    Partner {
        pairing: Pairing,
        reason: String,
    },
    /// Any other move of the strategy.
    Strategy {
        reason: String,
    },
}

impl Turn {
    /// Who made the move.
    pub fn player(&self) -> Role {
        self.role
    }

    /// The name of the vertex that was claimed. In a formula it is a literal, such as `X1` or `~X1`.
    /// In monotone play it ends in `+` if the turn goes on.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who made the move, in one word.
    pub(super) fn mover(&self) -> &'static str {
        self.role.short_name()
    }

    /// In words, why the strategy made the move. Its opponent's moves have none.
    pub fn reason(&self) -> Option<&str> {
        match &self.origin {
            Origin::Opponent => None,
            Origin::Partner { reason, .. } | Origin::Strategy { reason } => Some(reason),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.mover(), self.name)?;
        if let Some(reason) = self.reason() {
            write!(f, "   {reason}")?;
        }
        Ok(())
    }
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("player", &self.role)?;
        object.serialize_entry("move", &self.name)?;
        if let Some(reason) = self.reason() {
            object.serialize_entry("reason", reason)?;
        }
        object.end()
    }
}
