//! The solved games, which all threads share. A game that is dropped is solved again to the same
//! proof, so the table can forget when memory runs short.

use super::draft::Solved;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const SHARDS: usize = 128;
/// The percentage of the memory limit at which the table stops growing. The rest is for the proof
/// and its check.
const FULL: u8 = 60;

pub(super) enum Known {
    Solved(Arc<Solved>),
    /// Another thread is at work on it.
    Begun,
    /// It now counts as begun.
    New,
}

#[derive(Default)]
struct Shard {
    /// `None` while a game is begun.
    games: FxHashMap<u128, Option<Arc<Solved>>>,
    /// The number of games, and the percentage of memory in use, when it last forgot some.
    last_full: (usize, u8),
}

pub(super) struct Table(Vec<Mutex<Shard>>);

impl Table {
    pub fn new() -> Table {
        Table((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    fn shard(&self, key: u128) -> MutexGuard<'_, Shard> {
        self.0[(key >> 96) as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin(&self, key: u128) -> Known {
        match self.shard(key).games.entry(key) {
            Entry::Occupied(known) => known.get().clone().map_or(Known::Begun, Known::Solved),
            Entry::Vacant(place) => {
                place.insert(None);
                Known::New
            }
        }
    }

    /// `fullness` is the percentage of the memory limit in use.
    pub fn finish(&self, game: Arc<Solved>, fullness: u8) {
        let mut shard = self.shard(game.key);
        // Freed memory is reused rather than returned, so the percentage never falls.
        let (games, percentage) = shard.last_full;
        if fullness >= FULL && (shard.games.len() >= games || fullness > percentage + 2) {
            shard.last_full = (shard.games.len(), fullness);
            shard.forget_the_easiest();
        }
        shard.games.insert(game.key, Some(game));
    }
}

impl Shard {
    /// Forgets half of the games. Those that a proof still refers to would free nothing, and stay.
    fn forget_the_easiest(&mut self) {
        let unused = |game: &&Arc<Solved>| Arc::strong_count(game) == 1;
        let games = self.games.values().flatten().filter(unused);
        let mut by_work: Vec<_> = games.map(|game| (game.work, game.key)).collect();
        by_work.sort_unstable();
        for (_, key) in by_work.into_iter().take(self.games.len().div_ceil(2)) {
            self.games.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::residual::draft::{Draft, RelevantVertices};

    fn game(key: u128, work: u8) -> Arc<Solved> {
        let mut draft = Draft::default();
        let mut game = draft.cut(draft.mark(), key, true, RelevantVertices::All(0));
        game.work = work;
        Arc::new(game)
    }

    #[test]
    fn a_full_table_forgets_the_easy_games_that_no_proof_uses() {
        let table = Table::new();
        let in_a_proof = game(0, 0);
        table.finish(Arc::clone(&in_a_proof), 0);
        (1..10).for_each(|key| table.finish(game(key, key as u8), FULL - 1));
        table.finish(game(10, 0), FULL);
        let is_kept = |key: &u128| matches!(table.begin(*key), Known::Solved(_));
        assert_eq!((0..=10).filter(is_kept).collect::<Vec<_>>(), [0, 6, 7, 8, 9, 10]);
    }
}
