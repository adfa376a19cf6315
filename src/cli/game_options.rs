//! The arguments that name a game or a construction.

use super::output;
use super::read_options::ReadArgs;
use crate::formats::input::GameInput;
use crate::formats::setting::{Claimed, GameOptions, RulesName, Starter};
use crate::papers::target::Target;
use crate::runtime::error::Result;
use avoidcert_check::Construction;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// A file, - for standard input, sim:N, or the name of a graph such as K5, C12 or K3,3
    game: PathBuf,
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl InputArgs {
    pub fn input(&self) -> GameInput {
        let reading = self.reading.options();
        GameInput { game: self.game.clone(), reading, options: self.rules.options() }
    }
}

#[derive(clap::Args)]
pub(super) struct RulesArgs {
    /// The rules [default: avoider-enforcer; for sim:N, avoider-avoider]
    #[arg(long, ignore_case = true)]
    rules: Option<RulesName>,
    /// Who starts [default: avoider; in the domination game, staller]
    #[arg(long, value_name = "PLAYER", ignore_case = true)]
    first: Option<Starter>,
    /// The graph to avoid: a file, or a name such as K3, P4, C5, I6, K3,3 [h-game default: K2+I6]
    #[arg(long, value_name = "GRAPH")]
    pub pattern: Option<PathBuf>,
    /// What the players claim in a game with a pattern [default: edges; in h-game, vertices]
    #[arg(long, value_name = "PART", ignore_case = true)]
    claim: Option<Claimed>,
}

impl RulesArgs {
    pub fn options(&self) -> GameOptions {
        let RulesArgs { rules, first, ref pattern, claim } = *self;
        GameOptions { rules, first, pattern: pattern.clone(), claim }
    }
}

#[derive(clap::Args)]
pub(super) struct ConstructionArgs {
    /// For h-game: how many independent vertices H has [default: 6]
    #[arg(long, value_name = "K")]
    k: Option<u32>,
    /// For h-game: the rest of H, as a file or a name such as I6 [default: K2]
    #[arg(long, value_name = "GRAPH")]
    pub h0: Option<PathBuf>,
}

impl ConstructionArgs {
    pub fn construction(&self, target: Target) -> Result<Construction> {
        target.construction(self.k, self.h0.as_deref(), output::warn)
    }
}
