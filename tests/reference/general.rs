//! Who wins a general game, by searching its whole tree. It counts turns and claims up from the
//! start, where the product counts down.

use super::boards::{is_of_neighbourhoods, losing_sets};
use super::offers::{Offers, has_offers};
use super::values::{Position, WINS, is_free, masks};
use avoidcert_check::Convention::{AvoiderAvoider, AvoiderFirst, EnforcerFirst};
use avoidcert_check::Convention::{BreakerFirst, MakerFirst, MakerMaker, Race};
use avoidcert_check::Convention::{ClientWaiter, WaiterClient};
use avoidcert_check::Convention::{HitterFirst, HitterHitter, HitterSecond};
use avoidcert_check::{Board, Game, Hypergraph, Outcome, Rules, SecondSets};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub held: Position,
    /// How many turns are over.
    pub turn: u32,
    /// How many vertices this turn has taken.
    pub taken: u32,
}

pub struct General {
    pub rules: Rules,
    pub vertices: u32,
    /// The first and the second player's.
    pub sets: [Vec<u64>; 2],
    /// Whether a whole set wins.
    pub makes: bool,
    /// Whether a player who has sets wins by holding a vertex of each.
    pub hits: bool,
    pub has_sets: [bool; 2],
    pub if_run_out: Outcome,
    pub start: State,
    known: HashMap<State, Outcome>,
}

fn second_board(game: &Game) -> Option<Board> {
    match (game.board.clone(), game.rules.second_sets.clone()) {
        (board, None) => Some(board),
        (Board::Hypergraph(given), Some(SecondSets::Listed(edges))) => {
            Some(Board::Hypergraph(Hypergraph { edges, ..given }))
        }
        (Board::HGame(host, _), Some(SecondSets::Pattern(h))) => Some(Board::HGame(host, h)),
        (Board::Ramsey(host, _), Some(SecondSets::Pattern(h))) => Some(Board::Ramsey(host, h)),
        _ => None,
    }
}

pub fn held_at_start(rules: &Rules, vertices: u32) -> Option<Position> {
    let mut held = [0, 0];
    for (player, list) in [&rules.first_holds, &rules.second_holds].into_iter().enumerate() {
        for vertex in list {
            (vertex.0 < vertices && is_free(held, vertex.0)).then_some(())?;
            held[player] |= 1 << vertex.0;
        }
    }
    Some(held)
}

impl General {
    /// Panics on a game of offers, whose reference is `Offers`.
    pub fn new(game: &Game) -> Option<General> {
        let (rules, turns) = (game.rules.clone(), &game.rules.turns);
        let (has_sets, makes, if_run_out) = match rules.convention {
            AvoiderFirst => ([true, false], false, Outcome::First),
            EnforcerFirst => ([false, true], false, Outcome::Second),
            AvoiderAvoider => ([true, true], false, Outcome::Draw),
            MakerFirst => ([true, false], true, Outcome::Second),
            BreakerFirst => ([false, true], true, Outcome::First),
            MakerMaker => ([true, true], true, Outcome::Draw),
            Race => ([true, true], true, Outcome::Second),
            HitterFirst => ([true, false], false, Outcome::Second),
            HitterSecond => ([false, true], false, Outcome::First),
            HitterHitter => ([true, true], false, Outcome::Draw),
            WaiterClient | ClientWaiter => panic!("`offers` is the reference for this game"),
        };
        let hits = matches!(rules.convention, HitterFirst | HitterSecond | HitterHitter);
        let boards = [losing_sets(&game.board)?, losing_sets(&second_board(game)?)?];
        let vertices = boards[0].vertices;
        assert!(vertices <= 64, "too large for brute force");
        let sets = [0, 1].map(|p| if has_sets[p] { masks(&boards[p]) } else { Vec::new() });
        let start = State { held: held_at_start(&rules, vertices)?, turn: 0, taken: 0 };
        let fits = match has_sets {
            [true, true] => hits || !is_of_neighbourhoods(&game.board),
            _ => rules.second_sets.is_none(),
        };
        let known = HashMap::new();
        let general =
            General { rules, vertices, sets, makes, hits, has_sets, if_run_out, start, known };
        let well_formed = fits
            && turns.opening.iter().chain(&turns.bias).all(|&quota| quota > 0)
            && !(turns.monotone && (makes || hits))
            && !(0..2).all(|player| general.has_finished(start.held, player));
        well_formed.then_some(general)
    }

    pub fn holds_a_set(&self, held: Position, player: usize) -> bool {
        self.sets[player].iter().any(|set| set & !held[player] == 0)
    }

    pub fn has_finished(&self, held: Position, player: usize) -> bool {
        if !self.hits {
            return self.holds_a_set(held, player);
        }
        self.has_sets[player] && self.sets[player].iter().all(|set| set & held[player] != 0)
    }

    pub fn mover(&self, turn: u32) -> usize {
        (turn as usize + usize::from(self.rules.turns.second_to_move)) % 2
    }

    pub fn quota(&self, turn: u32) -> u32 {
        let turns = &self.rules.turns;
        turns.opening.get(turn as usize).copied().unwrap_or(turns.bias[self.mover(turn)])
    }

    /// As in `spec/proofs.md`, a move is a vertex, plus the number of vertices if the turn goes on.
    pub fn moves(&self, state: State) -> Vec<u32> {
        let may_go_on = self.rules.turns.monotone && state.taken + 1 >= self.quota(state.turn);
        let numbers = 0..self.vertices * (1 + u32::from(may_go_on));
        numbers.filter(|number| is_free(state.held, number % self.vertices)).collect()
    }

    pub fn after(&self, State { mut held, turn, taken }: State, number: u32) -> State {
        held[self.mover(turn)] |= 1 << (number % self.vertices);
        if number >= self.vertices || taken + 1 < self.quota(turn) {
            State { held, turn, taken: taken + 1 }
        } else {
            State { held, turn: turn + 1, taken: 0 }
        }
    }

    /// The result, if the game is over.
    pub fn ended(&self, state: State) -> Option<Outcome> {
        if let Some(finisher) = (0..2).find(|&player| self.has_finished(state.held, player)) {
            return Some(WINS[if self.makes || self.hits { finisher } else { 1 - finisher }]);
        }
        let full = (state.held[0] | state.held[1]).count_ones() == self.vertices;
        (full || self.rules.turns.limit == Some(state.turn)).then_some(self.if_run_out)
    }

    /// Whether the turns end with a vertex free, if each takes just its quota.
    pub fn stops_early(&self, state: State) -> bool {
        let held = state.held[0] | state.held[1];
        let Some(free) = (0..self.vertices).find(|vertex| held >> vertex & 1 == 0) else {
            return false;
        };
        self.rules.turns.limit == Some(state.turn) || self.stops_early(self.after(state, free))
    }

    pub fn value(&mut self, state: State) -> Outcome {
        if let Some(outcome) = self.known.get(&state).copied().or_else(|| self.ended(state)) {
            return outcome;
        }
        let mover = self.mover(state.turn);
        let mut best = WINS[1 - mover];
        for number in self.moves(state) {
            let value = self.value(self.after(state, number));
            best = if value == WINS[1 - mover] { best } else { value };
            if best == WINS[mover] {
                break;
            }
        }
        self.known.insert(state, best);
        best
    }
}

/// Under any convention.
pub fn general_outcome(game: &Game) -> Option<Outcome> {
    if has_offers(game) {
        let mut offers = Offers::new(game)?;
        return Some(offers.value(offers.start));
    }
    let mut general = General::new(game)?;
    Some(general.value(general.start))
}
