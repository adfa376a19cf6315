//! The steps of `spec/hitting.md`.

use super::Cheat;
use super::rest::{
    List, Rest, bit, covers, covers_all, left_of, mask, members, pairing, some_of, swapped,
};
use super::search::{Attempt, Steps};
use crate::reference::general::General;
use crate::reference::random::Dice;
use crate::reference::time::Time;
use avoidcert_check::{Game, Outcome, ResidualStep, Vertex};

/// The two sides, as places in a game's lists.
const US: usize = 0;
const THEM: usize = 1;

pub struct Prover {
    rules: General,
    player: usize,
    forces: bool,
    cheat: Option<Cheat>,
}

fn taken(game: &Rest, side: usize, vertices: u64) -> Rest {
    let list = |owner: usize| match owner == side {
        true => left_of(&game.lists[owner], vertices, 0),
        false => left_of(&game.lists[owner], 0, vertices),
    };
    Rest { time: game.time, free: game.free & !vertices, lists: [US, THEM].map(list) }
}

fn is_blocked(game: &Rest, side: usize) -> bool {
    game.lists[side].contains(&0)
}

impl Prover {
    pub fn new(
        game: &Game,
        (outcome, player): (Outcome, usize),
        cheat: Option<Cheat>,
    ) -> Option<Self> {
        let rules = General::new(game)?;
        Some(Prover { forces: rules.if_run_out != outcome, rules, player, cheat })
    }

    fn waives(&self, cheat: Cheat) -> bool {
        self.cheat == Some(cheat)
    }

    fn is_to_move(&self, time: Time, side: usize) -> bool {
        time.mover(&self.rules) == Some(self.player ^ side)
    }

    fn bias(&self, side: usize) -> u32 {
        self.rules.rules.turns.bias[self.player ^ side]
    }

    fn claims_left(&self, time: Time, side: usize) -> Option<u32> {
        time.claims_left(&self.rules, self.player ^ side)
    }

    /// The mover, what is owed, and how much of the opening is to come.
    fn point_of_turn(&self, time: Time) -> (usize, u32, usize) {
        (self.rules.mover(time.turn), time.owed(&self.rules), time.opening_to_come(&self.rules))
    }

    fn has_single_claims(&self, time: Time) -> bool {
        self.point_of_turn(time) == (1 - self.player, 1, 0) && self.bias(THEM) == 1
    }

    fn after_a_claim(&self, game: &Rest, side: usize, vertices: u64) -> Rest {
        Rest { time: game.time.next(&self.rules), ..taken(game, side, vertices) }
    }

    fn is_like(&self, game: &Rest, d: Vertex, v: Vertex) -> bool {
        let yields = |list: &List| {
            list.iter().all(|&set| set & bit(d) == 0 || covers(list, swapped(set, (d, v))))
        };
        [US, THEM]
            .into_iter()
            .all(|side| yields(&game.lists[side]) || self.waives(Cheat::LikeIgnoresList(side)))
    }

    /// With `merges`, a case may have several vertices.
    fn cases(&self, game: &Rest, merges: bool, dice: &mut Dice) -> Option<Attempt> {
        (self.is_to_move(game.time, THEM) && game.free != 0).then_some(())?;
        let (mut cases, mut likes) = (Vec::<Vec<Vertex>>::new(), Vec::new());
        for d in dice.shuffled(members(game.free)) {
            let like = cases.iter().flatten().copied().find(|&v| self.is_like(game, d, v));
            match (like, cases.last_mut()) {
                (Some(v), _) if !dice.one_in(3) => likes.push((d, v)),
                (_, Some(case)) if merges && dice.one_in(2) => case.push(d),
                _ => cases.push(vec![d]),
            }
        }
        let games = cases.iter().map(|case| self.after_a_claim(game, THEM, mask(case))).collect();
        Some(Attempt::Step(ResidualStep::Cases(cases, likes), games))
    }

    fn give(&self, game: &Rest, dice: &mut Dice) -> Option<Attempt> {
        let given = Some(some_of(game.free, 5, dice)).filter(|&given| given != 0)?;
        Some(Attempt::Step(ResidualStep::Give(members(given)), vec![taken(game, THEM, given)]))
    }

    fn pairs(&self, game: &Rest, dice: &mut Dice) -> Option<Attempt> {
        let pairs = pairing(&game.lists[US], dice)?;
        let grace = u32::from(self.waives(Cheat::PairsTooLate));
        let applies = self.forces
            && self.is_to_move(game.time, THEM)
            && (self.has_single_claims(game.time) || self.waives(Cheat::PairsAgainstAnyClaims))
            && (is_blocked(game, THEM) || self.waives(Cheat::PairsInARace))
            && self
                .claims_left(game.time, US)
                .is_none_or(|left| pairs.len() as u32 <= left + grace);
        applies.then(|| Attempt::leaf(ResidualStep::Pairs(pairs)))
    }

    fn apart(&self, game: &Rest, dice: &mut Dice) -> Option<Attempt> {
        let (mut sets, mut used) = (Vec::new(), 0);
        for &set in dice.shuffled(&game.lists[THEM]) {
            if set != 0 && (set & used == 0 || self.waives(Cheat::ApartOverlaps)) {
                sets.push(members(set));
                used |= set;
            }
        }
        let pretended = self.waives(Cheat::ApartWithNoDeadline).then_some(1);
        let claims = self.claims_left(game.time, THEM).or(pretended)?;
        let grace = u32::from(self.waives(Cheat::ApartWithTimeForAll));
        (!self.forces && claims < sets.len() as u32 + grace)
            .then(|| Attempt::leaf(ResidualStep::Apart(sets)))
    }

    /// Both parts have a vertex, so that splits cannot follow each other for ever.
    fn split(&self, game: &Rest, dice: &mut Dice) -> Option<Attempt> {
        let hitter = if self.forces { US } else { THEM };
        let (list, whole) = (&game.lists[hitter], self.claims_left(game.time, hitter)?);
        let part = list.iter().filter(|_| dice.one_in(2)).fold(0, |all, set| all | set);
        let on_one_side =
            List::from_iter(list.iter().copied().filter(|set| set & part == 0 || set & !part == 0));
        let is_one_for_one = self.has_single_claims(game.time) && self.bias(US) == 1;
        let applies = ![0, game.free].contains(&part)
            && self.is_to_move(game.time, THEM)
            && (is_one_for_one || self.waives(Cheat::SplitAtAnyTurns))
            && (is_blocked(game, 1 - hitter) || self.waives(Cheat::SplitInARace))
            && (!self.forces
                || covers_all(&on_one_side, list)
                || self.waives(Cheat::SplitCutsSets));
        applies.then_some(())?;
        let grace = u32::from(self.waives(Cheat::SplitOffByOne));
        let in_parts = if self.forces { whole + grace } else { whole.saturating_sub(1 + grace) };
        let in_first = dice.below(in_parts + 1);
        // The opponent begins, so two numbers of turns give the hitter the same claims.
        let turns = [in_first, in_parts - in_first].map(|claims| match self.forces {
            true => 2 * claims + dice.below(2),
            false => (2 * claims).saturating_sub(dice.below(2)),
        });
        let without = |outside, turns| {
            let time = Time { end: Some(game.time.turn + turns), ..game.time };
            Rest { time, ..taken(game, hitter, outside) }
        };
        let games = vec![without(game.free & !part, turns[0]), without(part, turns[1])];
        Some(Attempt::Step(ResidualStep::Split(members(part), turns), games))
    }
}

impl Steps for Prover {
    fn order(&self) -> u32 {
        self.rules.vertices
    }

    fn first_game(&self) -> Rest {
        let list = |side: usize| match self.rules.has_sets[self.player ^ side] {
            true => self.rules.sets[self.player ^ side].iter().copied().collect(),
            false => List::from([0]),
        };
        let time = Time { turn: 0, taken: 0, end: self.rules.rules.turns.limit };
        let empty_board = Rest { time, free: (1 << self.order()) - 1, lists: [US, THEM].map(list) };
        let held = |side: usize| self.rules.start.held[self.player ^ side];
        taken(&taken(&empty_board, US, held(US)), THEM, held(THEM))
    }

    fn is_as_good(&self, game: &Rest, known: &Rest) -> bool {
        let is_same_point = self.point_of_turn(game.time) == self.point_of_turn(known.time);
        (is_same_point || self.waives(Cheat::SeenIgnoresTurn))
            && (game.is_in_time(known, self.forces) || self.waives(Cheat::SeenIgnoresDeadline))
            && (covers_all(&known.lists[US], &game.lists[US])
                || self.waives(Cheat::SeenIgnoresList(US)))
            && (covers_all(&game.lists[THEM], &known.lists[THEM])
                || self.waives(Cheat::SeenIgnoresList(THEM)))
    }

    fn shortcuts(&self, game: &Rest, dice: &mut Dice) -> Vec<Option<Attempt>> {
        vec![
            self.give(game, dice),
            self.cases(game, true, dice),
            self.pairs(game, dice),
            self.apart(game, dice),
            self.split(game, dice),
            self.split(game, dice),
        ]
    }

    fn sure_steps(&self, game: &Rest, dice: &mut Dice) -> Vec<Attempt> {
        let [ours, theirs] = &game.lists;
        if ours.is_empty() && (!theirs.is_empty() || self.waives(Cheat::WinsSecond)) {
            return vec![Attempt::leaf(ResidualStep::Win)];
        }
        if is_blocked(game, THEM) && (!self.forces || self.waives(Cheat::NeverForces)) {
            return vec![Attempt::leaf(ResidualStep::Safe)];
        }
        if self.is_to_move(game.time, US) {
            let claim = |v| {
                Attempt::Step(ResidualStep::Move(v), vec![self.after_a_claim(game, US, bit(v))])
            };
            return dice.shuffled(members(game.free)).into_iter().map(claim).collect();
        }
        // Once time is up, any one set is more than the opponent can hit.
        Vec::from_iter(self.cases(game, false, dice).or_else(|| self.apart(game, dice)))
    }
}
