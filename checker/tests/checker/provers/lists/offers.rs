//! The steps of `spec/offers.md`.

use super::Cheat;
use super::rest::{List, Rest, bit, covers_all, left_of, mask, members, pairing, some_of};
use super::search::{Attempt, Steps};
use crate::reference::offers::{CLIENT, Offers, WAITER, subsets_of, vertices_of};
use crate::reference::random::Dice;
use crate::reference::time::Time;
use crate::reference::values::WINS;
use avoidcert_check::{Game, ResidualStep, Vertex};
use std::ops::RangeInclusive;

pub struct Prover {
    rules: Offers,
    player: usize,
    forces: bool,
    cheat: Option<Cheat>,
}

fn list(game: &Rest) -> &List {
    &game.lists[0]
}

fn taken(game: &Rest, by_waiter: u64, by_client: u64) -> Rest {
    let lists = [left_of(list(game), by_waiter, by_client), List::new()];
    Rest { time: game.time, free: game.free & !by_waiter & !by_client, lists }
}

fn without_large_sets(mut game: Rest) -> Rest {
    let rounds = game.time.turns_left().unwrap_or(u32::MAX);
    game.lists[0].retain(|set| set.count_ones() <= rounds);
    game
}

fn after_a_round(game: &Rest, offer: u64, kept: Vertex) -> Rest {
    let time = Time { turn: game.time.turn + 1, ..game.time };
    without_large_sets(Rest { time, ..taken(game, offer & !bit(kept), bit(kept)) })
}

/// The subsets with these sizes, in lexicographic order.
fn in_order(set: u64, sizes: RangeInclusive<u32>) -> Vec<u64> {
    let mut subsets = subsets_of(set, *sizes.end());
    subsets.retain(|subset| sizes.contains(&subset.count_ones()));
    subsets.sort_by_key(|&subset| vertices_of(subset));
    subsets
}

impl Prover {
    pub fn new(game: &Game, player: usize, cheat: Option<Cheat>) -> Option<Self> {
        let rules = Offers::new(game)?;
        Some(Prover { forces: rules.if_run_out != WINS[player], rules, player, cheat })
    }

    fn waives(&self, cheat: Cheat) -> bool {
        self.cheat == Some(cheat)
    }

    fn races(&self) -> bool {
        self.player == CLIENT && self.forces && self.rules.limit.is_some()
    }

    fn may_play(&self, game: &Rest, player: usize) -> bool {
        self.player == player && game.time.turns_left() != Some(0)
    }

    fn giving_up(&self, game: &Rest, vertices: u64) -> Rest {
        if self.forces { taken(game, vertices, 0) } else { taken(game, 0, vertices) }
    }

    fn giving(&self, game: &Rest, given: u64) -> Option<Attempt> {
        let applies = given != 0 && (!self.races() || self.waives(Cheat::GivesInARace));
        applies.then(|| {
            Attempt::Step(ResidualStep::Give(members(given)), vec![self.giving_up(game, given)])
        })
    }

    fn offers(&self, game: &Rest, dice: &mut Dice) -> Vec<Attempt> {
        let Offers { client_makes, bias, .. } = self.rules;
        let may_be_short = (client_makes && bias > 1) || self.waives(Cheat::MakesShortOffers);
        let shortest = if may_be_short { 1 } else { bias + 1 };
        let offers = dice.shuffled(in_order(game.free, shortest..=bias + 1));
        let attempt = |offer| {
            let vertices = dice.shuffled(members(offer));
            let games = vertices.iter().map(|&kept| after_a_round(game, offer, kept)).collect();
            Attempt::Step(ResidualStep::Offer(vertices), games)
        };
        offers.into_iter().map(attempt).collect()
    }

    fn shortest_to_answer(&self, zone: u64) -> u32 {
        let Offers { client_makes, bias, .. } = self.rules;
        if !client_makes || self.waives(Cheat::IgnoresShortOffers) {
            bias + 1
        } else if self.races() && (bias > 1 || zone.count_ones() == 1) {
            1
        } else {
            2
        }
    }

    fn answers(&self, game: &Rest, zone: u64, dice: &mut Dice) -> Option<Attempt> {
        let is_whole = zone == game.free || self.waives(Cheat::AnswersPartOfARace);
        let game = &self.giving_up(game, game.free & !zone);
        let has_lost = if self.forces { list(game).is_empty() } else { list(game).contains(&0) };
        let applies = self.may_play(game, CLIENT)
            && (!self.races() || (is_whole && zone != 0))
            && (!has_lost || self.waives(Cheat::AnswersAfterLosing));
        applies.then_some(())?;
        let sizes = self.shortest_to_answer(zone)..=self.rules.bias + 1;
        let zone = dice.shuffled(members(zone));
        let choices = |places| {
            let offer = vertices_of(places).into_iter().map(|place| zone[place as usize]);
            let offer = dice.shuffled(offer);
            offer.iter().map(|&kept| (kept, after_a_round(game, mask(&offer), kept))).collect()
        };
        let offers = in_order((1 << zone.len()) - 1, sizes).into_iter().map(choices).collect();
        Some(Attempt::Answers(zone, offers))
    }

    fn pairs(&self, game: &Rest, dice: &mut Dice) -> Option<Attempt> {
        let applies =
            !self.forces && (self.player == WAITER || self.waives(Cheat::BorrowsAnEnding));
        let pairs = pairing(list(game), dice).filter(|_| applies)?;
        Some(Attempt::leaf(ResidualStep::Pairs(pairs)))
    }

    fn potential(&self, game: &Rest) -> Option<Attempt> {
        let sets = list(game);
        let is_least = |&&set: &&u64| sets.iter().all(|&other| other == set || other & !set != 0);
        // In units of the weight of the whole board.
        let weight = |size| u64::from(self.rules.bias + 1).pow(self.order() - size);
        let sum: u64 = sets.iter().filter(is_least).map(|set| weight(set.count_ones())).sum();
        let applies = !self.forces
            && (self.player == CLIENT || self.waives(Cheat::BorrowsAnEnding))
            && sum < weight(0) + u64::from(self.waives(Cheat::PotentialOfOne));
        applies.then(|| Attempt::leaf(ResidualStep::Potential))
    }
}

impl Steps for Prover {
    fn order(&self) -> u32 {
        self.rules.vertices
    }

    fn first_game(&self) -> Rest {
        let empty_board = Rest {
            time: Time { turn: 0, taken: 0, end: self.rules.limit },
            free: (1 << self.order()) - 1,
            lists: [self.rules.sets.iter().copied().collect(), List::new()],
        };
        let held = self.rules.start.held;
        without_large_sets(taken(&empty_board, held[WAITER], held[CLIENT]))
    }

    fn is_as_good(&self, game: &Rest, known: &Rest) -> bool {
        let (nearer, further) = if self.forces { (game, known) } else { (known, game) };
        let has_the_vertices = match (self.player, self.forces) {
            (WAITER, false) => known.free & !game.free == 0,
            _ => !self.races() || known.free == game.free,
        };
        game.is_in_time(known, self.forces)
            && (covers_all(list(nearer), list(further)) || self.waives(Cheat::SeenIgnoresList(0)))
            && (has_the_vertices || self.waives(Cheat::SeenIgnoresFreeVertices))
    }

    fn shortcuts(&self, game: &Rest, dice: &mut Dice) -> Vec<Option<Attempt>> {
        let smaller_zone = game.free & !some_of(game.free, 3, dice);
        vec![
            self.giving(game, some_of(game.free, 5, dice)),
            (smaller_zone != game.free).then(|| self.answers(game, smaller_zone, dice)).flatten(),
            self.pairs(game, dice),
            self.potential(game).filter(|_| dice.one_in(2)),
        ]
    }

    fn sure_steps(&self, game: &Rest, dice: &mut Dice) -> Vec<Attempt> {
        if list(game).contains(&0) && self.forces {
            return vec![Attempt::leaf(ResidualStep::Win)];
        }
        if list(game).is_empty() && (!self.forces || self.waives(Cheat::NeverForces)) {
            return vec![Attempt::leaf(ResidualStep::Safe)];
        }
        match self.may_play(game, WAITER) {
            true => self.offers(game, dice),
            false => Vec::from_iter(self.answers(game, game.free, dice)),
        }
    }
}
