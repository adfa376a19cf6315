//! The constructions as a user names them.

use crate::input::{Input, lookup};
use crate::runtime::error::{Result, usage};
use crate::runtime::text::Warn;
use avoidcert_check::{Construction, Graph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    AvoiderEnforcer,
    Uniform,
    AvoiderAvoider,
    Domination,
    DominationSplit,
    HGame,
}

impl Target {
    pub fn construction(
        self,
        k: Option<u32>,
        h0: Option<&Input>,
        warn: Warn,
    ) -> Result<Construction> {
        Ok(match self {
            Target::HGame => {
                let h0 = h0.map(|h0| lookup::graph(h0, warn)).transpose()?;
                Construction::HGame(k.unwrap_or(6), h0.unwrap_or_else(|| Graph::complete(2)))
            }
            _ if k.is_some() || h0.is_some() => {
                return usage("--k and --h0 go only with --to h-game");
            }
            Target::AvoiderEnforcer => Construction::AvoiderEnforcer,
            Target::Uniform => Construction::Uniform,
            Target::AvoiderAvoider => Construction::AvoiderAvoider,
            Target::Domination => Construction::Domination,
            Target::DominationSplit => Construction::DominationSplit,
        })
    }

    pub fn is_graph(self) -> bool {
        match self {
            Target::AvoiderEnforcer | Target::Uniform | Target::AvoiderAvoider => false,
            Target::Domination | Target::DominationSplit | Target::HGame => true,
        }
    }
}
