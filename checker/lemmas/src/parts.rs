//! The kernel of proofs in parts, for `spec/parts.md`.
//!
//! Invariant: the prover reaches the goal, if the prover does so in the game of every part.
//! Cost: that of the top's replay proof.

use avoidcert_core::convention::{Goal, Player};
use avoidcert_core::error::{Result, Rule};
use avoidcert_core::game::{Game, Rules};
use avoidcert_core::meter::Meter;
use avoidcert_core::replay::{self, Demand, Demands, InGame, Node, NodeId, Nodes};
use avoidcert_core::replay::{Replay, ReplayFault, Symmetries, SymmetryId};
use avoidcert_core::require;
use avoidcert_core::sets::{Vertex, normal};
use avoidcert_core::setup::Setup;
use avoidcert_core::turns::{Clock, Turns};

pub const PART: Rule = Rule("part");

/// A replay proof that leaves some of its nodes to other certificates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Top {
    pub replay: Replay,
    /// In the order of their nodes.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    pub node: NodeId,
    /// It maps the node's position to the one that the part is about.
    pub symmetry: SymmetryId,
    /// It only tells where to look, and can spell no path.
    pub name: [u8; 8],
}

impl Part {
    /// The file, in the root's folder, of the part with this name.
    pub fn file_name(name: [u8; 8]) -> String {
        format!("part-{:016x}.cert", u64::from_be_bytes(name))
    }
}

/// The demands of a game, except at the nodes of parts.
struct BesideParts<'a> {
    game: InGame<'a>,
    parts: &'a [Part],
}

impl Demands for BesideParts<'_> {
    fn at(&self, node: Node) -> Demand<impl Fn(Vertex) -> bool> {
        match self.parts.binary_search_by_key(&node.number, |part| part.node.0 as usize) {
            Ok(_) => Demand::Won,
            Err(_) => self.game.at(node),
        }
    }
}

/// Checks the top. Gives the way from each of its parts to the game in which that must reach the goal.
pub fn check_top<'a>(
    Top { replay, parts }: &'a Top,
    setup: &'a Setup,
    goal: Goal,
    meter: &Meter,
) -> Result<impl Fn(&Part) -> Result<Game> + Sync + use<'a>, ReplayFault> {
    let in_order = parts.is_sorted_by(|a, b| a.node < b.node);
    let exist = parts.last().is_none_or(|last| (last.node.0 as usize) < replay.nodes());
    require!(in_order && exist, PART, "a part is out of order, or its node does not exist");
    let demands = BesideParts { game: InGame::new(setup, goal)?, parts };
    let (nodes, symmetries) = replay::check(replay, setup, &demands, meter)?;
    Ok(move |part: &Part| game_of(part, setup, &nodes, &symmetries))
}

/// The game that starts from the image of the part's node under its symmetry.
fn game_of(part: &Part, setup: &Setup, nodes: &Nodes, symmetries: &Symmetries) -> Result<Game> {
    let Node { position, clock, .. } = nodes.get(part.node.0 as usize);
    let images = symmetries.get(part.symmetry)?;
    let held_by = |player| {
        let held = position.iter().zip(images).filter(|(owner, _)| **owner == Some(player));
        normal(held.map(|(_, &image)| image).collect())
    };
    let rules = Rules {
        convention: setup.rules.convention,
        second_sets: setup.rules.second_sets.clone(),
        first_holds: held_by(Player::First),
        second_holds: held_by(Player::Second),
        turns: turns_to_come(&setup.rules.turns, clock),
    };
    Ok(Game { board: setup.board.clone(), rules })
}

/// The turns of a game whose start has this clock.
fn turns_to_come(turns: &Turns, clock: Clock) -> Turns {
    let later = &turns.opening[clock.opened..];
    let is_usual = later.is_empty() && clock.owed == turns.bias[clock.mover.index()];
    Turns {
        second_to_move: clock.mover == Player::Second,
        opening: if is_usual { Vec::new() } else { [&[clock.owed], later].concat() },
        bias: turns.bias,
        monotone: turns.monotone,
        limit: clock.turns_left,
    }
}
