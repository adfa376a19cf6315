//! Seeded random games of hitting and of offers. Chance alone would favour one side, and would seldom
//! set a deadline that matters, so brute force helps to choose them.

use super::general::{General, general_outcome};
use super::offers::{Offers, WAITER, has_offers};
use super::random::Dice;
use super::random_rules::Setting;
use super::values::WINS;
use avoidcert_check::Convention::{ClientWaiter, HitterFirst, HitterHitter};
use avoidcert_check::Convention::{HitterSecond, WaiterClient};
use avoidcert_check::{Convention, Game};

pub const HITTING: [Convention; 3] = [HitterFirst, HitterSecond, HitterHitter];
pub const OFFERS: [Convention; 2] = [WaiterClient, ClientWaiter];

/// `None` if the game is ill formed.
fn is_over_at_the_start(game: &Game) -> Option<bool> {
    match has_offers(game) {
        true => Offers::new(game).map(|rules| rules.ended(rules.start).is_some()),
        false => General::new(game).map(|rules| rules.ended(rules.start).is_some()),
    }
}

/// The least limit under which the game has the outcome that it has with none.
pub fn least_limit(game: &Game) -> u32 {
    let outcome_with = |limit| {
        let mut limited = game.clone();
        limited.rules.turns.limit = limit;
        general_outcome(&limited)
    };
    let outcome = outcome_with(None);
    (0..).find(|&limit| outcome_with(Some(limit)) == outcome).unwrap()
}

impl Dice {
    /// Well formed, and seldom over at its start.
    pub fn hitting_game(&mut self, most_vertices: u32) -> Game {
        use Setting::{Bias, Holds, Mover, Opening, SecondSets};
        let convention = self.pick(&HITTING);
        self.contest(|dice| {
            let mut game = Game { board: dice.any_board(most_vertices), rules: convention.into() };
            for (setting, odds) in
                [(SecondSets, 2), (Holds, 4), (Mover, 4), (Opening, 5), (Bias, 5)]
            {
                let mut varied = game.clone();
                dice.vary(&mut varied, setting);
                if dice.one_in(odds) && General::new(&varied).is_some() {
                    game = varied;
                }
            }
            game
        })
    }

    /// Well formed, and seldom over at its start.
    pub fn offers_game(&mut self, most_vertices: u32) -> Game {
        let (convention, bias) = (self.pick(&OFFERS), self.pick(&[1, 1, 1, 2, 2, 3]));
        self.contest(|dice| {
            let mut game = Game { board: dice.any_board(most_vertices), rules: convention.into() };
            game.rules.turns.bias[WAITER] = bias;
            if dice.one_in(4) {
                dice.vary(&mut game, Setting::Holds);
            }
            game
        })
    }

    /// One of the games that `draw` makes, often with a limit that is just enough or just too little.
    fn contest(&mut self, draw: impl Fn(&mut Dice) -> Game) -> Game {
        let (may_be_over, wanted) = (self.one_in(16), self.pick(&WINS));
        let is_close = self.one_in(2);
        let is_welcome = |game: &Game| match is_close {
            true => least_limit(game) > 1,
            false => general_outcome(game) == Some(wanted),
        };
        // The smallest boards have no game of the wanted kind, so the demands lapse.
        for attempt in 0.. {
            let mut game = draw(self);
            let Some(is_over) = is_over_at_the_start(&game) else { continue };
            let fits =
                may_be_over || attempt > 60 || (!is_over && (attempt > 20 || is_welcome(&game)));
            if !fits {
                continue;
            }
            if is_close {
                game.rules.turns.limit = Some(least_limit(&game).saturating_sub(self.below(2)));
            } else if self.one_in(4) {
                self.vary(&mut game, Setting::Limit);
            }
            return game;
        }
        unreachable!("some game is well formed")
    }
}
