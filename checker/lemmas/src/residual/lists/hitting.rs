//! The rules of `spec/hitting.md`. A player's list has the sets that they have still to hit.

use super::game::{Change, Game};
use super::list::List;
use super::walk::{self, Rules};
use crate::precondition::Hitting;
use crate::residual::mask::Mask;
use crate::residual::proof::{ResidualStep, Steps};
use crate::residual::rules::{APART, COVERAGE, LIKE, PAIRS, SAFE, STEP, SUM, WIN};
use crate::residual::set::{Set, fitted_to};
use crate::residual::timing::Timing;
use avoidcert_core::convention::{Goal, Player};
use avoidcert_core::error::{Fault, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;
use avoidcert_core::turns::Clock;

struct Kernel<'a> {
    timing: Timing<'a>,
    prover: Player,
    opponent: Player,
}

/// Checks that the steps reach the goal in this game.
pub fn check_hitting(
    steps: impl Steps,
    game: Hitting,
    goal: Goal,
    meter: &Meter,
) -> Result<(), Fault> {
    use walk::check;
    let setup = game.setup();
    let timing = Timing { turns: &setup.rules.turns, goal, order: setup.order() };
    let kernel = Kernel { timing, prover: goal.prover, opponent: goal.prover.other() };
    fitted_to!(setup, check)(steps, setup, kernel, meter)
}

impl<const W: usize, S: Set<W>> Rules<W, S> for Kernel<'_> {
    fn timing(&self) -> &Timing<'_> {
        &self.timing
    }

    /// A player with no sets never finishes, just as if there were an empty one.
    fn sets(&self, setup: &Setup, player: Player) -> Vec<S> {
        if !setup.rules.convention.gives_sets_to(player) {
            return vec![S::of([])];
        }
        setup.sets_of(player).iter().map(|set| S::of(set.iter().copied())).collect()
    }

    fn list_after<'m>(
        &self,
        list: &List<'m, W, S>,
        player: Player,
        Change { taken, .. }: &Change<W>,
    ) -> Result<List<'m, W, S>> {
        list.after(&taken[player.other().index()], &taken[player.index()], None)
    }

    /// `step`: each step is for its point of a turn, and perhaps one kind of goal.
    fn apply(&self, game: &Game<W, S>, step: &ResidualStep) -> Result<Vec<Change<W>>> {
        let Kernel { timing, prover, opponent } = self;
        let clock = game.clock;
        let forces = timing.goal.forces;
        match step {
            ResidualStep::Move(vertex) if timing.is_our_move(clock) => {
                let taken = game.free_set([vertex])?;
                return Ok(vec![Change::by(*prover, taken, timing.after_a_claim(clock))]);
            }
            ResidualStep::Cases(cases, likes) if timing.is_their_move(clock) => {
                return self.cases(game, cases, likes);
            }
            ResidualStep::Give(vertices) => {
                return Ok(vec![Change::by(*opponent, game.free_set(vertices)?, clock)]);
            }
            ResidualStep::Split(part, turns)
                if timing.can_outlast(clock) && clock.turns_left.is_some() =>
            {
                return self.split(game, game.free_set(part)?, *turns);
            }
            ResidualStep::Win => self.win(game)?,
            ResidualStep::Safe if !forces => self.safe(game)?,
            ResidualStep::Pairs(pairs) if forces && timing.has_single_claims(clock) => {
                self.pairs(game, pairs)?;
            }
            ResidualStep::Apart(sets) if !forces => self.apart(game, sets)?,
            _ => return Err(STEP.broken("the step is not for this aim, turn or goal")),
        }
        Ok(Vec::new())
    }

    /// Hitting the known sets hits ours, and hitting theirs hits those that the opponent had there.
    fn is_as_good(&self, game: &Game<W, S>, known: &Game<W, S>) -> Result<bool> {
        let Kernel { prover, opponent, .. } = *self;
        Ok(game.list_of(prover).is_covered_by(known.list_of(prover).sets()?)?
            && known.list_of(opponent).is_covered_by(game.list_of(opponent).sets()?)?)
    }
}

impl Kernel<'_> {
    /// `None` is as many as there are vertices.
    fn claims_left(&self, clock: Clock, player: Player) -> Option<usize> {
        self.timing.turns.claims_left(clock, player, self.timing.order)
    }

    /// `Win`: the prover has hit every set, and the opponent has not.
    fn win<const W: usize, S: Set<W>>(&self, game: &Game<W, S>) -> Result<()> {
        let is_first =
            game.list_of(self.prover).is_empty() && !game.list_of(self.opponent).is_empty();
        require!(is_first, WIN, "the prover is not the first to hit every set");
        Ok(())
    }

    /// `Safe`: the opponent is blocked.
    fn safe<const W: usize, S: Set<W>>(&self, game: &Game<W, S>) -> Result<()> {
        let is_blocked = game.list_of(self.opponent).has_the_empty_set()?;
        require!(is_blocked, SAFE, "the opponent could still hit every set");
        Ok(())
    }

    /// `Cases`: each free vertex lies in a case, or is like one that does.
    fn cases<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        cases: &[Vec<Vertex>],
        likes: &[(Vertex, Vertex)],
    ) -> Result<Vec<Change<W>>> {
        let is_short = cases.len() + likes.len() <= self.timing.order;
        require!(is_short, COVERAGE, "there are more cases and likes than vertices");
        let cases: Vec<_> = cases.iter().map(|case| game.free_set(case)).collect::<Result<_>>()?;
        let in_cases = cases.iter().fold(Mask::EMPTY, |all, &case| all | case);
        let mut open = game.free - in_cases;
        for &(d, v) in likes {
            let are_moves = game.free.contains(d) && in_cases.contains(v);
            let is_like = are_moves && game.lists[0].yields(d, v)? && game.lists[1].yields(d, v)?;
            require!(is_like, LIKE, "{d} cannot be answered like {v}");
            open.remove(d);
        }
        require!(open.is_empty() && !cases.is_empty(), COVERAGE, "a move has no answer");
        let later = self.timing.after_a_claim(game.clock);
        Ok(cases.into_iter().map(|case| Change::by(self.opponent, case, later)).collect())
    }

    /// `Pairs`: a vertex of each pair hits every set, and there is time for that.
    fn pairs<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        pairs: &[(Vertex, Vertex)],
    ) -> Result<()> {
        game.is_paired(self.prover, pairs)?;
        let is_blocked = game.list_of(self.opponent).has_the_empty_set()?;
        require!(is_blocked, PAIRS, "the opponent could hit every set first");
        let claims = self.claims_left(game.clock, self.prover);
        require!(claims.is_none_or(|claims| pairs.len() <= claims), PAIRS, "time is too short");
        Ok(())
    }

    /// `Apart`: the opponent must hit each of these disjoint sets, and has too few claims.
    fn apart<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        sets: &[Vec<Vertex>],
    ) -> Result<()> {
        game.free_set(sets.iter().flatten())?;
        require!(!sets.iter().any(Vec::is_empty), APART, "a set is empty");
        let listed = sets.iter().map(|set| S::of(set.iter().copied())).collect();
        require!(game.list_of(self.opponent).covers(listed)?, APART, "a set need not be hit");
        let claims = self.claims_left(game.clock, self.opponent);
        require!(claims.is_some_and(|claims| claims < sets.len()), APART, "there is time for all");
        Ok(())
    }

    /// `Split`: the prover answers each move in its own part, so the hitter's claims add up.
    fn split<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        part: Mask<W>,
        turns: [u32; 2],
    ) -> Result<Vec<Change<W>>> {
        let forces = self.timing.goal.forces;
        let hitter = if forces { self.prover } else { self.opponent };
        let is_alone = game.list_of(hitter.other()).has_the_empty_set()?;
        require!(is_alone, SUM, "both players could hit every set");
        // The opponent has the first of the turns, and each turn is one claim.
        let claims = |turns: u32| u64::from(if forces { turns / 2 } else { turns.div_ceil(2) });
        let whole = claims(game.clock.turns_left.unwrap_or(0));
        let in_parts = claims(turns[0]) + claims(turns[1]);
        let adds_up = if forces { in_parts <= whole } else { in_parts + 1 >= whole };
        require!(adds_up, SUM, "the turns of the parts do not fit the whole");
        require!(!forces || game.list_of(hitter).splits_at(&part)?, SUM, "a set joins the parts");
        let without = |outside, turns| {
            Change::by(hitter, outside, Clock { turns_left: Some(turns), ..game.clock })
        };
        Ok(vec![without(game.free - part, turns[0]), without(part, turns[1])])
    }
}
