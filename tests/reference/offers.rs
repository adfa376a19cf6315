//! Who wins a game of offers, by searching its whole tree. Practical up to about 10 vertices.

use super::boards::losing_sets;
use super::general::held_at_start;
use super::values::{Position, WINS, masks};
use avoidcert_check::Convention::{ClientWaiter, WaiterClient};
use avoidcert_check::{Game, Outcome};
use std::collections::HashMap;

pub const WAITER: usize = 0;
pub const CLIENT: usize = 1;

/// The start of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    pub held: Position,
    /// How many rounds are over.
    pub played: u32,
}

/// Sets and offers are bit masks.
pub struct Offers {
    pub vertices: u32,
    pub sets: Vec<u64>,
    /// Whether Client wins by completing a set, as in Client-Waiter.
    pub client_makes: bool,
    /// Waiter's.
    pub bias: u32,
    pub limit: Option<u32>,
    pub if_run_out: Outcome,
    pub start: Round,
    known: HashMap<Round, Outcome>,
}

pub fn has_offers(game: &Game) -> bool {
    matches!(game.rules.convention, WaiterClient | ClientWaiter)
}

/// The vertices of a mask, in order.
pub fn vertices_of(mask: u64) -> Vec<u32> {
    (0..u64::BITS - mask.leading_zeros()).filter(|vertex| mask >> vertex & 1 == 1).collect()
}

/// Those with at most so many vertices, from the empty one on.
pub fn subsets_of(mask: u64, most: u32) -> Vec<u64> {
    let mut subsets = vec![0_u64];
    for vertex in vertices_of(mask) {
        let small = subsets.iter().filter(|subset| subset.count_ones() < most);
        subsets.extend(Vec::from_iter(small.map(|subset| subset | 1 << vertex)));
    }
    subsets
}

impl Offers {
    pub fn new(game: &Game) -> Option<Offers> {
        assert!(has_offers(game), "`general` is the reference for other games");
        let (rules, turns) = (&game.rules, &game.rules.turns);
        let board = losing_sets(&game.board)?;
        assert!(board.vertices <= 64, "too large for brute force");
        let client_makes = rules.convention == ClientWaiter;
        let well_formed = rules.second_sets.is_none()
            && turns.bias[WAITER] > 0
            && turns.bias[CLIENT] == 1
            && !turns.second_to_move
            && turns.opening.is_empty()
            && !turns.monotone;
        well_formed.then_some(Offers {
            vertices: board.vertices,
            sets: masks(&board),
            client_makes,
            bias: turns.bias[WAITER],
            limit: turns.limit,
            if_run_out: WINS[if client_makes { WAITER } else { CLIENT }],
            start: Round { held: held_at_start(rules, board.vertices)?, played: 0 },
            known: HashMap::new(),
        })
    }

    pub fn free(&self, Round { held, .. }: Round) -> u64 {
        (0..self.vertices).map(|vertex| 1 << vertex).sum::<u64>() & !held[WAITER] & !held[CLIENT]
    }

    /// Whether the rules allow this offer, if play has not ended.
    pub fn allows(&self, round: Round, offer: u64) -> bool {
        let free = self.free(round);
        let Some(others) = offer.count_ones().checked_sub(1) else { return false };
        let has_the_size = match (self.client_makes, self.bias) {
            (false, _) => others == self.bias,
            (true, 1) => others == 1 || (others == 0 && offer == free),
            (true, _) => others <= self.bias,
        };
        offer & !free == 0 && has_the_size
    }

    pub fn offers(&self, round: Round) -> Vec<u64> {
        let mut offers = subsets_of(self.free(round), self.bias.saturating_add(1));
        offers.retain(|&offer| self.allows(round, offer));
        offers
    }

    /// Client keeps this vertex of the offer, and Waiter gets the rest.
    pub fn after(&self, Round { mut held, played }: Round, offer: u64, kept: u32) -> Round {
        assert!(offer >> kept & 1 == 1, "{kept} is not on offer");
        held[CLIENT] |= 1 << kept;
        held[WAITER] |= offer & !(1 << kept);
        Round { held, played: played + 1 }
    }

    /// The result, if the game is over.
    pub fn ended(&self, round: Round) -> Option<Outcome> {
        if self.sets.iter().any(|set| set & !round.held[CLIENT] == 0) {
            return Some(WINS[if self.client_makes { CLIENT } else { WAITER }]);
        }
        let free = self.free(round).count_ones();
        let has_no_offer = if self.client_makes { free == 0 } else { free <= self.bias };
        (has_no_offer || self.limit == Some(round.played)).then_some(self.if_run_out)
    }

    /// Whether the limit can end play while an offer is left, if Waiter's are as small as they may be.
    pub fn stops_early(&self, round: Round) -> bool {
        let Some(offer) = self.offers(round).into_iter().min_by_key(|it| it.count_ones()) else {
            return false;
        };
        self.limit == Some(round.played)
            || self.stops_early(self.after(round, offer, offer.trailing_zeros()))
    }

    pub fn value(&mut self, round: Round) -> Outcome {
        if let Some(outcome) = self.known.get(&round).copied().or_else(|| self.ended(round)) {
            return outcome;
        }
        let waiter_wins = self.offers(round).into_iter().any(|offer| {
            let mut choices = vertices_of(offer).into_iter();
            choices.all(|kept| self.value(self.after(round, offer, kept)) == WINS[WAITER])
        });
        let outcome = WINS[if waiter_wins { WAITER } else { CLIENT }];
        self.known.insert(round, outcome);
        outcome
    }
}
