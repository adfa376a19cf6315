//! One search, from the residual game to its script, in counted steps.

use super::board::{Board, Sets};
use super::glance::Lore;
use super::mask::Mask;
use super::style::Style;
use super::symmetry::Symmetries;
use super::tree::{Progress, Tree};
use super::write;
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Tag, push_number};
use crate::solve::residual::family::Family;
use crate::solve::residual::make::game::Game;
use crate::solve::residual::make::timing::Timing;
use avoidcert_check::Script;
use itertools::Itertools;

/// Looking at this many sets counts as one step, as in the depth-first search.
const SETS_IN_A_STEP: usize = 1024;
/// At this percentage of the memory limit it gives up, and leaves the room to the depth-first search.
const FULL: u8 = 85;

pub(in crate::solve::residual::make) enum Attempt {
    Won,
    Failed,
    Unfinished,
}

pub(in crate::solve::residual::make) trait Attack: Send {
    /// Goes on for at least this many steps, unless it ends first.
    fn run(&mut self, steps: u64) -> Result<Attempt>;

    fn spent(&self) -> u64;

    /// False if the board has too many to compare, as the edges of a complete graph have.
    fn knows_the_symmetries(&self) -> bool;

    /// Once it has won.
    fn script(&self) -> Result<Script>;
}

pub(super) struct Search<'a, const W: usize> {
    tree: Tree<W>,
    timing: Timing<'a>,
    progress: Progress,
    /// The vertices of sets that lie outside the window.
    outside: Vec<usize>,
    spent: u64,
    watch: &'a Watch,
}

impl<'a, const W: usize> Search<'a, W> {
    /// It plays on the vertices `inside`.
    pub fn new<B: Bitboard>(
        game: &Game<'a, B>,
        inside: &B,
        style: &'static Style,
        watch: &'a Watch,
    ) -> Result<Self> {
        let real = inside.members().map(|vertex| vertex as u16).collect_vec();
        let number = |vertex: usize| real.partition_point(|&other| usize::from(other) < vertex);
        let sets = |family: Option<&Family<B>>| {
            let singles =
                family.iter().flat_map(|sets| sets.singles.members().map(|v| game.one(v)));
            let all = singles.chain(family.iter().flat_map(|sets| &sets.larger).cloned());
            let all = all.filter(|set| set.is_subset(inside));
            Sets::new(all.map(|set| Mask::of(set.members().map(number))).collect(), real.len())
        };
        let (attacker, defender) = (sets(Some(&game.attacker)), sets(game.defender.as_ref()));
        let board =
            Board { vertices: Mask::of(0..real.len()), real, attacker: attacker.into(), defender };
        let symmetries = Symmetries::of(&board, watch)?;
        let lore = Lore::new(board, style, symmetries);
        Ok(Search {
            tree: Tree::new(lore, game.timing),
            timing: game.timing,
            progress: Progress::Open,
            outside: game.support().minus(inside).members().collect(),
            spent: 0,
            watch,
        })
    }
}

impl<const W: usize> Attack for Search<'_, W> {
    fn spent(&self) -> u64 {
        self.spent
    }

    fn knows_the_symmetries(&self) -> bool {
        // A window leaves some vertices in no set, and exchanging those counts for nothing.
        self.tree.lore.symmetries.are_all() || !self.outside.is_empty()
    }

    fn run(&mut self, steps: u64) -> Result<Attempt> {
        let end = self.spent.saturating_add(steps);
        let mut pace = Pace::new(self.watch, "searching");
        while matches!(self.progress, Progress::Open) && self.spent < end {
            self.progress = self.tree.advance(self.timing);
            let Lore { effort, finder, .. } = &self.tree.lore;
            let spent = ((effort + finder.effort) * W.isqrt() / SETS_IN_A_STEP) as u64;
            pace.step((spent - self.spent) as usize)?;
            self.spent = spent;
            if self.watch.fullness() >= FULL {
                return Ok(Attempt::Failed);
            }
        }
        Ok(match self.progress {
            Progress::Won(_) => Attempt::Won,
            Progress::Failed => Attempt::Failed,
            Progress::Open => Attempt::Unfinished,
        })
    }

    fn script(&self) -> Result<Script> {
        let Progress::Won(win) = self.progress else { unreachable!("the attacker has won") };
        let mut bytes = Vec::new();
        if !self.outside.is_empty() {
            let give = [Tag::Give as usize, self.outside.len()];
            give.iter().chain(&self.outside).for_each(|&it| push_number(&mut bytes, it as u32));
        }
        let Lore { board, wins, .. } = &self.tree.lore;
        let pace = Pace::new(self.watch, "writing the proof");
        let begun = Script { bytes, is_clocked: !self.timing.is_plain() };
        write::script(begun, board, wins, win, self.timing, pace)
    }
}
