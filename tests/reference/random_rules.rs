//! Seeded random games of format version 2.

use super::boards::losing_sets;
use super::general::General;
use super::random::Dice;
use avoidcert_check::{Board, Convention, Game, Rules, SecondSets, Vertex};

pub const CONVENTIONS: [Convention; 7] = [
    Convention::AvoiderFirst,
    Convention::EnforcerFirst,
    Convention::AvoiderAvoider,
    Convention::MakerFirst,
    Convention::BreakerFirst,
    Convention::MakerMaker,
    Convention::Race,
];

/// One way in which the rules can vary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Convention,
    SecondSets,
    Holds,
    Mover,
    Opening,
    Bias,
    Monotone,
    Limit,
}

pub const SETTINGS: [Setting; 8] = [
    Setting::Convention,
    Setting::SecondSets,
    Setting::Holds,
    Setting::Mover,
    Setting::Opening,
    Setting::Bias,
    Setting::Monotone,
    Setting::Limit,
];

impl Dice {
    /// Draws one setting afresh, which may leave the game ill formed.
    pub fn vary(&mut self, Game { board, rules }: &mut Game, setting: Setting) {
        let order = losing_sets(board).map_or(0, |sets| sets.vertices);
        let turns = &mut rules.turns;
        match setting {
            Setting::Convention => rules.convention = self.pick(&CONVENTIONS),
            Setting::SecondSets => rules.second_sets = Some(self.second_sets(board)),
            Setting::Holds => {
                let mut vertices = self.shuffled((0..order).map(Vertex)).into_iter();
                rules.first_holds = vertices.by_ref().take(self.below(3) as usize).collect();
                rules.second_holds = vertices.take(self.below(3) as usize).collect();
            }
            Setting::Mover => turns.second_to_move = !turns.second_to_move,
            Setting::Opening => {
                turns.opening = (0..self.below(4)).map(|_| 1 + self.below(3)).collect();
            }
            Setting::Bias => turns.bias = [(); 2].map(|()| 1 + self.below(3)),
            Setting::Monotone => turns.monotone = !turns.monotone,
            Setting::Limit => turns.limit = Some(self.below(order + 2)),
        }
    }

    fn second_sets(&mut self, board: &Board) -> SecondSets {
        match board {
            Board::Hypergraph(sets) => SecondSets::Listed(self.hypergraph(sets.vertices).edges),
            _ => SecondSets::Pattern(self.graph(4)),
        }
    }

    /// Well formed, and seldom over at its start.
    pub fn general_game(&mut self, most_vertices: u32) -> Game {
        let (convention, may_be_over) = (self.pick(&CONVENTIONS), self.one_in(12));
        loop {
            let rules = Rules::from(convention);
            let mut game = Game { board: self.board(most_vertices), rules };
            for setting in &SETTINGS[1..] {
                let mut varied = game.clone();
                self.vary(&mut varied, *setting);
                let odds = if *setting == Setting::SecondSets { 2 } else { 4 };
                if self.one_in(odds) && General::new(&varied).is_some() {
                    game = varied;
                }
            }
            if General::new(&game).is_some_and(|g| may_be_over || g.ended(g.start).is_none()) {
                return game;
            }
        }
    }
}
