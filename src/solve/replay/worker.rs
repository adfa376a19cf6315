//! Depth-first search over whole positions, by threads that share one table.
//!
//! A position's entry is its first winning move in a fixed order, whichever thread finds it, so the
//! strategy does not depend on the threads. They spread out by putting off moves that another has begun.

use super::arena::{Arena, Key, Position};
use super::ordering::{Candidate, push_candidates};
use crate::game::{Move, Player};
use crate::runtime::error::Result;
use crate::runtime::limits::{Pace, Watch};
use crate::solve::bitboard::Bitboard;
use crate::solve::canonical::{Canoniser, Symmetries};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

const SHARDS: usize = 256;

#[derive(Clone, Copy)]
enum State {
    Begun,
    /// The mover's first winning move, if there is one.
    Solved(Option<Move>),
}

type Shard<B> = Mutex<FxHashMap<Key<B>, State>>;

fn lock<T>(shard: &Mutex<T>) -> MutexGuard<'_, T> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Shared<'a, B> {
    pub arena: Arena<B>,
    pub symmetries: &'a Symmetries,
    table: Vec<Shard<B>>,
    watch: &'a Watch,
}

impl<'a, B: Bitboard> Shared<'a, B> {
    pub fn new(arena: Arena<B>, symmetries: &'a Symmetries, watch: &'a Watch) -> Self {
        let table = (0..SHARDS).map(|_| Mutex::default()).collect();
        Shared { arena, symmetries, table, watch }
    }

    pub fn worker(&self, activity: &'static str) -> Worker<'_, B> {
        let canoniser = Canoniser::new(self.arena.order, self.symmetries);
        Worker {
            shared: self,
            canoniser,
            candidates: Vec::new(),
            pace: Pace::new(self.watch, activity),
        }
    }

    /// What trying this many moves counts for, so that large boards consult the watch as often.
    pub fn steps_for(&self, moves: usize) -> usize {
        1 + moves * (self.arena.move_cost + self.symmetries.cost()) / 8192
    }

    /// How many positions the search has met.
    pub fn stored(&self) -> usize {
        self.table.iter().map(|shard| lock(shard).len()).sum()
    }

    fn shard(&self, key: &Key<B>) -> &Shard<B> {
        // The maps themselves use the lowest and the highest bits.
        &self.table[(FxBuildHasher.hash_one(key) >> 40) as usize % SHARDS]
    }
}

pub(super) struct Worker<'a, B> {
    shared: &'a Shared<'a, B>,
    pub canoniser: Canoniser<'a>,
    /// The candidates of every position on the current line.
    candidates: Vec<Candidate>,
    pub pace: Pace<'a>,
}

impl<B: Bitboard> Worker<'_, B> {
    pub fn winner(&mut self, position: &Position<B>) -> Result<Player> {
        Ok(match self.shared.arena.decided(position) {
            Some(winner) => winner,
            None if self.winning_move(position)?.is_some() => position.mover,
            None => position.mover.other(),
        })
    }

    /// For an undecided position that is small or is its own representative.
    pub fn winning_move(&mut self, position: &Position<B>) -> Result<Option<Move>> {
        if self.shared.arena.is_small(position) {
            return self.search(position);
        }
        Ok(self.look_up(position, false)?.flatten())
    }

    /// `None` if the caller `can_wait` and another thread has begun on the position.
    fn look_up(&mut self, position: &Position<B>, can_wait: bool) -> Result<Option<Option<Move>>> {
        let key = position.key();
        let shard = self.shared.shard(&key);
        match lock(shard).entry(key) {
            Entry::Occupied(entry) => match *entry.get() {
                State::Solved(best) => return Ok(Some(best)),
                State::Begun if can_wait => return Ok(None),
                State::Begun => {}
            },
            Entry::Vacant(entry) => drop(entry.insert(State::Begun)),
        }
        let best = self.search(position)?;
        lock(shard).insert(position.key(), State::Solved(best));
        Ok(Some(best))
    }

    fn search(&mut self, position: &Position<B>) -> Result<Option<Move>> {
        let arena = &self.shared.arena;
        let start = self.candidates.len();
        push_candidates(arena, position, &mut self.candidates);
        self.pace.step(self.shared.steps_for(self.candidates.len() - start))?;
        let mut best = self.first_winning(position, start, false)?;
        if best.is_none() && arena.tick(position).may_go_on {
            best = self.first_winning(position, start, true)?;
        }
        self.candidates.truncate(start);
        Ok(best)
    }

    /// Tries the candidates from `start` on.
    fn first_winning(
        &mut self,
        position: &Position<B>,
        start: usize,
        goes_on: bool,
    ) -> Result<Option<Move>> {
        let (mut best, mut put_off) = (None, Vec::new());
        for place in start..self.candidates.len() {
            let made = Move { vertex: self.candidates[place].vertex(), goes_on };
            match self.wins_by(position, made, place > start)? {
                Some(true) => {
                    best = Some(made);
                    break;
                }
                Some(false) => {}
                None => put_off.push(made),
            }
        }
        for made in put_off {
            if self.wins_by(position, made, false)? == Some(true) {
                return Ok(Some(made));
            }
        }
        Ok(best)
    }

    /// `None` as in `look_up`.
    fn wins_by(
        &mut self,
        position: &Position<B>,
        made: Move,
        can_wait: bool,
    ) -> Result<Option<bool>> {
        let arena = &self.shared.arena;
        let next = arena.after(position, made);
        if let Some(winner) = arena.decided(&next) {
            return Ok(Some(winner == position.mover));
        }
        let moves_again = next.mover == position.mover;
        let best = match arena.is_small(&next) {
            true => Some(self.search(&next)?),
            false => {
                let next = next.representative(&mut self.canoniser);
                self.look_up(&next, can_wait)?
            }
        };
        Ok(best.map(|best| best.is_some() == moves_again))
    }
}
