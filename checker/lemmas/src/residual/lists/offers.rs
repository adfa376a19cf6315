//! The rules of `spec/offers.md`. Client's list has what he lacks of each set. Waiter's is empty.

use super::game::{Change, Game};
use super::list::List;
use super::walk::{self, Rules};
use crate::precondition::Offering;
use crate::residual::mask::Mask;
use crate::residual::proof::{ResidualStep, Steps};
use crate::residual::rules::{COVERAGE, OFFER, POTENTIAL, SAFE, STEP, WIN};
use crate::residual::set::{Set, fitted_to};
use crate::residual::timing::Timing;
use avoidcert_core::convention::{Goal, Player};
use avoidcert_core::error::{Fault, Result};
use avoidcert_core::meter::Meter;
use avoidcert_core::require;
use avoidcert_core::sets::Vertex;
use avoidcert_core::setup::Setup;
use avoidcert_core::turns::Clock;
use std::ops::RangeInclusive;

const WAITER: Player = Player::First;
const CLIENT: Player = Player::Second;

/// Who proves what. A player who forces needs Client to complete a set.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// In Waiter-Client.
    WaiterForces,
    ClientAvoids,
    /// In Client-Waiter.
    WaiterBlocks,
    ClientBuilds,
    /// The same, with a limit on the rounds.
    ClientRaces,
}

struct Kernel<'a> {
    timing: Timing<'a>,
    purpose: Purpose,
    /// The most vertices in an offer: q + 1.
    widest: usize,
}

/// Checks that the steps reach the goal in this game.
pub fn check_offers(
    steps: impl Steps,
    game: Offering,
    goal: Goal,
    meter: &Meter,
) -> Result<(), Fault> {
    use walk::check;
    let setup = game.setup();
    let turns = &setup.rules.turns;
    let purpose = match (goal.prover, goal.forces) {
        (WAITER, true) => Purpose::WaiterForces,
        (WAITER, false) => Purpose::WaiterBlocks,
        (CLIENT, false) => Purpose::ClientAvoids,
        (CLIENT, true) if turns.limit.is_none() => Purpose::ClientBuilds,
        (CLIENT, true) => Purpose::ClientRaces,
    };
    let timing = Timing { turns, goal, order: setup.order() };
    let widest = (turns.bias[WAITER.index()] as usize).saturating_add(1);
    fitted_to!(setup, check)(steps, setup, Kernel { timing, purpose, widest }, meter)
}

impl<const W: usize, S: Set<W>> Rules<W, S> for Kernel<'_> {
    fn timing(&self) -> &Timing<'_> {
        &self.timing
    }

    fn sets(&self, setup: &Setup, player: Player) -> Vec<S> {
        setup.sets_of(player).iter().map(|set| S::of(set.iter().copied())).collect()
    }

    fn list_after<'m>(
        &self,
        list: &List<'m, W, S>,
        _: Player,
        Change { taken, clock }: &Change<W>,
    ) -> Result<List<'m, W, S>> {
        list.after(&taken[CLIENT.index()], &taken[WAITER.index()], clock.turns_left)
    }

    /// `step`: each step is for some of the purposes.
    fn apply(&self, game: &Game<W, S>, step: &ResidualStep) -> Result<Vec<Change<W>>> {
        let Goal { prover, forces } = self.timing.goal;
        let has_a_round = !game.clock.has_run_out();
        let list = game.list_of(CLIENT);
        match step {
            ResidualStep::Offer(offer) if prover == WAITER && has_a_round => {
                return self.offer(game, offer);
            }
            ResidualStep::Answers(zone, kept) if prover == CLIENT && has_a_round => {
                return self.answers(game, zone, kept);
            }
            ResidualStep::Give(vertices) if self.purpose != Purpose::ClientRaces => {
                return Ok(vec![self.giving_up(game.free_set(vertices)?, game.clock)]);
            }
            ResidualStep::Win if forces => win(list)?,
            ResidualStep::Safe if !forces => safe(list)?,
            ResidualStep::Pairs(pairs) if self.purpose == Purpose::WaiterBlocks => {
                game.is_paired(CLIENT, pairs)?;
            }
            ResidualStep::Potential if self.purpose == Purpose::ClientAvoids => {
                self.potential(list)?
            }
            _ => return Err(STEP.broken("the step is not for this aim, turn or goal")),
        }
        Ok(Vec::new())
    }

    fn is_as_good(&self, game: &Game<W, S>, known: &Game<W, S>) -> Result<bool> {
        let (nearer, further) = if self.timing.goal.forces { (game, known) } else { (known, game) };
        let has_the_vertices = match self.purpose {
            Purpose::WaiterForces | Purpose::ClientAvoids | Purpose::ClientBuilds => true,
            Purpose::WaiterBlocks => known.free.is_subset(&game.free),
            Purpose::ClientRaces => known.free == game.free,
        };
        Ok(has_the_vertices
            && further.list_of(CLIENT).is_covered_by(nearer.list_of(CLIENT).sets()?)?)
    }
}

/// `Win`: Client has completed a set.
fn win<const W: usize, S: Set<W>>(list: &List<W, S>) -> Result<()> {
    require!(list.has_the_empty_set()?, WIN, "Client has completed no set");
    Ok(())
}

/// `Safe`: no set is left for him to complete.
fn safe<const W: usize, S: Set<W>>(list: &List<W, S>) -> Result<()> {
    require!(list.is_empty(), SAFE, "Client could still complete a set");
    Ok(())
}

/// The round in which Client keeps this vertex of the offer.
fn round<const W: usize>(offer: Mask<W>, kept: Vertex, clock: Clock) -> Change<W> {
    let kept = Mask::of([kept]);
    let turns_left = clock.turns_left.map(|rounds| rounds - 1);
    Change { taken: [offer - kept, kept], clock: Clock { turns_left, ..clock } }
}

/// Visits each sublist of the zone that has one of these lengths, in lexicographic order.
fn each_offer(
    zone: &[Vertex],
    lengths: RangeInclusive<usize>,
    mut visit: impl FnMut(&[Vertex]) -> Result<()>,
) -> Result<()> {
    // The offer so far, the place in the zone of each of its vertices, and the next place to try.
    let (mut offer, mut places, mut next) = (Vec::new(), Vec::new(), 0);
    loop {
        let can_grow = offer.len() < *lengths.end() && next < zone.len();
        if can_grow && offer.len() + (zone.len() - next) >= *lengths.start() {
            offer.push(zone[next]);
            places.push(next);
            if lengths.contains(&offer.len()) {
                visit(&offer)?;
            }
        } else if let Some(place) = places.pop() {
            offer.pop();
            next = place;
        } else {
            return Ok(());
        }
        next += 1;
    }
}

impl Kernel<'_> {
    /// The vertices go to Waiter if the prover forces, and otherwise to Client.
    fn giving_up<const W: usize>(&self, vertices: Mask<W>, clock: Clock) -> Change<W> {
        Change::by(if self.timing.goal.forces { WAITER } else { CLIENT }, vertices, clock)
    }

    /// `Offer`: it has a length that the rules allow, and Client may keep any of its vertices.
    fn offer<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        offer: &[Vertex],
    ) -> Result<Vec<Change<W>>> {
        let vertices = game.free_set(offer)?;
        let may_be_short = self.purpose == Purpose::WaiterBlocks && self.widest > 2;
        let lengths = if may_be_short { 1 } else { self.widest }..=self.widest;
        require!(lengths.contains(&offer.len()), OFFER, "the rules allow no offer of this length");
        Ok(offer.iter().map(|&kept| round(vertices, kept, game.clock)).collect())
    }

    /// `Answers`: Client gives up all but the zone, and keeps a vertex of each offer from it.
    fn answers<const W: usize, S: Set<W>>(
        &self,
        game: &Game<W, S>,
        zone: &[Vertex],
        mut kept: &[Vertex],
    ) -> Result<Vec<Change<W>>> {
        let given_up = self.giving_up(game.free - game.free_set(zone)?, game.clock);
        let list = self.list_after(game.list_of(CLIENT), CLIENT, &given_up)?;
        let is_open = match self.purpose {
            Purpose::ClientRaces => {
                !zone.is_empty() && zone.len() == game.free.count() && !list.is_empty()
            }
            Purpose::ClientBuilds => !list.is_empty(),
            _ => !list.has_the_empty_set()?,
        };
        require!(is_open, COVERAGE, "Client cannot give up the other vertices, or has lost");
        let shortest = match self.purpose {
            Purpose::ClientRaces if self.widest > 2 || zone.len() == 1 => 1,
            Purpose::ClientRaces | Purpose::ClientBuilds => 2,
            _ => self.widest,
        };
        let mut changes = Vec::new();
        each_offer(zone, shortest..=self.widest, |offer| {
            let Some(&vertex) = kept.split_off_first().filter(|kept| offer.contains(kept)) else {
                return Err(COVERAGE.broken("an offer has no answer"));
            };
            let Change { taken, clock } =
                round(Mask::of(offer.iter().copied()), vertex, game.clock);
            let taken = [0, 1].map(|player| taken[player] | given_up.taken[player]);
            changes.push(Change { taken, clock });
            Ok(())
        })?;
        require!(kept.is_empty(), COVERAGE, "there are more answers than offers");
        Ok(changes)
    }

    /// `Potential`: over the least sets, the sum of (q + 1)^-size is under 1.
    fn potential<const W: usize, S: Set<W>>(&self, list: &List<W, S>) -> Result<()> {
        // The sum over all the sets is quicker to find, and is no smaller.
        let is_low =
            self.whole_weight(list.sets()?) == 0 || self.whole_weight(list.least()?.sets()?) == 0;
        require!(is_low, POTENTIAL, "the sum is 1 or more");
        Ok(())
    }

    /// The whole part of that sum. It is added up as the digits of a number are.
    fn whole_weight<const W: usize, S: Set<W>>(&self, sets: &[S]) -> usize {
        let mut of_size = Vec::with_capacity(16);
        for size in sets.iter().map(S::count) {
            of_size.resize(of_size.len().max(size + 1), 0);
            of_size[size] += 1;
        }
        of_size.iter().rev().fold(0, |carried, count| carried / self.widest + count)
    }
}
