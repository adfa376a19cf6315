//! Solves games by search over what is left of them, with a residual proof.
//!
//! Games are told apart up to isomorphism, and renumbered at every move. So a large board costs little
//! once most of it is settled, and its labels do not matter.

mod avoid;
mod cover;
mod draft;
pub(crate) mod family;
mod hit;
mod label;
mod make;
mod offer;
mod pairing;
mod proved;
mod short;
mod stitch;
mod table;
mod weights;
mod worker;

use super::bitboard::Bitboard;
use super::large_set::LargeSet;
use super::question::Answer;
use crate::game::{Convention, Player, Setup};
use crate::runtime::error::Result;
use crate::runtime::limits::Watch;
use avoid::FoundMirror;
use avoidcert_check::{Proof, Vertex};
use proved::Proved;
use std::sync::OnceLock;
use table::Table;

/// The games solved so far. They serve any later question, from any position.
/// Most small games never need the table, so it is made on first use.
#[derive(Default)]
pub(crate) struct Knowledge(OnceLock<Table>);

/// Millions of games take a while to free, which need not hold up the check.
impl Drop for Knowledge {
    fn drop(&mut self) {
        if let Some(table) = self.0.take() {
            rayon::spawn(|| drop(table));
        }
    }
}

/// One game's solver.
pub(super) struct Solver<'a> {
    setup: &'a Setup,
    watch: &'a Watch,
    table: &'a Table,
}

impl<'a> Solver<'a> {
    /// Play must not be monotone. Unless sets are to be hit or offered, none is complete, and the mover
    /// cannot make one at once.
    pub fn new(setup: &'a Setup, known: &'a Knowledge, watch: &'a Watch) -> Result<Solver<'a>> {
        let sets = setup.families.iter().flat_map(|family| &family.edges);
        let bytes = sets.map(|set| LargeSet::bytes(set.len(), setup.order() as usize));
        watch.reserve(4 * bytes.sum::<usize>())?;
        Ok(Solver { setup, watch, table: known.0.get_or_init(Table::new) })
    }

    /// `draw_winner` wins if play runs out.
    pub fn mirror(&self, draw_winner: Player) -> Result<Option<FoundMirror>> {
        match self.setup.order() {
            _ if self.setup.convention.makes() || self.setup.convention.has_offers() => Ok(None),
            ..=64 => avoid::find_mirror::<u64>(self.setup, draw_winner, self.watch),
            65..=128 => avoid::find_mirror::<u128>(self.setup, draw_winner, self.watch),
            _ => avoid::find_mirror::<LargeSet>(self.setup, draw_winner, self.watch),
        }
    }

    /// Who wins, if `draw_winner` does when play runs out.
    pub fn answer(&self, draw_winner: Player) -> Result<Answer<'a>> {
        self.answer_with(draw_winner, self.mirror(draw_winner)?)
    }

    /// The same, once the mirror has been looked for.
    pub fn answer_with(
        &self,
        draw_winner: Player,
        mirror: Option<FoundMirror>,
    ) -> Result<Answer<'a>> {
        let Solver { setup, watch, .. } = *self;
        let proved = match setup.order() {
            ..=64 => self.solve_on::<u64>(draw_winner, mirror)?,
            65..=128 => self.solve_on::<u128>(draw_winner, mirror)?,
            _ => self.solve_on::<LargeSet>(draw_winner, mirror)?,
        };
        let root = match proved {
            Proved::Searched(root) => root,
            Proved::Attacked(script) => {
                let proof = Box::new(|| Ok(Proof::Residual(script)));
                return Ok(Answer { winner: draw_winner.other(), proof });
            }
        };
        let mover = setup.start.clock.mover;
        let winner = if root.mover_wins { mover } else { mover.other() };
        let proof = move || {
            let is_clocked = !setup.has_plain_turns() || !setup.convention.has_replay_proofs();
            let script = stitch::script(&root, setup.order() as usize, is_clocked, watch);
            rayon::spawn(|| drop(root));
            script.map(Proof::Residual)
        };
        Ok(Answer { winner, proof: Box::new(proof) })
    }

    fn solve_on<B: Bitboard>(
        &self,
        draw_winner: Player,
        mirror: Option<FoundMirror>,
    ) -> Result<Proved> {
        let Solver { setup, watch, table } = *self;
        let searched = match setup.convention {
            Convention::MakerBreaker { .. } | Convention::MakerMaker | Convention::Race => {
                return make::solve::<B>(setup, draw_winner, table, watch);
            }
            Convention::AvoiderEnforcer { .. } | Convention::AvoiderAvoider => {
                avoid::solve::<B>(setup, draw_winner, mirror, table, watch)
            }
            Convention::Hitting { .. } => hit::solve::<B>(setup, draw_winner, table, watch),
            Convention::Offers { .. } => offer::solve::<B>(setup, table, watch),
        };
        searched.map(Proved::Searched)
    }
}

pub(super) fn by_promise(setup: &Setup, draw_winner: Player) -> Vec<Vertex> {
    let vertices = match setup.convention.makes() {
        true => make::by_promise::<LargeSet>(setup, draw_winner),
        false => avoid::by_promise::<LargeSet>(setup, draw_winner),
    };
    vertices.into_iter().map(|vertex| Vertex(vertex as u32)).collect()
}
