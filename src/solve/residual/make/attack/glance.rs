//! What can be told of a position with no tree: a known win, or a threat sequence.

use super::board::{Board, Position, Sets};
use super::mask::Mask;
use super::style::Style;
use super::symmetry::Symmetries;
use super::threats::{Finder, Line, Moves};
use super::wins::{Case, How, Win, WinId, Wins};
use crate::solve::residual::make::timing::Timing;

/// All that the search knows, apart from its tree.
pub(super) struct Lore<const W: usize> {
    pub board: Board<W>,
    /// The size of the defender's largest set.
    pub defenders_rank: usize,
    pub style: &'static Style,
    pub symmetries: Symmetries,
    pub wins: Wins<W>,
    pub finder: Finder<W>,
    /// How many sets and wins it has looked at, apart from the finder.
    pub effort: usize,
}

/// The shortest sets of a position, which serve for each move of the defender's in it.
pub(super) struct Shortest<'a, const W: usize> {
    pub sets: &'a Sets<W>,
    pub position: Position<W>,
    pub singles: Mask<W>,
    pub pairs: Vec<Mask<W>>,
}

impl<'a, const W: usize> Shortest<'a, W> {
    pub fn of(position: Position<W>, sets: &'a Sets<W>) -> Self {
        let mut shortest = Shortest { sets, position, singles: Mask::EMPTY, pairs: Vec::new() };
        for lack in position.lacks(&sets.all).filter(|lack| !lack.rest().has_two()) {
            if !lack.has_two() {
                shortest.singles |= lack;
            } else if !shortest.pairs.contains(&lack) {
                shortest.pairs.push(lack);
            }
        }
        shortest
    }
}

/// The threats that the mover has time for, before the move that completes a set.
fn most_threats(timing: Timing) -> usize {
    timing.clock.turns_left().map_or(usize::MAX, |turns| turns.saturating_sub(1) as usize / 2)
}

impl<const W: usize> Lore<W> {
    pub fn new(board: Board<W>, style: &'static Style, symmetries: Symmetries) -> Self {
        let finder = Finder::new(style.sequence_steps, style.sequence_jumps);
        let defenders_rank = board.defender.all.iter().map(|set| set.count()).max().unwrap_or(0);
        Lore { board, defenders_rank, style, symmetries, wins: Wins::new(), finder, effort: 0 }
    }

    pub fn shortest<'a>(&mut self, position: Position<W>, sets: &'a Sets<W>) -> Shortest<'a, W> {
        self.effort += sets.all.len();
        Shortest::of(position, sets)
    }

    fn takes_lemmas(&self, timing: Timing) -> bool {
        self.board.is_one_sided() && timing.begins_an_attack()
    }

    /// A lemma that applies.
    pub fn recall(&mut self, position: Position<W>, timing: Timing) -> Option<WinId> {
        if !self.takes_lemmas(timing) {
            return None;
        }
        let turns = timing.clock.turns_left().unwrap_or(u32::MAX);
        let (found, effort) = self.wins.find(&self.board, position, turns, &self.symmetries.maps);
        self.effort += effort;
        found
    }

    /// The moves of the defender's that lose as this one does.
    pub fn case(&self, reply: Option<usize>, win: WinId) -> Case<W> {
        let replies = match self.board.is_one_sided() {
            true => self.board.vertices - self.wins[win].zone,
            false => Mask::of(reply),
        };
        Case { replies, win }
    }

    /// The attacker's quick win after the defender's reply, or with none. `timing` is for after it, and
    /// the defender has no single vertex before it.
    pub fn glance(
        &mut self,
        shortest: &Shortest<W>,
        reply: Option<usize>,
        timing: Timing,
    ) -> Option<Case<W>> {
        if !timing.attacks() || timing.clock.has_run_out() {
            return None;
        }
        let position =
            reply.map_or(shortest.position, |reply| shortest.position.after(reply, false));
        if !(shortest.singles - position.other).is_empty() {
            return Some(self.by_threats(shortest.sets, position, Moves::new()));
        }
        let (attacker, defender) = (shortest.sets, &self.board.defender);
        let changed = reply.map_or(&defender.all[..], |reply| defender.through(reply));
        let must_block = position.reversed().singles(changed);
        let longest = if timing.alternates() { most_threats(timing) } else { 0 };
        match self.finder.find([attacker, defender], position, &shortest.pairs, must_block, longest)
        {
            Some(moves) => {
                let case = self.by_threats(shortest.sets, position, moves);
                Some(Case { replies: case.replies | Mask::of(reply), ..case })
            }
            None => self.recall(position, timing).map(|win| self.case(reply, win)),
        }
    }

    fn by_threats(&mut self, sets: &Sets<W>, position: Position<W>, moves: Moves) -> Case<W> {
        let line = Line::new([sets, &self.board.defender], position, &moves);
        let (held, zone) = (line.used & position.own, line.used - position.own);
        let replies = self.board.vertices - line.weak_points();
        self.effort += self.board.defender.all.len() + 32 * moves.len();
        drop(line);
        let turns = 2 * moves.len() as u32 + 1;
        Case { replies, win: self.wins.add(Win { held, zone, turns, how: How::Threats(moves) }) }
    }

    /// The win from this position, which relies on all that the wins after it do.
    pub fn conclude(&mut self, position: Position<W>, timing: Timing, how: How<W>) -> WinId {
        let free = self.board.free(position);
        let mut win = self.wins.combined(how, position.own, free, timing.ends_turn());
        if !self.board.is_one_sided() {
            (win.held, win.zone) = (position.own, free);
        }
        let id = self.wins.add(win);
        if self.takes_lemmas(timing) {
            self.wins.publish(id, &self.symmetries.maps);
        }
        id
    }

    /// Whether the defender, who is to move, completes a set first.
    pub fn is_countered(&mut self, shortest: &Shortest<W>, timing: Timing) -> bool {
        let (attacker, defender) = (shortest.sets, &self.board.defender);
        self.effort += defender.all.len();
        let Shortest { position, singles, pairs, .. } =
            Shortest::of(shortest.position.reversed(), defender);
        let may_threaten = shortest.singles.is_empty() && timing.next().alternates();
        let longest = if may_threaten { most_threats(timing) } else { 0 };
        !singles.is_empty()
            || self
                .finder
                .find([defender, attacker], position, &pairs, Mask::EMPTY, longest)
                .is_some()
    }
}
