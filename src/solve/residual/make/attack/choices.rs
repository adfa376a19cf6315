//! Opens a position: the moves that are worth a search, each with a guess of the work that it leaves.

use super::board::{Position, Sets};
use super::glance::{Lore, Shortest};
use super::mask::Mask;
use super::ordering::{Scores, live};
use super::wins::{Case, WinId};
use crate::solve::residual::make::timing::Timing;

/// How many of the attacker's moves are tried.
const WIDTH: usize = 20;
/// Giving a set its part in the scores takes as long as this many looks at one.
const SCORING: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub vertex: u16,
    pub guess: f32,
    /// For the attacker, the factor on its work when it is compared with her other moves.
    pub dearness: f32,
    /// For the defender, whether a glance after it is still to come.
    pub is_unseen: bool,
}

pub(super) enum Opened<const W: usize> {
    Won(WinId),
    Failed,
    /// The mover's choices, and the replies of the defender's that have lost already.
    Choices(Vec<Choice>, Vec<Case<W>>),
}

impl Choice {
    fn new(vertex: usize) -> Choice {
        Choice { vertex: vertex as u16, guess: 1.0, dearness: 1.0, is_unseen: false }
    }
}

impl<const W: usize> Lore<W> {
    /// `None` if the potential shows that the attacker cannot win.
    fn scores(&mut self, position: Position<W>, sets: &Sets<W>, timing: Timing) -> Option<Scores> {
        let claims = timing.claims();
        let hers = live(position, sets, claims.map_or(usize::MAX, |claims| claims[0]));
        let longest = self.defenders_rank.saturating_sub((!self.style.blocks_unbegun).into());
        let his = live(
            position.reversed(),
            &self.board.defender,
            claims.map_or(longest, |claims| claims[1].min(longest)),
        );
        self.effort += sets.all.len() + SCORING * (hers.len() + his.len());
        let is_hopeless = timing.answerable().map_or(hers.is_empty(), |weights| {
            weights.is_low(hers.iter().map(|&(_, size)| weights.of_size(size)).sum())
        });
        (!is_hopeless).then(|| Scores::of([&hers, &his], self.board.order(), timing, self.style))
    }

    /// `remembered` are moves that have won in similar positions.
    pub fn open_attack(
        &mut self,
        shortest: &Shortest<W>,
        timing: Timing,
        remembered: impl Iterator<Item = usize>,
    ) -> Opened<W> {
        let &Shortest { position, sets, singles, .. } = shortest;
        if !singles.is_empty() {
            return self
                .glance(shortest, None, timing)
                .map_or(Opened::Failed, |case| Opened::Won(case.win));
        }
        let must_block = position.reversed().singles(&self.board.defender.all);
        if timing.ends_turn()
            && let Some(block) = must_block.first()
        {
            let block = Opened::Choices(vec![Choice::new(block)], Vec::new());
            return if must_block.has_two() { Opened::Failed } else { block };
        }
        let Some(mut scores) = self.scores(position, sets, timing) else { return Opened::Failed };
        let style = self.style;
        remembered.for_each(|vertex| scores.0[vertex] *= 1.0 + style.memory);
        let pairs = shortest.pairs.iter().filter(|_| timing.alternates());
        let threats = pairs.fold(Mask::EMPTY, |all, &pair| all | pair);
        let sorted = scores.sorted(self.board.free(position));
        let choice = |(&vertex, rank): (&usize, usize)| {
            let (rank, ratio) = (rank as f32, scores.0[sorted[0]] / scores.0[vertex]);
            let (extra, factor) = if threats.has(vertex) {
                (style.threat, style.threat_dearness)
            } else {
                (0.0, 1.0)
            };
            let dearness = factor * rank.powf(style.rank_power) * ratio.powf(style.ratio_power);
            Choice {
                guess: style.per_rank * rank + extra,
                dearness: dearness.min(1e9),
                ..Choice::new(vertex)
            }
        };
        let useful = sorted.iter().filter(|&&vertex| scores.0[vertex] > 0.0);
        Opened::Choices(useful.zip(1..=WIDTH).map(choice).collect(), Vec::new())
    }

    pub fn open_defence(&mut self, shortest: &Shortest<W>, timing: Timing) -> Opened<W> {
        let &Shortest { position, sets, singles, .. } = shortest;
        let free = self.board.free(position);
        if free.is_empty()
            || timing.next().clock.has_run_out()
            || self.is_countered(shortest, timing)
        {
            return Opened::Failed;
        }
        // A pass comes first. If that is not punished at once, no reply is.
        let mut cases = Vec::from_iter(self.glance(shortest, None, timing.next()));
        let is_quiet = cases.is_empty();
        let mut open = cases.iter().fold(free, |open, case| open - case.replies);
        let scores = open.has_two().then(|| self.scores(position, sets, timing)).flatten();
        let mut choices = Vec::new();
        for reply in scores.map_or_else(|| open.members().collect(), |scores| scores.sorted(open)) {
            let is_unseen = !is_quiet && choices.len() >= self.style.glances;
            let is_wanted = !is_quiet && !is_unseen && open.has(reply);
            if let Some(case) =
                is_wanted.then(|| self.glance(shortest, Some(reply), timing.next())).flatten()
            {
                open = open - case.replies;
                cases.push(case);
            } else if open.has(reply) {
                choices.push(Choice { is_unseen, ..Choice::new(reply) });
            }
        }
        choices.retain(|choice| open.has(choice.vertex.into()));
        // A move that leaves few defences tends to leave easy ones.
        let count = choices.len() as f32;
        let guess = match (is_quiet, singles.is_empty()) {
            (true, _) => self.style.quiet.min(self.style.quiet_in_all / count),
            (false, true) => count,
            (false, false) => self.style.threat,
        };
        Opened::Choices(
            choices.into_iter().map(|choice| Choice { guess, ..choice }).collect(),
            cases,
        )
    }
}
