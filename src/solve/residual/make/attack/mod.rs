//! The attacker's search, which looks only for her win, and for a short one first.
//!
//! A depth-first search can spend for ever on refuting one poor move. This one goes where the least work
//! seems to be left. It tries only her better moves, so its failure proves nothing.

mod board;
mod choices;
mod glance;
mod mask;
mod ordering;
mod style;
mod symmetry;
#[cfg(test)]
mod tests;
mod threats;
mod tree;
mod wins;
mod write;

use super::game::Game;
use super::timing::Timing;
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bitboard::Bitboard;
use crate::solve::residual::draft::{Tag, push_number};
use crate::solve::residual::family::Family;
use avoidcert_check::Script;
use board::{Board, Sets};
use glance::Lore;
use itertools::Itertools;
use mask::Mask;
use style::Style;
use symmetry::Symmetries;
use tree::{Progress, Tree};

/// A larger Maker-Breaker board is cut down to this many vertices.
const WINDOW: usize = 256;
/// Looking at this many sets counts as one step, as in the depth-first search.
const SETS_IN_A_STEP: usize = 1024;

/// At this percentage of the memory limit it gives up, and leaves the room to the depth-first search.
const FULL: u8 = 85;

pub(super) enum Attempt {
    Won,
    Failed,
    Unfinished,
}

pub(super) trait Attack: Send {
    /// Goes on for at least this many steps, unless it ends first.
    fn run(&mut self, steps: u64) -> Result<Attempt>;

    fn spent(&self) -> u64;

    /// Once it has won.
    fn script(&self) -> Result<Script>;
}

struct Search<'a, const W: usize> {
    tree: Tree<W>,
    timing: Timing<'a>,
    progress: Progress,
    /// The vertices of sets that lie outside the window.
    outside: Vec<usize>,
    spent: u64,
    watch: &'a Watch,
}

/// `None` if both players have sets, on too many vertices.
pub(super) fn begin<'a, B: Bitboard>(
    game: &Game<'a, B>,
    watch: &'a Watch,
) -> Result<Option<Box<dyn Attack + 'a>>> {
    let inside = if game.defender.is_some() { game.support() } else { window(game) };
    Ok(Some(match inside.count().div_ceil(64) {
        ..=1 => Box::new(Search::<1>::new(game, &inside, watch)?),
        2 => Box::new(Search::<2>::new(game, &inside, watch)?),
        3..=4 => Box::new(Search::<4>::new(game, &inside, watch)?),
        5..=16 => Box::new(Search::<16>::new(game, &inside, watch)?),
        _ => return Ok(None),
    }))
}

/// The attacker's best vertex, and those that the fewest sets lead to from it.
fn window<B: Bitboard>(game: &Game<B>) -> B {
    let support = game.support();
    if support.count() <= WINDOW {
        return support;
    }
    let scores = super::ordering::for_attacker(game);
    let mut window = B::of(game.order, super::ordering::best(&scores, &support));
    loop {
        let mut ties = vec![0; game.order];
        for set in game.sets().filter(|set| set.meets(&window)) {
            set.clone().minus(&window).members().for_each(|vertex| ties[vertex] += 1);
        }
        let ring = (0..game.order).filter(|&vertex| ties[vertex] > 0);
        let closest = ring.k_largest_by_key(WINDOW - window.count(), |&vertex| ties[vertex]);
        if closest.len() == 0 {
            return window;
        }
        closest.for_each(|vertex| window.insert(vertex));
    }
}

impl<'a, const W: usize> Search<'a, W> {
    fn new<B: Bitboard>(game: &Game<'a, B>, inside: &B, watch: &'a Watch) -> Result<Self> {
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
        let style = Style::of(board.is_one_sided(), board.order());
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

    fn run(&mut self, steps: u64) -> Result<Attempt> {
        let effort = self.spent.saturating_add(steps);
        let mut pace = Pace::new(self.watch, "searching");
        while matches!(self.progress, Progress::Open) && self.spent < effort {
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
        write::script(
            Script { bytes, is_clocked: !self.timing.is_plain() },
            board,
            wins,
            (win, self.timing),
            pace,
        )
    }
}
