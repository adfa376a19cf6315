//! The arguments that name a game or a construction.

use super::output;
use super::read_options::ReadArgs;
use crate::game::Role;
use crate::input::argument::GameInput;
use crate::input::rules::{RulesName, Starter};
use crate::input::{Claimed, Input, Options};
use crate::papers::target::Target;
use crate::runtime::error::Result;
use avoidcert_check::{Construction, Limit};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct InputArgs {
    /// A file; - for standard input; sim:N, mnk:M,N,K, cube:N,D, ap:N,K, hex:N or polyomino:SHAPE,M,N; or a graph such as K5, C12, K3,3, Q4 or P3xP5
    pub game: PathBuf,
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl InputArgs {
    pub fn input(&self) -> GameInput {
        let options = Options { reading: self.reading.options(), ..self.rules.options() };
        GameInput { game: Input::argument(&self.game), options }
    }
}

#[derive(clap::Args)]
pub(super) struct RulesArgs {
    /// The rules [default: avoider-enforcer; for sim:N, avoider-avoider; for hex:N, maker-breaker]
    #[arg(long, ignore_case = true)]
    rules: Option<RulesName>,
    /// Who starts; `both` asks who wins each way [default: avoider, maker, or in a domination game staller]
    #[arg(long, value_name = "PLAYER", ignore_case = true)]
    first: Option<Starter>,
    /// Choose who starts so that this player claims the last vertex of the board
    #[arg(long, value_name = "PLAYER", ignore_case = true, conflicts_with = "first")]
    last: Option<Starter>,
    /// The graph to avoid or to build: a file, or a name such as K3, P4, K3,3, 2K2, K4-e, claw; repeat it for any of several [h-game default: K2+I6]
    #[arg(long, value_name = "GRAPH")]
    pattern: Vec<PathBuf>,
    /// What the players claim in a game with a pattern [default: edges; in h-game, vertices]
    #[arg(long, value_name = "PART", ignore_case = true)]
    claim: Option<Claimed>,
    /// The second player's own sets, under avoider-avoider or maker-maker
    #[arg(long, value_name = "FILE")]
    second_sets: Option<PathBuf>,
    /// The second player's own pattern, under avoider-avoider or maker-maker; may be repeated
    #[arg(long, value_name = "GRAPH")]
    second_pattern: Vec<PathBuf>,
    /// Vertices in a turn: P for Avoider, Maker, Staller, Client or else the first player, and Q for the other; or by name, as in dominator=2,staller=1
    #[arg(long, value_name = "P:Q", value_parser = bias)]
    bias: Option<Bias>,
    /// Let a turn take more than its quota, in an avoidance game
    #[arg(long)]
    monotone: bool,
    /// Ask whether a set can be made or forced in N turns; this times Maker, Avoider or Staller, or both players if both have sets; with offers it counts rounds
    #[arg(long, value_name = "N", value_parser = turns())]
    within: Option<u32>,
    /// With --within, time this player; Breaker or Dominator must then hit every set in time
    #[arg(long, value_name = "PLAYER", ignore_case = true, hide_possible_values = true)]
    timed: Option<Starter>,
    /// Under waiter-client or client-waiter, take the graph's closed neighbourhoods for the sets
    #[arg(long)]
    neighbourhoods: bool,
    /// Play total domination, on the open neighbourhoods
    #[arg(long)]
    total: bool,
    /// Give these vertices, such as a1,b2, to the player who starts, or to Waiter
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    first_holds: Option<String>,
    /// Give these vertices to the other player
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    second_holds: Option<String>,
    /// Then play these vertices in turn; in monotone play 01+02 is one turn
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Option<String>,
}

impl RulesArgs {
    pub fn options(&self) -> Options {
        Options {
            rules: self.rules,
            first: self.first,
            last: self.last,
            patterns: self.pattern.iter().map(Input::argument).collect(),
            claim: self.claim,
            second_sets: self.second_sets.as_ref().map(Input::argument),
            second_patterns: self.second_pattern.iter().map(Input::argument).collect(),
            bias: self.bias.as_ref().and_then(Bias::in_order),
            quotas: self.bias.as_ref().map_or(Vec::new(), Bias::by_name),
            timed: self.timed,
            neighbourhoods: self.neighbourhoods,
            total: self.total,
            monotone: self.monotone,
            within: self.within,
            first_holds: Vec::from_iter(self.first_holds.clone()),
            second_holds: Vec::from_iter(self.second_holds.clone()),
            moves: Vec::from_iter(self.moves.clone()),
            ..Options::default()
        }
    }
}

#[derive(Clone)]
pub(super) enum Bias {
    InOrder([u32; 2]),
    ByName(Vec<(Role, u32)>),
}

impl Bias {
    pub fn in_order(&self) -> Option<[u32; 2]> {
        if let Bias::InOrder(quotas) = self { Some(*quotas) } else { None }
    }

    pub fn by_name(&self) -> Vec<(Role, u32)> {
        if let Bias::ByName(quotas) = self { quotas.clone() } else { Vec::new() }
    }
}

pub(super) fn bias(text: &str) -> std::result::Result<Bias, String> {
    let quota = |word: &str| word.trim().parse().ok().filter(|&quota| quota > 0);
    let named = |entry: &str| {
        let (name, number) = entry.split_once('=')?;
        let is_named = |role: &Role| role.lower_case().eq_ignore_ascii_case(name.trim());
        Role::ALL.into_iter().find(is_named).zip(quota(number))
    };
    let in_order = text.split_once(':').and_then(|(p, q)| Some([quota(p)?, quota(q)?]));
    let by_name = || text.split([',', ':']).map(named).collect::<Option<_>>().map(Bias::ByName);
    let advice = "expected two numbers from 1 up, such as 1:2, or players with their numbers, such as breaker=2";
    in_order.map(Bias::InOrder).or_else(by_name).ok_or_else(|| advice.into())
}

/// No game lasts longer.
pub(super) fn turns() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=Limit::Vertices.most() as i64)
}

#[derive(clap::Args)]
pub(super) struct ConstructionArgs {
    /// For h-game: how many independent vertices H has [default: 6]
    #[arg(long, value_name = "K")]
    pub k: Option<u32>,
    /// For h-game: the rest of H, as a file or a name such as I6 [default: K2]
    #[arg(long, value_name = "GRAPH")]
    pub h0: Option<PathBuf>,
}

impl ConstructionArgs {
    pub fn h0(&self) -> Option<Input> {
        self.h0.as_ref().map(Input::argument)
    }

    pub fn construction(&self, target: Target) -> Result<Construction> {
        target.construction(self.k, self.h0().as_ref(), &output::warn)
    }
}
